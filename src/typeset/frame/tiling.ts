import type { Point, Size } from "./units.ts";

/** An area cut into equal cells, with a gap between them. */
export interface Tiling {
  readonly columns: number;
  readonly rows: number;
  readonly gap: number;
  readonly cell: Size;
}

/** Every way to cut an area into `count` cells or a few more, leaving no row or column empty. */
export function tilings(area: Size, count: number, gap: number): Tiling[] {
  const share = (length: number, parts: number): number => (length - gap * (parts - 1)) / parts;
  return Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return {
      columns,
      rows,
      gap,
      cell: { width: share(area.width, columns), height: share(area.height, rows) },
    };
  }).filter(({ columns, rows }) => (columns - 1) * rows < count);
}

/** The top left of a cell, counting in reading order. */
export function cellCorner({ columns, gap, cell }: Tiling, index: number): Point {
  return { x: (index % columns) * (cell.width + gap), y: Math.floor(index / columns) * (cell.height + gap) };
}
