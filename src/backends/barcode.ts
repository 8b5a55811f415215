import type { Barcode } from "../typeset/frame/frame.ts";

/** The dark stretches of each row, measured in modules. Filled as one path, they show no seams. */
export const darkRuns = ({ modules }: Barcode): { x: number; y: number; length: number }[] =>
  modules.flatMap((row, y) =>
    Array.from(row.map(Number).join("").matchAll(/1+/g), (run) => ({
      x: run.index,
      y,
      length: run[0].length,
    })),
  );

/** The side of one module, finely enough that the last of a row is still in its place. */
export const moduleSize = ({ width, modules }: Barcode): number =>
  Number((width / modules.length).toFixed(4));
