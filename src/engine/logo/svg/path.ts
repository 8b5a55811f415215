import svgpath from "svgpath";

/** The six numbers of SVG's `matrix()`. */
export type Matrix = readonly number[];

export const multiply = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

/** `path` has only absolute steps. Quadratic curves become cubic ones, because pdfkit would draw them too flat. */
export function transformPath(path: string, matrix: Matrix): string {
  const cubic = svgpath(path).iterate((step, _, x, y) => {
    if (step[0] !== "Q") return undefined;
    const [, bendX, bendY, endX, endY] = step;
    const towards = (end: number, bend: number): number => (end + 2 * bend) / 3;
    return [
      ["C", towards(x, bendX), towards(y, bendY), towards(endX, bendX), towards(endY, bendY), endX, endY],
    ];
  });
  return cubic
    .matrix([...matrix])
    .round(2)
    .toString();
}
