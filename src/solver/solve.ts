import { DotboxError } from "../error.ts";
import type { Line } from "../game/grid.ts";
import { boxesWonBy, legalLines, type Position, play } from "../game/position.ts";
import { Budget, OverBudget } from "./budget.ts";
import { Search } from "./search.ts";

/** In nodes: a few seconds of work. */
export const DEFAULT_BUDGET = 6_000_000;

/** A value is the mover's further boxes less the opponent's, under best play. */
export interface Solution {
  readonly value: number;
  /** Every legal line, in line order. */
  readonly moves: { line: Line; value: number }[];
}

/** A position's value, or undefined if it is too large to prove within the budget. */
// biome-ignore lint/suspicious/noShadowRestrictedNames: no code means the global of this name.
export const valueOf = (position: Position, budget = DEFAULT_BUDGET): number | undefined =>
  prove(position, budget, (search) => search.valueOf(position));

/** The value of a position and of each line, or undefined if any is too large to prove within the budget. */
export const solve = (position: Position, budget = DEFAULT_BUDGET): Solution | undefined =>
  prove(position, budget, (search) => {
    // Each line is played out, since the search skips lines that merely tie and an answer key must not.
    const moves = legalLines(position).map((line) => {
      const won = boxesWonBy(position, line).length;
      const after = search.valueOf(play(position, line));
      return { line, value: won > 0 ? won + after : 0 - after };
    });
    return { value: moves.length > 0 ? Math.max(...moves.map((move) => move.value)) : 0, moves };
  });

/** The lines of best value. */
export const bestLines = ({ value, moves }: Solution): Line[] =>
  moves.filter((move) => move.value === value).map((move) => move.line);

function prove<T>(position: Position, nodes: number, ask: (search: Search) => T): T | undefined {
  if (position.players !== 2) {
    throw new DotboxError(
      `best play is defined for two players, and this game has ${position.players}.`,
      "give a position from a two-player game.",
    );
  }
  try {
    return ask(new Search(position, new Budget(nodes)));
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}
