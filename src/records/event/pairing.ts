// Who meets whom next. Every possible table has a cost, and a maximum-weight matching finds the cheapest round.
import blossom from "edmonds-blossom-fixed";
import type { Tournament } from "./event.ts";
import { pairRound, roundCount } from "./round-robin.ts";
import { type PlayerRecord, recordsOf, WIN } from "./standings.ts";

export interface Pairing {
  readonly tables: [starter: string, other: string][];
  readonly bye: string | null;
}

interface Matched {
  readonly pairs: readonly PlayerRecord[][];
  readonly bye?: PlayerRecord;
}

/** Of a table; or with no `b`, of `a` sitting out. */
type Cost = (a: PlayerRecord, b?: PlayerRecord) => number;

/** Worst first. Each outweighs what the ones below it add up to, and all sums stay exact in a double. */
const COST = {
  secondBye: 1e14,
  rematch: 1e12,
  perfectScoresApart: 1e10,
  byeForEachPoint: 1e8,
  thirdStartTooMany: 1e7,
  gapSquared: 1e3,
  bothDueTheSame: 1,
};

/** Fields up to this size are searched whole. */
const SMALL_FIELD = 64;

/** Each round halves the perfect scores, so a Swiss event needs this many to leave one at most. */
export const defaultRounds = (system: Tournament["log"]["system"], players: number): number =>
  system === "swiss" ? Math.ceil(Math.log2(players)) : roundCount(players);

const haveMet = (a: PlayerRecord, b: PlayerRecord): boolean =>
  a.meetings.some(({ opponent }) => opponent === b);

export function pairNext(event: Tournament): Pairing {
  const played = event.rounds.length;
  const everyone = recordsOf(event);
  const field = everyone.filter(({ name }) => !event.left.has(name));
  // A Swiss event's first round has no scores to go by.
  return event.log.system === "swiss" && played > 0
    ? swiss(field, played)
    : roundRobin(everyone, field, played);
}

/** The round as planned or, if people have come or gone, as much of it as can be kept. */
function roundRobin(
  everyone: readonly PlayerRecord[],
  field: readonly PlayerRecord[],
  played: number,
): Pairing {
  const plan = pairRound(everyone.length, played);
  const pairs = plan.tables.map(([a, b]) => [everyone[a], everyone[b]]);
  const bye = plan.bye === null ? undefined : everyone[plan.bye];
  const planHolds = field.length === everyone.length && !bye?.byes && !pairs.some(([a, b]) => haveMet(a, b));
  if (planHolds) return { tables: pairs.map(([a, b]) => [a.name, b.name]), bye: bye?.name ?? null };
  const planned = new Map(pairs.flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));
  return seated(cheapest(field, played, (a, b) => (planned.get(a) === b ? 0 : 1)));
}

/** The leaders sit at the first tables. */
function swiss(field: readonly PlayerRecord[], played: number): Pairing {
  const ranked = field.toSorted((a, b) => b.points - a.points);
  const costOf = (a: PlayerRecord, b?: PlayerRecord): number => swissCost(a, b, WIN * played);
  const free = ranked.length > SMALL_FIELD ? freeTables(ranked, played, costOf) : [];
  const taken = new Set(free.flat());
  const rest = ranked.filter((player) => !taken.has(player));
  const { pairs, bye } = cheapest(rest, played, costOf);
  return seated({
    pairs: [...free, ...pairs].sort(([a, b], [c, d]) => c.points - a.points || d.points - b.points),
    bye,
  });
}

/**
 * Tables that cost nothing, from the scores that many share. Matching so many equals is slow, and is not needed:
 * each score keeps enough players to be paired afresh among themselves, and with their neighbours.
 */
function freeTables(ranked: readonly PlayerRecord[], played: number, costOf: Cost): PlayerRecord[][] {
  return [...new Set(ranked.map(({ points }) => points))].flatMap((score) => {
    const group = ranked.filter(({ points }) => points === score);
    // Those whose starts are most out of step have the fewest partners, so they choose first.
    const waiting = new Set(group.sort((a, b) => Math.abs(b.starts) - Math.abs(a.starts)));
    const pairs: PlayerRecord[][] = [];
    for (const a of waiting) {
      if (waiting.size <= 2 * played + 8) break;
      const b = group.find((b) => b !== a && waiting.has(b) && costOf(a, b) === 0 && !haveMet(a, b));
      if (!b) continue;
      pairs.push([a, b]);
      waiting.delete(a);
      waiting.delete(b);
    }
    return pairs;
  });
}

function swissCost(a: PlayerRecord, b: PlayerRecord | undefined, perfect: number): number {
  const apart = (a.points === perfect) !== (b?.points === perfect) ? COST.perfectScoresApart : 0;
  // Someone who has only just come should play.
  if (!b) return apart + COST.byeForEachPoint * (a.meetings.length > 0 ? a.points : perfect);
  // If both have started too often, or both too seldom, one of them must get further out of step.
  const clash = a.starts * b.starts > 0 ? Math.min(Math.abs(a.starts), Math.abs(b.starts)) : 0;
  const starts = clash > 1 ? COST.thirdStartTooMany : clash * COST.bothDueTheSame;
  return apart + starts + COST.gapSquared * (a.points - b.points) ** 2;
}

/**
 * In a large field, only players near each other in the list are tried together, which is many times faster.
 * That never costs a rematch: each has met `played` others at most, so by Dirac's theorem any even run of
 * 2 × `played` + 2 or more can be paired afresh, and the list can be cut into runs that are within reach.
 */
function cheapest(field: readonly PlayerRecord[], played: number, costOf: Cost): Matched {
  const reach = field.length > SMALL_FIELD ? 4 * played + 8 : SMALL_FIELD;
  // Whoever is matched with this extra vertex sits out.
  const nobody = field.length;
  const edges: [number, number, number][] = [];
  for (const [i, a] of field.entries()) {
    for (const [step, b] of field.slice(i + 1, i + 1 + reach).entries())
      edges.push([i, i + 1 + step, -costOf(a, b) - (haveMet(a, b) ? COST.rematch : 0)]);
    if (field.length % 2 === 1) edges.push([i, nobody, -costOf(a) - (a.byes > 0 ? COST.secondBye : 0)]);
  }
  const mates = blossom(edges, true);
  const pairs = field.flatMap((a, i) => (i < mates[i] && mates[i] < nobody ? [[a, field[mates[i]]]] : []));
  return { pairs, bye: field[mates[nobody]] };
}

const seated = ({ pairs, bye }: Matched): Pairing => ({
  tables: pairs.map(([a, b]) => (startsFirst(a, b) ? [a.name, b.name] : [b.name, a.name])),
  bye: bye?.name ?? null,
});

/** Whoever has started less often. If they are alike, the first does what they did not do last time. */
const startsFirst = (a: PlayerRecord, b: PlayerRecord): boolean =>
  a.starts === b.starts ? !a.meetings.at(-1)?.started : a.starts < b.starts;

/** The tables of the current round whose players have met before. */
export function rematches({ rounds }: Tournament): number[] {
  const keys = rounds.map(({ tables }) => tables.map(({ players }) => JSON.stringify(players.toSorted())));
  const earlier = new Set(keys.slice(0, -1).flat());
  return keys[keys.length - 1].flatMap((key, index) => (earlier.has(key) ? index + 1 : []));
}
