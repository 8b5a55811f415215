import type { Random } from "../basics/random.ts";
import { formatCode } from "../game/code.ts";
import type { Box, Grid, Line } from "../game/grid.ts";
import { formatGrid, formatLine } from "../game/notation.ts";
import type { Player, Position } from "../game/position.ts";
import { canonicalKey } from "../game/symmetry.ts";

export const LEVELS = [1, 2, 3, 4, 5, 6] as const;
export type Level = (typeof LEVELS)[number];

/** From the easiest to the hardest. */
export const TYPE_NAMES = [
  "finishes-box",
  "count-score",
  "two-boxes",
  "safe-line",
  "box-run",
  "count-chains",
  "open-chain",
  "double-cross",
  "who-wins",
  "winning-line",
  "leave-four",
  "chain-or-loop",
  "control",
  "fork",
  "losing-line",
] as const;
export type TypeName = (typeof TYPE_NAMES)[number];

/** `lines` holds every right line, in line order; `score` is X's boxes, then O's; `chains` ascends. */
export type Answer =
  | { readonly yes: boolean }
  | { readonly score: readonly number[] }
  | { readonly lines: readonly Line[] }
  | { readonly boxes: number }
  | { readonly chains: readonly number[] };

type Numbers<Name extends string> = Readonly<Record<Name, number>>;
type Players<Name extends string> = Readonly<Record<Name, Player>>;

/** The explanations that a key can give, and what each needs. docs/puzzles.md says what they mean. */
interface Reasons {
  "fourth-side": Numbers<"boxes">;
  "third-side": Numbers<"sides">;
  "too-few-sides": Numbers<"sides">;
  "count-marks": Numbers<"x" | "o">;
  "three-sides-trap": Numbers<"x" | "o" | "traps">;
  "shared-side": Numbers<"singles">;
  "no-third-side": Numbers<"safe" | "unsafe">;
  "run-of-boxes": Numbers<"boxes">;
  "follow-chains": Numbers<"chains" | "boxes">;
  "shortest-chain": Numbers<"boxes" | "next" | "left" | "best" | "otherwise">;
  "shortest-in-middle": Numbers<"boxes" | "next" | "left" | "best" | "otherwise">;
  "leave-two": Numbers<"left" | "take" | "leave">;
  "take-all": Numbers<"left" | "take" | "leave">;
  "one-long-chain": Players<"opener" | "taker"> & Numbers<"short" | "long" | "boxes" | "x" | "o">;
  "long-chains": Players<"opener" | "taker"> & Numbers<"short" | "long" | "boxes" | "x" | "o">;
  "short-then-long": Players<"opener" | "taker"> & Numbers<"short" | "long" | "boxes" | "x" | "o">;
  "wins-quietly": Numbers<"gift" | "best" | "theirs" | "otherwise">;
  "wins-by-gift": Numbers<"gift" | "best" | "theirs" | "otherwise">;
  "leave-four": Numbers<"best" | "otherwise">;
  "take-four": Numbers<"best" | "otherwise">;
  "open-loop": Numbers<"boxes" | "best" | "otherwise">;
  "keep-loop": Numbers<"boxes" | "best" | "otherwise">;
  "waiting-moves": Players<"opener"> & Numbers<"moves">;
  "chains-join": Numbers<"x" | "o">;
  "throws-win": Numbers<"safe">;
}
export type Reason = { [Key in keyof Reasons]: { key: Key; values: Reasons[Key] } }[keyof Reasons];

/** A legal game from the empty grid, X first, and the dashed line if there is one. */
export interface Draft {
  readonly moves: readonly Line[];
  readonly line?: Line;
}

/** What is proven about a position. */
export interface Proof {
  readonly answer: Answer;
  readonly reason: Reason;
  /** Where the answer is found by counting: the boxes of each run or chain, in order. */
  readonly groups?: readonly (readonly Box[])[];
  /** Where the answer is found by counting moves: one way to make them. */
  readonly waiting?: readonly Line[];
  /** Which of its type's `outcomes` this is. */
  readonly outcome?: string;
  /** Puzzles of one type with the same gist feel alike, so a sheet avoids having two. */
  readonly gist?: string;
}

export interface Puzzle extends Draft, Omit<Proof, "outcome" | "gist"> {
  readonly type: TypeName;
  readonly grid: Grid;
  readonly position: Position;
  /** Equal for two puzzles whose lines match under rotation or reflection. */
  readonly canonical: string;
}

export function puzzleOf(type: TypeName, { moves, line }: Draft, position: Position, proof: Proof): Puzzle {
  const { answer, reason, groups, waiting } = proof;
  const canonical = canonicalKey(position);
  return { type, grid: position.grid, reason, moves, position, canonical, answer, groups, line, waiting };
}

/** How far down its sheet a puzzle comes among those of its type: later ones are harder. */
export type Step = 0 | 1 | 2;

export interface PuzzleType {
  readonly level: Level;
  /** The default grid at each step. */
  readonly dots: readonly [string, string, string];
  /** The fewest boxes that hold it: in a strip one box wide, if any does, and in any other grid. */
  readonly fewestBoxes: { readonly strip?: number; readonly block: number };
  /** The grid with the most boxes that holds it, if it is too rare on the largest. */
  readonly largest?: string;
  /** A small fair puzzle. No sheet with this type deals it, so changing it changes what a seed deals. */
  readonly example: { readonly dots: string; readonly moves: string; readonly line?: string };
  /** The kinds of answer to balance. A sheet deals them like cards, and shuffles again when they run out. */
  outcomes?(grid: Grid): string[];
  /** One try at a likely position. Nothing here is trusted: `prove` sees only the position. */
  draft(grid: Grid, random: Random, wanted: { step: Step; outcome?: string }): Draft | undefined;
  /** The full answer, or undefined if the position would not make a fair puzzle. */
  prove(position: Position, line?: Line): Proof | undefined;
}

/** A puzzle as a file keeps it: its position code, and any dashed line, such as "a1-b1". See record.ts. */
export interface PuzzleRecord {
  readonly type: TypeName;
  readonly code: string;
  readonly line?: string;
}

/** A puzzle as `dotbox worksheet --json` gives it. */
export interface PuzzleJson {
  type: TypeName;
  dots: string;
  code: string;
  moves: string[];
  line?: string;
  answer: Exclude<Answer, { lines: unknown }> | { lines: string[] };
}

export function puzzleToJson({ type, grid, position, moves, line, answer }: Puzzle): PuzzleJson {
  const name = (line: Line): string => formatLine(grid, line);
  return {
    type,
    dots: formatGrid(grid),
    code: formatCode(position),
    moves: moves.map(name),
    ...(line === undefined ? {} : { line: name(line) }),
    answer: "lines" in answer ? { lines: answer.lines.map(name) } : answer,
  };
}
