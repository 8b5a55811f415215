// The solver's speed table. Run it with `npx tsx bench/solver.ts`.
import { spawnSync } from "node:child_process";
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
export function safePositions(linesLeft: number): Position[] {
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

/** The median time that Node takes to start and do nothing. */
export function bareStart(): number {
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const start = () => spawnSync(process.execPath, ["-e", "0"], { env });
  return median(Array.from({ length: 11 }, () => milliseconds(start)));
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

/** Measures the solver and prints a Markdown table. */
export function benchSolver(bare = bareStart()): void {
  const row = (work: string, time: number, target: string): void =>
    console.log(
      `| ${work} | ${time.toFixed(time < 100 ? 1 : 0)} ms | ${(time / bare).toFixed(2)} | ${target} |`,
    );
  console.log(`| Work | Measured | Bare Node starts (${bare.toFixed(0)} ms) | Target |\n|---|---|---|---|`);

  // Once over other positions first, so that the first row does not time the compiler.
  for (const position of safePositions(32)) valueOfPosition(position);
  for (const [left, target] of [
    [30, 2],
    [34, 15],
    [36, 60],
  ]) {
    const times = safePositions(left).map((position) => milliseconds(() => valueOfPosition(position)));
    row(`A position's value, ${left} lines left (median of ${POSITIONS})`, median(times), `${target} ms`);
  }

  let proven = 0;
  const times = safePositions(38).map((position) => milliseconds(() => solve(position) && proven++));
  const work = `Every line's value, 38 lines left (median; ${proven} of ${POSITIONS} proven)`;
  row(work, median(times), "Within the default budget");

  const four = emptyPosition({ columns: 4, rows: 4 });
  row(
    "Every line of the empty 4 × 4 dots",
    median([1, 2, 3].map(() => milliseconds(() => solve(four)))),
    "1 s",
  );

  let bytes = 0;
  const givingUp = milliseconds(() => {
    bytes = exhaustBudget();
  });
  row("Giving up on the empty 6 × 6 dots", givingUp, "About 10 s");
  console.log(`| The table at its largest | ${(bytes / 1e6).toFixed(1)} MB | | 64 MB |`);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) benchSolver();
