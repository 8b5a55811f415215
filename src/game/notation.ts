import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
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

export const formatGrid = ({ columns, rows }: Grid): string => `${columns}x${rows}`;

/** Reads "6", "6x6", "6X6", "6×6" or "6 x 6". */
export function parseGrid(text: string): Grid {
  const match = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text);
  if (!match) {
    throw refusal("game.problems.not-a-grid", { text: quote(text) });
  }
  const grid = { columns: Number(match[1]), rows: Number(match[2] ?? match[1]) };
  if ([grid.columns, grid.rows].some((dots) => dots < MIN_DOTS || dots > MAX_DOTS)) {
    throw refusal("game.problems.grid-range", { ...grid, least: MIN_DOTS, most: MAX_DOTS });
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
    throw refusal("game.problems.not-a-line", { text: quote(text) });
  }
  const [from, to] = [parseDot(grid, match[1], match[2]), parseDot(grid, match[3], match[4])];
  const line = lineBetween(grid, from, to);
  if (line !== undefined) return line;
  const isDiagonal = from.column !== to.column && from.row !== to.row;
  throw refusal(isDiagonal ? "game.problems.diagonal" : "game.problems.not-neighbours", {
    line: text.trim(),
  });
}

/** Reads lines with spaces or commas between them. */
export const parseLines = (grid: Grid, text: string): Line[] =>
  (text.match(/[^\s,]+/g) ?? []).map((word) => parseLine(grid, word));

function parseDot(grid: Grid, letters: string, digits: string): Dot {
  const column = [...letters].reduce((sum, letter) => sum * 26 + ALPHABET.indexOf(letter) + 1, 0) - 1;
  const dot = { column, row: Number(digits) - 1 };
  if (isOnGrid(grid, dot)) return dot;
  const last = formatDot({ column: grid.columns - 1, row: grid.rows - 1 });
  throw refusal("game.problems.off-the-grid", { ...grid, dot: `${letters}${digits}`, last });
}
