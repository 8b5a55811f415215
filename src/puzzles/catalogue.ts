import { memo } from "../basics/memo.ts";
import { boxCount, type Grid } from "../game/grid.ts";
import { formatGrid, parseGrid, parseLine, parseLines } from "../game/notation.ts";
import { replay } from "../game/position.ts";
import { DotboxError } from "../problem/error.ts";
import {
  type Draft,
  type Level,
  type Puzzle,
  type PuzzleType,
  puzzleOf,
  TYPE_NAMES,
  type TypeName,
} from "./puzzle.ts";
import { boxRun } from "./types/box-run.ts";
import { chainOrLoop } from "./types/chain-or-loop.ts";
import { control } from "./types/control.ts";
import { countChains } from "./types/count-chains.ts";
import { countScore } from "./types/count-score.ts";
import { doubleCross } from "./types/double-cross.ts";
import { finishesBox } from "./types/finishes-box.ts";
import { fork } from "./types/fork.ts";
import { leaveFour } from "./types/leave-four.ts";
import { losingLine } from "./types/losing-line.ts";
import { openChain } from "./types/open-chain.ts";
import { safeLine } from "./types/safe-line.ts";
import { twoBoxes } from "./types/two-boxes.ts";
import { whoWins } from "./types/who-wins.ts";
import { winningLine } from "./types/winning-line.ts";

export const TYPES: Readonly<Record<TypeName, PuzzleType>> = {
  "finishes-box": finishesBox,
  "count-score": countScore,
  "two-boxes": twoBoxes,
  "safe-line": safeLine,
  "box-run": boxRun,
  "count-chains": countChains,
  "open-chain": openChain,
  "double-cross": doubleCross,
  "who-wins": whoWins,
  "winning-line": winningLine,
  "leave-four": leaveFour,
  "chain-or-loop": chainOrLoop,
  control,
  fork,
  "losing-line": losingLine,
};

/** Beyond this a puzzle is a hunt across the page, and no longer about the game. */
const LARGEST = "12x12";

/** What to suggest in place of a grid that is too small. The last holds every type. */
const SMALL_GRIDS = ["3x3", "4x3", "4x4"].map(parseGrid);

const largestFor = (name: TypeName): Grid => parseGrid(TYPES[name].largest ?? LARGEST);

export const typesAt = (level: Level): TypeName[] => TYPE_NAMES.filter((name) => TYPES[name].level === level);

export function holds(grid: Grid, name: TypeName): boolean {
  const { strip = Infinity, block } = TYPES[name].fewestBoxes;
  const boxes = boxCount(grid);
  return (
    boxes >= (Math.min(grid.columns, grid.rows) === 2 ? strip : block) && boxes <= boxCount(largestFor(name))
  );
}

/** Refuses a grid that cannot hold one of the types, and says what would work. */
export function checkGrid(grid: Grid, names: readonly TypeName[]): void {
  const misfit = names.find((name) => !holds(grid, name));
  if (!misfit) return;
  const size = `a grid of ${grid.columns} × ${grid.rows} dots`;
  const [largest] = names.map(largestFor).sort((a, b) => boxCount(a) - boxCount(b));
  if (boxCount(grid) > boxCount(largest)) {
    throw new DotboxError(
      `${size} is too large for puzzles of this kind.`,
      `use ${boxCount(largest)} boxes at most, as in --dots ${formatGrid(largest)}, or leave out --dots.`,
      { option: "dots", key: "worksheet.problems.grid-too-large", values: { ...largest } },
    );
  }
  const fitting = TYPE_NAMES.filter((name) => holds(grid, name));
  const smallest = SMALL_GRIDS.find((small) => names.every((name) => holds(small, name))) as Grid;
  throw new DotboxError(
    `${size} cannot hold a ${misfit} puzzle.`,
    `use --dots ${formatGrid(smallest)} or larger, or leave out --dots.` +
      (fitting.length > 0 ? ` This grid holds --types ${fitting.join(",")}.` : ""),
    { option: "dots", key: "worksheet.problems.grid-too-small", values: { ...smallest } },
  );
}

/** A puzzle with its answer, from a game that is known to be fair. */
export function provenPuzzle(type: TypeName, grid: Grid, draft: Draft): Puzzle {
  const position = replay(grid, draft.moves);
  const proof = TYPES[type].prove(position, draft.line);
  if (!proof) throw new Error(`this game is not a fair ${type} puzzle`);
  return puzzleOf(type, draft, position, proof);
}

export const exampleOf = memo((type: TypeName): Puzzle => {
  const { dots, moves, line } = TYPES[type].example;
  const grid = parseGrid(dots);
  const dashed = line === undefined ? undefined : parseLine(grid, line);
  return provenPuzzle(type, grid, { moves: parseLines(grid, moves), line: dashed });
});
