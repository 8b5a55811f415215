// Who meets whom next. Every possible table has a cost, and a matching finds the cheapest round.
import { matchesIn, nextStages, seededStage, tiesOf } from "./bracket.ts";
import { COST, type Contender, contendersOf, inStartingOrder, isUnfair, startCost } from "./contender.ts";
import type { Pair, Seating } from "./format.ts";
import { type Costs, type Couple, cheapCouples, cheapestCouples } from "./matching.ts";
import { pairRound, roundCount } from "./round-robin.ts";
import { yetToMeet } from "./schedule.ts";
import { WIN } from "./scores.ts";
import { areTeamMates, type Stage, type Tournament } from "./tournament.ts";

/** One section's round. */
interface Pairing {
  readonly tables: Pair[];
  readonly byes: string[];
}

/** Fields up to this size are searched whole. */
const SMALL_FIELD = 64;

/** Tables are numbered through the hall, section by section. */
export function pairNext(tournament: Tournament): Seating {
  if (tournament.knockout) return pairStages(tournament, nextStages(tournament));
  const everyone = [...contendersOf(tournament).values()];
  const sections = tournament.sections.map((name) => everyone.filter(({ section }) => section === name));
  if (tournament.system === "knockout")
    return beginKnockout(tournament, sections.filter((field) => field.length > 1).map(drawnStage));
  const pair = tournament.system === "swiss" ? swiss : roundRobin;
  return seatingOf(
    sections.filter((members) => members.length > 0).map((members) => pair(tournament, members)),
  );
}

export const beginKnockout = (tournament: Tournament, brackets: (string | null)[][]): Seating => ({
  ...pairStages(tournament, brackets),
  brackets,
});

function pairStages(tournament: Tournament, stages: readonly Stage[]): Seating {
  const contenders = contendersOf(tournament);
  const { pairs, byes } = matchesIn(tournament, stages);
  const tables = pairs.map((pair) => {
    const [a, b] = pair.map((name) => contenders.get(name) as Contender);
    return inStartingOrder(a, b);
  });
  return seatingOf([{ tables, byes }]);
}

function seatingOf(sections: readonly Pairing[]): Seating {
  const byes = sections.flatMap((section) => section.byes);
  return {
    tables: sections.flatMap(({ tables }) => tables),
    bye: byes.length > 1 ? byes : (byes[0] ?? null),
  };
}

/** The top of the draw gets the byes. The rest are paired anew if team-mates would meet. */
function drawnStage(field: readonly Contender[]): (string | null)[] {
  const byName = new Map<string | null, Contender>(field.map((each) => [each.name, each]));
  const ties = tiesOf(seededStage(field.map(({ name }) => name)));
  const matched = ties.filter((tie) => !tie.includes(null));
  const plan = matched.map(([a, b]) => [byName.get(a), byName.get(b)] as Couple<Contender>);
  const { tables } = seated(teamMatesApart(plan));
  return ties.flatMap((tie) => tables[matched.indexOf(tie)] ?? tie);
}

/** Changes as little of a first round as it takes. */
function teamMatesApart(plan: readonly Couple<Contender>[]): readonly Couple<Contender>[] {
  if (!plan.some(([a, b]) => b && areTeamMates(a, b))) return plan;
  const isPlanned = plannedIn(plan);
  const field = plan.flat().filter((each) => each !== undefined);
  return cheapest(field, 0, (a, b) => (b && areTeamMates(a, b) ? COST.teamMates : isPlanned(a, b) ? 0 : 1));
}

/** The round of the circle method, as `dotbox tournament` prints it. */
function circle(members: readonly Contender[], round: number): Couple<Contender>[] {
  const { tables, bye } = pairRound(members.length, round);
  const couples = tables.map(([a, b]): Couple<Contender> => [members[a], members[b]]);
  return bye === null ? couples : [...couples, [members[bye]]];
}

function plannedIn(plan: readonly Couple<Contender>[]): (a: Contender, b?: Contender) => boolean {
  const partners = new Map(plan.map(([a, b]) => [a, b]));
  return (a, b) => (partners.has(a) ? partners.get(a) === b : b !== undefined && partners.get(b) === a);
}

