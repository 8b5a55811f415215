import { allLines, type Dot, endsOf, type Grid, type Line, lineBetween } from "./grid.ts";
import { formatGrid } from "./notation.ts";
import { perGrid } from "./per-grid.ts";
import type { Position } from "./position.ts";

/** A rotation or reflection of a grid. */
export interface Symmetry {
  /** The grid afterwards: a quarter turn swaps its columns and rows. */
  readonly grid: Grid;
  /** Where each line goes, by line. */
  readonly lines: readonly Line[];
}

/** All eight. In its index, 1 mirrors left and right, 2 flips top and bottom, and 4 then transposes. */
export const symmetriesOf = perGrid((grid): readonly Symmetry[] =>
  Array.from({ length: 8 }, (_, n) => symmetry(grid, n % 2 > 0, n % 4 > 1, n > 3)),
);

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
  return { grid: turned, lines };
}
