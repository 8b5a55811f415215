import { type Dot, lineBetween } from "../game/grid.ts";
import { formatColumn, PLAYER_MARKS } from "../game/notation.ts";
import type { Position } from "../game/position.ts";

/** A position as lines of text, with its columns lettered and its rows numbered. */
export function diagram({ grid, drawn, owners }: Position): string[] {
  const columns = Array.from({ length: grid.columns }, (_, column) => column);
  const isDrawn = (from: Dot, to: Dot): boolean =>
    to.column < grid.columns && drawn[lineBetween(grid, from, to) ?? -1];
  const markAt = ({ column, row }: Dot): string => {
    const owner = column < grid.columns - 1 ? owners[row * (grid.columns - 1) + column] : null;
    return owner === null ? " " : PLAYER_MARKS[owner];
  };

  const lines = [`    ${columns.map((column) => formatColumn(column).padEnd(4)).join("")}`];
  for (let row = 0; row < grid.rows; row++) {
    const across = columns.map((column) =>
      isDrawn({ column, row }, { column: column + 1, row }) ? "+---" : "+   ",
    );
    lines.push(`${String(row + 1).padStart(2)}  ${across.join("")}`);
    if (row === grid.rows - 1) break;
    const down = columns.map(
      (column) =>
        `${isDrawn({ column, row }, { column, row: row + 1 }) ? "|" : " "} ${markAt({ column, row })} `,
    );
    lines.push(`    ${down.join("")}`);
  }
  return lines.map((line) => line.trimEnd());
}
