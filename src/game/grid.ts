/** The empty dots. Its size is counted in dots, never in boxes. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** A dot's place, from 0 at the top left. */
export interface Dot {
  readonly column: number;
  readonly row: number;
}

/** A line's number: the lines across in reading order, then the lines down. Position codes rely on it. */
export type Line = number;

/** A box's number, in reading order. */
export type Box = number;

/** In place of a box: what lies beyond the edge of the grid. */
export const OUTSIDE = -1;

export const MIN_DOTS = 2;
export const MAX_DOTS = 30;

/** Remembers what `make` gives for each size of grid. Dealing asks millions of times, too often for `memo`. */
export function perGrid<T>(make: (grid: Grid) => T): (grid: Grid) => T {
  const made: T[] = [];
  return (grid) => (made[grid.columns * MAX_DOTS + grid.rows] ??= make(grid));
}

const linesAcross = ({ columns, rows }: Grid): number => (columns - 1) * rows;

export const lineCount = (grid: Grid): number => linesAcross(grid) + grid.columns * (grid.rows - 1);

export const boxCount = ({ columns, rows }: Grid): number => (columns - 1) * (rows - 1);

export const isSameGrid = (a: Grid, b: Grid): boolean => a.columns === b.columns && a.rows === b.rows;

export const allLines = perGrid((grid): readonly Line[] => upTo(lineCount(grid)));

export const inOrder = (lines: readonly Line[]): Line[] => lines.toSorted((a, b) => a - b);

export const allBoxes = perGrid((grid): readonly Box[] => upTo(boxCount(grid)));

export const allDots = ({ columns, rows }: Grid): Dot[] =>
  upTo(columns * rows).map((index) => nthDot(index, columns));

export const isOnGrid = (grid: Grid, { column, row }: Dot): boolean =>
  column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;

/** The grid with one more dot each way, as far as the largest. */
export const nextGridUp = ({ columns, rows }: Grid): Grid => ({
  columns: Math.min(columns + 1, MAX_DOTS),
  rows: Math.min(rows + 1, MAX_DOTS),
});

/** A line's two dots, the top or left one first. */
export function endsOf(grid: Grid, line: Line): [Dot, Dot] {
  const across = line < linesAcross(grid);
  const from = across ? nthDot(line, grid.columns - 1) : nthDot(line - linesAcross(grid), grid.columns);
  return [from, { column: from.column + (across ? 1 : 0), row: from.row + (across ? 0 : 1) }];
}

/** By line: how far its middle lies right of the grid's centre and below it, in half steps. */
export const offCentre = perGrid((grid) =>
  allLines(grid).map((line) => {
    const [a, b] = endsOf(grid, line);
    return { across: a.column + b.column + 1 - grid.columns, down: a.row + b.row + 1 - grid.rows };
  }),
);

/** The line between two dots of the grid, if they are neighbours across or down. */
export function lineBetween(grid: Grid, a: Dot, b: Dot): Line | undefined {
  if (Math.abs(a.column - b.column) + Math.abs(a.row - b.row) !== 1) return undefined;
  const column = Math.min(a.column, b.column);
  const row = Math.min(a.row, b.row);
  return a.row === b.row
    ? row * (grid.columns - 1) + column
    : linesAcross(grid) + row * grid.columns + column;
}

/** The dot at a box's top left. */
export const cornerOf = (grid: Grid, box: Box): Dot => nthDot(box, grid.columns - 1);

/** Which lines and boxes touch. A loop over many of them fetches this once. */
interface Wiring {
  /** By box: top, right, bottom, left. */
  readonly sides: readonly (readonly Line[])[];
  /** By line: one box at the edge of the grid, two inside it. */
  readonly beside: readonly (readonly Box[])[];
}

export const wiringOf = perGrid((grid): Wiring => {
  const sides: Line[][] = [];
  const beside = Array.from(allLines(grid), (): Box[] => []);
  for (const box of allBoxes(grid)) {
    const left = linesAcross(grid) + box + Math.floor(box / (grid.columns - 1));
    sides.push([box, left + 1, box + grid.columns - 1, left]);
    for (const side of sides[box]) beside[side].push(box);
  }
  return { sides, beside };
});

export const sidesOf = (grid: Grid, box: Box): readonly Line[] => wiringOf(grid).sides[box];

export const boxesBeside = (grid: Grid, line: Line): readonly Box[] => wiringOf(grid).beside[line];

/** The box on the other side of a line, or `OUTSIDE`. */
export function boxBeyond(grid: Grid, box: Box, line: Line): Box {
  const boxes = wiringOf(grid).beside[line];
  return boxes.length === 1 ? OUTSIDE : boxes[boxes[0] === box ? 1 : 0];
}

function nthDot(index: number, perRow: number): Dot {
  return { column: index % perRow, row: Math.floor(index / perRow) };
}

const upTo = (count: number): number[] => [...Array(count).keys()];
