// The rules and a plain minimax, written again from nothing: this file imports no code from src/.

/** Each box of a grid such as "4x3", as the names of its four sides. */
export function boxesOn(dots: string): string[][] {
  const [columns, rows] = dots.split("x").map(Number);
  const dot = (x: number, y: number) => `${x > 25 ? "a" : ""}${String.fromCharCode(97 + (x % 26))}${y + 1}`;
  const boxes = [];
  for (let y = 0; y + 1 < rows; y++) {
    for (let x = 0; x + 1 < columns; x++) {
      const [a, b, c, d] = [dot(x, y), dot(x + 1, y), dot(x, y + 1), dot(x + 1, y + 1)];
      boxes.push([`${a}-${b}`, `${c}-${d}`, `${a}-${c}`, `${b}-${d}`]);
    }
  }
  return boxes;
}

/** The value of every undrawn line, by valuing every subset of them. */
export const bruteForce = (dots: string, drawn: readonly string[]) => valuer(dots, drawn)(new Set(drawn));

/** The same for a position and for any that follows from it, which all share one table. */
export function valuer(dots: string, drawn: readonly string[]): (later: Set<string>) => Map<string, number> {
  const gaps = boxesOn(dots).map((sides) => sides.filter((side) => !drawn.includes(side)));
  const lines = [...new Set(gaps.flat())];
  if (lines.length > 24) throw new Error(`${lines.length} lines are too many for brute force`);
  const maskOf = (sides: string[]) => sides.reduce((mask, side) => mask | (1 << lines.indexOf(side)), 0);
  const beside = lines.map((line) => gaps.filter((sides) => sides.includes(line)).map(maskOf));
  const [one, other] = [0, 1].map((side) => Int32Array.from(beside, (masks) => masks[side] ?? 0));

  const values = new Int8Array(2 ** lines.length);
  const after = (left: number, i: number): number => {
    const won = Number((left & one[i]) === 1 << i) + Number((left & other[i]) === 1 << i);
    return won > 0 ? won + values[left ^ (1 << i)] : 0 - values[left ^ (1 << i)];
  };
  for (let left = 1; left < values.length; left++) {
    let best = -99;
    for (let bits = left; bits !== 0; bits &= bits - 1) {
      best = Math.max(best, after(left, 31 - Math.clz32(bits & -bits)));
    }
    values[left] = best;
  }
  return (later) => {
    const left = lines.filter((line) => !later.has(line));
    return new Map(left.map((line) => [line, after(maskOf(left), lines.indexOf(line))]));
  };
}