/** The leaders sit at the first tables. */
function swiss({ rounds }: Tournament, members: readonly Contender[]): Pairing {
  if (rounds.length === 0) return seated(teamMatesApart(circle(members, 0)));
  const field = members.filter(({ status }) => status === "in").sort((a, b) => b.points - a.points);
  const perfect = WIN * rounds.length;
  const fewestFreeWins = Math.min(...field.map(({ freeWins }) => freeWins));
  const couples = cheapest(field, rounds.length, (a, b) => {
    const apart = (a.points === perfect) !== (b?.points === perfect) ? COST.perfectScoresApart : 0;
    if (b) return apart + meetingCost(a, b) + COST.gapSquared * (a.points - b.points) ** 2;
    // Someone who has not played yet has only just come, or may not be there at all.
    const points = a.starts.length > 0 ? a.points : perfect;
    return apart + COST.byeForEachPoint * points + (a.freeWins > fewestFreeWins ? COST.secondFreeWin : 0);
  });
  const higher = ([a, b = a]: Couple<Contender>): number => Math.max(a.points, b.points);
  const lower = ([a, b = a]: Couple<Contender>): number => Math.min(a.points, b.points);
  return seated(couples.sort((x, y) => higher(y) - higher(x) || lower(y) - lower(x)));
}

const meetingCost = (a: Contender, b: Contender): number =>
  (a.met.has(b.name) ? COST.rematch : 0) + (areTeamMates(a, b) ? COST.teamMates : 0) + startCost(a, b);

/**
 * The round as planned, while that holds. Otherwise those with the most matches left play first, and two who have
 * met both sit out, so that in the end each pair has met once.
 */
function roundRobin(tournament: Tournament, members: readonly Contender[]): Pairing {
  const toMeet = yetToMeet(tournament, members[0].section);
  if ([...toMeet.values()].every((count) => count === 0)) return { tables: [], byes: [] };
  const round = tournament.rounds.length;
  const plan = circle(members, round % roundCount(members.length));
  const field = members.filter(({ status }) => status === "in");
  // If everyone is to meet, team-mates must.
  const teamCost = tournament.roundLimit === null ? 0 : COST.teamMates;
  const holds = ([a, b]: Couple<Contender>): boolean =>
    b ? !a.met.has(b.name) && !(teamCost && areTeamMates(a, b)) && !isUnfair(a, b) : a.freeWins === 0;
  if (field.length === members.length && plan.every(holds)) return seated(plan, (a, b) => [a.name, b.name]);

  const isPlanned = plannedIn(plan);
  const idleCost = ({ name }: Contender): number => COST.byeForEachPoint * (toMeet.get(name) ?? 0);
  const couples = cheapest(field, round, (a, b) => {
    if (!b) return idleCost(a);
    if (a.met.has(b.name)) return COST.rematch + idleCost(a) + idleCost(b);
    return (areTeamMates(a, b) ? teamCost : 0) + startCost(a, b) + (isPlanned(a, b) ? 0 : 2);
  });
  return seated(
    couples.flatMap(([a, b]): Couple<Contender>[] => (b && a.met.has(b.name) ? [[a], [b]] : [[a, b]])),
  );
}

/**
 * A large field gets the quicker search. That never costs a rematch: two who have each played `rounds` others can
 * trade partners with all but `rounds` of the other tables.
 */
function cheapest(
  field: readonly Contender[],
  rounds: number,
  of: Costs<Contender>["of"],
): Couple<Contender>[] {
  const costs = { of, isFaulty: (a: Contender, b: Contender) => meetingCost(a, b) >= COST.thirdInARow };
  const isSmall = field.length <= Math.max(SMALL_FIELD, 2 * rounds + 4);
  return (isSmall ? cheapestCouples : cheapCouples)(field, costs);
}

const seated = (couples: readonly Couple<Contender>[], order = inStartingOrder): Pairing => ({
  tables: couples.flatMap(([a, b]) => (b ? [order(a, b)] : [])),
  byes: couples.flatMap(([a, b]) => (b ? [] : a.name)),
});
