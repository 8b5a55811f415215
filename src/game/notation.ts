import { DotboxError, type Problem } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import {
  allLines,
  type Dot,
  endsOf,
  type Grid,
  isOnGrid,
  type Line,
  lineBetween,
  MAX_DOTS,
  MIN_DOTS,
  perGrid,
} from "./grid.ts";

/** What each player writes in a box, by seat. */
export const PLAYER_MARKS = ["X", "O", "S", "T"] as const;

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const NO_GRID: Problem = { key: "worksheet.problems.no-grid", values: { least: MIN_DOTS, most: MAX_DOTS } };

export const formatGrid = ({ columns, rows }: Grid): string => `${columns}x${rows}`;

/** Reads "6", "6x6", "6X6", "6×6" or "6 x 6". */
export function parseGrid(text: string): Grid {
  const match = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text);
  if (!match) {
    throw new DotboxError(
      `${quote(text)} is not a grid size.`,
      "give dots across by dots down, such as 6x6.",
      NO_GRID,
    );
  }
  const grid = { columns: Number(match[1]), rows: Number(match[2] ?? match[1]) };
  if ([grid.columns, grid.rows].some((dots) => dots < MIN_DOTS || dots > MAX_DOTS)) {
    throw new DotboxError(
      `a grid of ${grid.columns} × ${grid.rows} dots is out of range.`,
      `use ${MIN_DOTS} to ${MAX_DOTS} dots a side, such as 6x6.`,
      NO_GRID,
    );
  }
  return grid;
}

/** "a" to "z", then "aa" to "ad". */
export const formatColumn = (column: number): string => (column < 26 ? "" : "a") + ALPHABET[column % 26];

export const formatDot = ({ column, row }: Dot): string => `${formatColumn(column)}${row + 1}`;

/** A long run names the same few lines millions of times. */
const lineNames = perGrid((grid) =>
  allLines(grid).map((line) => endsOf(grid, line).map(formatDot).join("-")),
);

export const formatLine = (grid: Grid, line: Line): string => lineNames(grid)[line];

/** Reads "a1-b1", with its dots in either order and either letter case. */
export function parseLine(grid: Grid, text: string): Line {
  const match = /^([a-z]+)(\d+)[-–]([a-z]+)(\d+)$/.exec(text.trim().toLowerCase());
  if (!match) {
    throw new DotboxError(`${quote(text)} is not a line.`, "name its two dots, such as a1-b1 or a1-a2.");
  }
  const [from, to] = [parseDot(grid, match[1], match[2]), parseDot(grid, match[3], match[4])];
  const line = lineBetween(grid, from, to);
  if (line !== undefined) return line;
  const isDiagonal = from.column !== to.column && from.row !== to.row;
  throw new DotboxError(
    `the line ${text.trim()} ${isDiagonal ? "is a diagonal" : "does not join two neighbouring dots"}.`,
    "a line goes one step across or one step down, such as a1-b1 or a1-a2.",
  );
}

/** Reads lines with spaces or commas between them. */
export const parseLines = (grid: Grid, text: string): Line[] =>
  (text.match(/[^\s,]+/g) ?? []).map((word) => parseLine(grid, word));

function parseDot(grid: Grid, letters: string, digits: string): Dot {
  const column = [...letters].reduce((sum, letter) => sum * 26 + ALPHABET.indexOf(letter) + 1, 0) - 1;
  const dot = { column, row: Number(digits) - 1 };
  if (isOnGrid(grid, dot)) return dot;
  const last = formatDot({ column: grid.columns - 1, row: grid.rows - 1 });
  throw new DotboxError(
    `the dot ${letters}${digits} is off the grid of ${grid.columns} × ${grid.rows} dots.`,
    `its dots run from a1 to ${last}; --dots sets another size.`,
  );
}
