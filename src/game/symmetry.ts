import {
  allBoxes,
  allLines,
  type Box,
  cornerOf,
  type Dot,
  endsOf,
  type Grid,
  type Line,
  lineBetween,
} from "./grid.ts";
import { formatGrid } from "./notation.ts";
import type { Position } from "./position.ts";

/** A rotation or reflection of a grid. */
export interface Symmetry {
  /** The grid afterwards: a quarter turn swaps its columns and rows. */
  readonly grid: Grid;
  /** Where each line goes, by line. */
  readonly lines: readonly Line[];
  /** Where each box goes, by box. */
  readonly boxes: readonly Box[];
}

const known = new Map<string, Symmetry[]>();

/** All eight. In its index, 1 mirrors left and right, 2 flips top and bottom, and 4 then transposes. */
export function symmetriesOf(grid: Grid): readonly Symmetry[] {
  const name = formatGrid(grid);
  const symmetries =
    known.get(name) ?? Array.from({ length: 8 }, (_, n) => symmetry(grid, n % 2 > 0, n % 4 > 1, n > 3));
  known.set(name, symmetries);
  return symmetries;
}

/** Equal for two positions just when their lines match under some symmetry. Owners and turn play no part. */
export function canonicalKey({ grid, drawn }: Position): string {
  const keys = symmetriesOf(grid).map((turned) => {
    // Six lines to a printable character.
    const sixes = new Array<number>(Math.ceil(drawn.length / 6)).fill(48);
    turned.lines.forEach((image, line) => {
      if (drawn[line]) sixes[Math.floor(image / 6)] += 1 << (image % 6);
    });
    return `${formatGrid(turned.grid)} ${String.fromCharCode(...sixes)}`;
  });
  return keys.sort()[0];
}

function symmetry(grid: Grid, mirror: boolean, flip: boolean, transpose: boolean): Symmetry {
  const turned = transpose ? { columns: grid.rows, rows: grid.columns } : grid;
  const move = (dot: Dot): Dot => {
    const column = mirror ? grid.columns - 1 - dot.column : dot.column;
    const row = flip ? grid.rows - 1 - dot.row : dot.row;
    return transpose ? { column: row, row: column } : { column, row };
  };
  const lines = allLines(grid).map((line) => {
    const [from, to] = endsOf(grid, line);
    return lineBetween(turned, move(from), move(to)) as Line;
  });
  const boxes = allBoxes(grid).map((box) => {
    const { column, row } = cornerOf(grid, box);
    const [a, b] = [move({ column, row }), move({ column: column + 1, row: row + 1 })];
    return Math.min(a.row, b.row) * (turned.columns - 1) + Math.min(a.column, b.column);
  });
  return { grid: turned, lines, boxes };
}
