import { chainsOf } from "../game/chains.ts";
import type { Line } from "../game/grid.ts";
import { boxesWonBy, hasOffer, legalLines, type Position, play } from "../game/position.ts";
import { refusal } from "../problem/refusal.ts";
import { Budget, OverBudget } from "./budget.ts";
import { Search } from "./search.ts";

/** In nodes: a few seconds of work. */
export const DEFAULT_BUDGET = 2_500_000;

/** A value is the mover's further boxes less the opponent's, under best play. */
export interface Solution {
  readonly value: number;
  /** Every legal line, in line order. */
  readonly moves: { line: Line; value: number }[];
}

/** A position's value, or undefined if it is too large to prove within the budget. */
// biome-ignore lint/suspicious/noShadowRestrictedNames: no code means the global of this name.
export const valueOf = (position: Position, budget = DEFAULT_BUDGET): number | undefined =>
  withSearch(position, budget, (search) => search.valueOf(position));

/** The value of a position and of each line, or undefined if any is too large to prove within the budget. */
export const solve = (position: Position, budget = DEFAULT_BUDGET): Solution | undefined =>
  withSearch(position, budget, (search) => valueLines(position, search));

/** The lines of best value. */
export const bestLines = ({ value, moves }: Solution): Line[] =>
  moves.filter((move) => move.value === value).map((move) => move.line);

/** Lines are played out here, since the search skips those that cannot be better and a key needs them all. */
function valueLines(position: Position, search: Search): Solution {
  const values: number[] = [];
  for (const lines of linesThatTie(position)) {
    const won = boxesWonBy(position, lines[0]).length;
    const after = search.valueOf(play(position, lines[0]));
    for (const line of lines) values[line] = won > 0 ? won + after : 0 - after;
  }
  const moves = legalLines(position).map((line) => ({ line, value: values[line] }));
  return { value: moves.length > 0 ? Math.max(...moves.map((move) => move.value)) : 0, moves };
}

/**
 * The legal lines, in sets that must have one value. With no box on offer, all the lines of a chain give away
 * the same boxes and leave the same choice, but for the middle of a chain of two, which leaves none.
 */
function linesThatTie(position: Position): (readonly Line[])[] {
  const chains = hasOffer(position) ? [] : chainsOf(position);
  const ties = chains.map(({ lines }) => (lines.length === 3 ? [lines[0], lines[2]] : lines));
  const others = legalLines(position).filter((line) => !ties.some((lines) => lines.includes(line)));
  return [...others.map((line) => [line]), ...ties];
}

/** What `ask` makes of a search of the position and what follows from it, or undefined if that is over budget. */
function withSearch<T>(position: Position, nodes: number, ask: (search: Search) => T): T | undefined {
  if (position.players !== 2) {
    throw refusal("game.problems.not-two-players", { players: position.players });
  }
  try {
    return ask(new Search(position, new Budget(nodes)));
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
