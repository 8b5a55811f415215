// The solver's speed table.

import { seeded } from "../src/basics/random.ts";
import { allLines, lineCount } from "../src/game/grid.ts";
import { emptyPosition, isSafe, type Position, play } from "../src/game/position.ts";
import { Budget, OverBudget } from "../src/solver/budget.ts";
import { Search } from "../src/solver/search.ts";
import { DEFAULT_BUDGET, solve, valueOf as valueOfPosition } from "../src/solver/solve.ts";
import { median } from "./processes.ts";

const SIX = { columns: 6, rows: 6 };
const POSITIONS = 31;

/** Positions of 6 × 6 dots after seeded random safe play. Games that run out of safe lines are passed over. */
function safePositions(linesLeft: number): Position[] {
  const random = seeded("bench", linesLeft);
  const positions: Position[] = [];
  while (positions.length < POSITIONS) {
    let position = emptyPosition(SIX);
    let left = lineCount(SIX);
    for (const line of random.shuffle(allLines(SIX))) {
      if (left === linesLeft || !isSafe(position, line)) continue;
      position = play(position, line);
      left--;
    }
    if (left === linesLeft) positions.push(position);
  }
  return positions;
}

function milliseconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Spends the whole budget on the empty 6 × 6, which fills the table. Gives the table's bytes. */
function exhaustBudget(): number {
  const search = new Search(emptyPosition(SIX), new Budget(DEFAULT_BUDGET));
  try {
    search.valueOf(emptyPosition(SIX));
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
  }
  return search.table.bytes;
}

/** One line of the speed table. */
export interface SolverRow {
  readonly work: string;
  readonly measured: number;
  readonly unit: "ms" | "MB";
}

export function benchSolver(): SolverRow[] {
  const timed = (work: string, times: number[]): SolverRow => ({ work, measured: median(times), unit: "ms" });

  // Once over other positions first, so that the first row does not time the compiler.
  for (const position of safePositions(32)) valueOfPosition(position);
  const values = [30, 34, 36].map((left) => {
    const times = safePositions(left).map((position) => milliseconds(() => valueOfPosition(position)));
    return timed(`A position's value, ${left} lines left`, times);
  });

  let proven = 0;
  const everyLine = safePositions(38).map((position) => milliseconds(() => solve(position) && proven++));
  const four = emptyPosition({ columns: 4, rows: 4 });
  const fourTimes = [1, 2, 3].map(() => milliseconds(() => solve(four)));
  let bytes = 0;
  const givingUp = milliseconds(() => {
    bytes = exhaustBudget();
  });
  return [
    ...values,
    timed(`Every line's value, 38 lines left (${proven} of ${POSITIONS} proven)`, everyLine),
    timed("Every line of the empty 4 × 4 dots", fourTimes),
    timed("Giving up on the empty 6 × 6 dots", [givingUp]),
    { work: "The table at its largest", measured: bytes / 1e6, unit: "MB" },
  ];
}
