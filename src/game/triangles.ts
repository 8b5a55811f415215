// The game on a triangular lattice, where the third side wins.

import type { Dot, Line } from "./grid.ts";

/** Rows of dots, each centred under the one above. */
export interface TriangleGrid {
  /** In reading order. A row may start half a column in. */
  readonly dots: readonly Dot[];
  /** By line: its two dots. */
  readonly lines: readonly (readonly [Dot, Dot])[];
  /** Each triangle's three sides. */
  readonly triangles: readonly (readonly Line[])[];
  /** The lines with a triangle on one side only. */
  readonly border: readonly Line[];
}

/** From the number of dots in each row, which must be one more or one fewer than in the row above. */
export function triangleGrid(rowLengths: readonly number[]): TriangleGrid {
  const widest = Math.max(...rowLengths);
  const rows = rowLengths.map((length, row) =>
    Array.from({ length }, (_, index): Dot => ({ column: (widest - length) / 2 + index, row })),
  );

  const lines: [Dot, Dot][] = [];
  const numbers = new Map<string, Line>();
  function lineJoining(a: Dot, b: Dot): Line {
    // No two lines have the same middle.
    const middle = `${a.column + b.column} ${a.row + b.row}`;
    if (!numbers.has(middle)) numbers.set(middle, lines.push([a, b]) - 1);
    return numbers.get(middle) as Line;
  }

  // Each triangle has one level side, and its tip in the row above or below.
  const triangles = rows.flatMap((dots, row) =>
    dots.slice(1).flatMap((right, index) => {
      const left = dots[index];
      const tips = [rows[row - 1], rows[row + 1]].flatMap(
        (others) => others?.find(({ column }) => column === left.column + 0.5) ?? [],
      );
      return tips.map((tip) => [lineJoining(left, right), lineJoining(left, tip), lineJoining(right, tip)]);
    }),
  );

  const beside = lines.map(() => 0);
  for (const side of triangles.flat()) beside[side]++;
  return {
    dots: rows.flat(),
    lines,
    triangles,
    border: [...lines.keys()].filter((line) => beside[line] === 1),
  };
}
