/** Lengths are points, 72 to the inch. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A place, measured from the top left: y grows downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const inches = (length: number): number => length * 72;

export const mm = (length: number): number => inches(length / 25.4);

export const toMm = (points: number): number => points / mm(1);

/** Whether a length fits in a space, forgiving the rounding that sums of lengths pick up. */
export const fitsIn = (length: number, space: number): boolean => length <= space + 1e-6;

/** To a hundredth of a point, which also hides any difference between machines in the last bits. */
export const round = (value: number): number => Math.round(value * 100) / 100;
