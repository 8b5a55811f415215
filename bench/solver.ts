// The solver's speed table. Run it with `npx tsx bench/solver.ts`.
import { pathToFileURL } from "node:url";
import { allLines, lineCount } from "../src/game/grid.ts";
import { emptyPosition, isSafe, type Position, play } from "../src/game/position.ts";
import { seeded } from "../src/random.ts";
import { Budget, OverBudget } from "../src/solver/budget.ts";
import { Search } from "../src/solver/search.ts";
import { DEFAULT_BUDGET, solve, valueOf as valueOfPosition } from "../src/solver/solve.ts";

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

const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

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
  readonly target: string;
}

export function benchSolver(): SolverRow[] {
  const rows: SolverRow[] = [];
  const add = (work: string, times: number[], target: string) =>
    rows.push({ work, measured: median(times), unit: "ms", target });

  // Once over other positions first, so that the first row does not time the compiler.
  for (const position of safePositions(32)) valueOfPosition(position);
  for (const [left, target] of [
    [30, "2 ms"],
    [34, "15 ms"],
    [36, "60 ms"],
  ] as const) {
    const times = safePositions(left).map((position) => milliseconds(() => valueOfPosition(position)));
    add(`A position's value, ${left} lines left (median of ${POSITIONS})`, times, target);
  }

  let proven = 0;
  const times = safePositions(38).map((position) => milliseconds(() => solve(position) && proven++));
  add(
    `Every line's value, 38 lines left (median; ${proven} of ${POSITIONS} proven)`,
    times,
    "Within the default budget",
  );

  const four = emptyPosition({ columns: 4, rows: 4 });
  add(
    "Every line of the empty 4 × 4 dots",
    [1, 2, 3].map(() => milliseconds(() => solve(four))),
    "1 s",
  );

  let bytes = 0;
  const givingUp = milliseconds(() => {
    bytes = exhaustBudget();
  });
  add("Giving up on the empty 6 × 6 dots", [givingUp], "About 10 s");
  return [...rows, { work: "The table at its largest", measured: bytes / 1e6, unit: "MB", target: "64 MB" }];
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  console.table(benchSolver().map((row) => ({ ...row, measured: Number(row.measured.toPrecision(3)) })));
}
