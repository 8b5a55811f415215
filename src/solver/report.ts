// A position as a user gives it, and its solution as a user gets it. The command and the library share these.

import { formatCode, parseCode } from "../game/code.ts";
import { formatGrid, formatLine, PLAYER_MARKS, parseGrid, parseLines } from "../game/notation.ts";
import { emptyPosition, legalLines, type Position, playAll, scoreOf } from "../game/position.ts";
import { failure, refusal } from "../problem/refusal.ts";
import { type Solution, solve } from "./solve.ts";

interface Start {
  readonly dots?: string;
  readonly code?: string;
}

/** A value is the mover's further boxes less the opponent's, under best play. */
export interface Report {
  readonly dots: string;
  readonly code: string;
  /** "X" or "O". */
  readonly toMove: string;
  /** X's boxes, then O's. */
  readonly score: readonly number[];
  readonly value: number;
  /** Every legal line. */
  readonly moves: readonly { readonly line: string; readonly value: number }[];
}

export function positionOf(given: Start, lines: string): Position {
  const start = startOf(given);
  return playAll(start, parseLines(start.grid, lines));
}

function startOf({ dots, code }: Start): Position {
  if (code === undefined) return emptyPosition(parseGrid(dots ?? "6x6"));
  const position = parseCode(code);
  if (dots === undefined || formatGrid(parseGrid(dots)) === formatGrid(position.grid)) return position;
  throw refusal("game.problems.other-grid", { grid: formatGrid(position.grid), dots });
}

/** Throws rather than guess. */
export function proven(position: Position): Solution {
  const solution = solve(position);
  if (solution) return solution;
  throw failure("game.problems.too-large", { lines: legalLines(position).length });
}

export const reportOf = (position: Position, { value, moves }: Solution): Report => ({
  dots: formatGrid(position.grid),
  code: formatCode(position),
  toMove: PLAYER_MARKS[position.toMove],
  score: scoreOf(position),
  value,
  moves: moves.map((move) => ({ line: formatLine(position.grid, move.line), value: move.value })),
});
