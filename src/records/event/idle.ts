// Players who have no game in the current round, and how to give them one.
import { type Contender, contendersOf, inStartingOrder, isUnfair } from "./contender.ts";
import type { Pair } from "./format.ts";
import {
  areTeamMates,
  awaited,
  currentRound,
  isIn,
  type Match,
  type Round,
  sectionOf,
  type Tournament,
} from "./tournament.ts";

/** One of its players is absent, and the other has not played. */
const isHalfEmpty = ({ score, absent }: Match): boolean => score === null && absent.length === 1;

/**
 * Those who sit out, then those who came late, then those whose opponent is absent. Outside a Swiss round a forfeit
 * stands, since nobody else can play that match.
 */
export function idlePlayers(tournament: Tournament): string[] {
  const { system, knockout, rounds, players, finished } = tournament;
  if (finished || (knockout && rounds.length > 1)) return [];
  const { tables, byes, absent } = currentRound(tournament);
  const placed = new Set([...tables.flatMap((match) => match.players), ...byes]);
  const stranded = tables
    .filter((match) => system === "swiss" && isHalfEmpty(match))
    .flatMap((match) => match.players.filter((name) => !match.absent.includes(name)));
  return [...byes, ...[...players.keys()].filter((name) => !placed.has(name)), ...stranded].filter(
    (name) => isIn(tournament, name) && !absent.includes(name),
  );
}

/** The table that a stored `join` makes if it names none, as in version 1: the newcomer takes on whoever sits out. */
export function usualTable(tournament: Tournament, newcomer: string): Pair | null {
  const [round, idle] = [currentRound(tournament), idlePlayers(tournament)];
  if (awaited(round).length === 0 || !idle.includes(newcomer) || round.byes.includes(newcomer)) return null;
  const section = sectionOf(tournament, newcomer);
  const bye = round.byes.findLast((name) => idle.includes(name) && sectionOf(tournament, name) === section);
  return bye ? [bye, newcomer] : null;
}

function idleContenders(tournament: Tournament): Contender[] {
  const contenders = contendersOf(tournament);
  return idlePlayers(tournament).map((name) => contenders.get(name) as Contender);
}

/** Never a rematch, and a team-mate only if there is nobody else. */
function opponentFor(player: Contender, idle: readonly Contender[]): Contender | undefined {
  const fresh = idle.filter(
    (other) => other !== player && other.section === player.section && !player.met.has(other.name),
  );
  return fresh.find((other) => !areTeamMates(player, other)) ?? fresh[0];
}

/** The best table for someone who has just joined, if the round is still being played. */
export function tableFor(tournament: Tournament, name: string): Pair | null {
  const round = currentRound(tournament);
  const idle = idleContenders(tournament);
  const newcomer = idle.find((each) => each.name === name);
  if (!newcomer || awaited(round).length === 0 || round.byes.includes(name)) return null;
  // In a knock-out, the lowest in the draw loses their bye first.
  const byDraw = [...tournament.players.keys()];
  const lowestFirst = (a: Contender, b: Contender): number => byDraw.indexOf(b.name) - byDraw.indexOf(a.name);
  const opponent = opponentFor(newcomer, tournament.knockout ? idle.sort(lowestFirst) : idle);
  if (!opponent) return null;
  return isUnfair(opponent, newcomer) ? inStartingOrder(opponent, newcomer) : [opponent.name, name];
}

/** The tables that those with no game could make among themselves. */
export function possibleTables(tournament: Tournament): Pair[] {
  const waiting = new Set(tournament.knockout ? [] : idleContenders(tournament));
  const tables: Pair[] = [];
  for (const player of waiting) {
    const opponent = opponentFor(player, [...waiting]);
    if (!opponent) continue;
    tables.push(inStartingOrder(player, opponent));
    waiting.delete(player);
    waiting.delete(opponent);
  }
  return tables;
}

export const absentFrom = ({ tables, absent }: Round): string[] => [
  ...tables.flatMap((match) => match.absent),
  ...absent,
];

/** Those who are absent from the current round, and would still be paired in the next. */
export function noShows(tournament: Tournament): string[] {
  if (tournament.knockout || tournament.finished) return [];
  return absentFrom(currentRound(tournament)).filter((name) => isIn(tournament, name));
}

/** Those who are away, have left or are absent: a check-in starts from these. */
export function notThere(tournament: Tournament): string[] {
  const absent = absentFrom(currentRound(tournament));
  return [...tournament.players.keys()].filter((name) => !isIn(tournament, name) || absent.includes(name));
}
