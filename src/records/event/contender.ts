// What a pairing needs to know of a player, and who of two should start.
import type { Pair } from "./format.ts";
import { type Card, cardsOf, played, total } from "./scores.ts";
import type { Player, Tournament } from "./tournament.ts";

export interface Contender extends Player {
  readonly points: number;
  readonly freeWins: number;
  /** Everyone that they have shared a table with. */
  readonly met: ReadonlySet<string | null>;
  /** Whether they started each match that they really played. */
  readonly starts: readonly boolean[];
  /** The matches that they started, less those that they did not. */
  readonly lead: number;
}

function contenderOf({ outcomes, ...player }: Card): Contender {
  const starts = played(outcomes).map(({ started }) => started);
  return {
    ...player,
    points: total(outcomes, "points"),
    freeWins: outcomes.filter(({ kind }) => kind === "free").length,
    met: new Set(outcomes.map(({ opponent }) => opponent)),
    starts,
    lead: 2 * starts.filter(Boolean).length - starts.length,
  };
}

/** Everyone who came, by name, in the order of the draw. */
export const contendersOf = (tournament: Tournament): Map<string, Contender> =>
  new Map([...cardsOf(tournament)].map(([name, card]) => [name, contenderOf(card)]));

/** Worst first. Each outweighs what the ones below it add up to in a round. */
export const COST = {
  secondFreeWin: 2e14,
  rematch: 4e12,
  teamMates: 1e11,
  perfectScoresApart: 1e10,
  byeForEachPoint: 1e8,
  startsThreeApart: 1e7,
  gapSquared: 2e3,
  thirdInARow: 50,
  startsTwoApart: 1,
};

function seatCost({ starts, lead }: Contender, willStart: boolean): number {
  const apart = (willStart ? lead : -lead) + 1;
  const isThird = starts[starts.length - 1] === willStart && starts[starts.length - 2] === willStart;
  const imbalance = apart > 2 ? COST.startsThreeApart : apart === 2 ? COST.startsTwoApart : 0;
  return imbalance + (isThird ? COST.thirdInARow : 0);
}

const orderCost = (starter: Contender, other: Contender): number =>
  seatCost(starter, true) + seatCost(other, false);

/** What a table costs in fairness of starts, the better way round. */
export const startCost = (a: Contender, b: Contender): number => Math.min(orderCost(a, b), orderCost(b, a));

/** Whether this order breaks a rule of fair starts. */
export const isUnfair = (starter: Contender, other: Contender): boolean =>
  orderCost(starter, other) >= COST.thirdInARow;

/** The starter first. If nothing else decides, `a` does what they did not do last time. */
export function inStartingOrder(a: Contender, b: Contender): Pair {
  const againstA = orderCost(a, b) - orderCost(b, a) || a.lead - b.lead || (a.starts.at(-1) ? 1 : -1);
  return againstA < 0 ? [a.name, b.name] : [b.name, a.name];
}
