import { type Grid, MOST_DOTS } from "../game/grid.ts";

/** Remembers what `make` gives for each size of grid, since every draft asks for the same tables. */
export function perGrid<T>(make: (grid: Grid) => T): (grid: Grid) => T {
  const known = new Map<number, T>();
  return (grid) => {
    const size = grid.columns * MOST_DOTS + grid.rows;
    if (!known.has(size)) known.set(size, make(grid));
    return known.get(size) as T;
  };
}
