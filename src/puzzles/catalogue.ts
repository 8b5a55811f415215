import { memo } from "../basics/memo.ts";
import { boxCount, type Grid } from "../game/grid.ts";
import { formatGrid, parseGrid, parseLine, parseLines } from "../game/notation.ts";
import { replay } from "../game/position.ts";
import { refusal } from "../problem/refusal.ts";
import { type Level, type Puzzle, type PuzzleType, puzzleOf, TYPE_NAMES, type TypeName } from "./puzzle.ts";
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
  const [largest] = names.map(largestFor).sort((a, b) => boxCount(a) - boxCount(b));
  if (boxCount(grid) > boxCount(largest)) {
    const values = { ...grid, boxes: boxCount(largest), dots: formatGrid(largest) };
    throw refusal("worksheet.problems.grid-too-large", values, { option: "dots" });
  }
  const smallest = SMALL_GRIDS.find((small) => names.every((name) => holds(small, name))) as Grid;
  const values = { ...grid, type: misfit, dots: formatGrid(smallest) };
  throw refusal("worksheet.problems.grid-too-small", values, { option: "dots" });
}

export const exampleOf = memo((type: TypeName): Puzzle => {
  const { example, prove } = TYPES[type];
  const grid = parseGrid(example.dots);
  const moves = parseLines(grid, example.moves);
  const line = example.line === undefined ? undefined : parseLine(grid, example.line);
  const position = replay(grid, moves);
  const proof = prove(position, line);
  if (!proof) throw new Error(`The example of ${type} is not a fair puzzle`);
  return puzzleOf(type, { moves, line }, position, proof);
});
