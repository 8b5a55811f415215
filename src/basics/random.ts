/** A seeded source of chance. It uses 32-bit integers alone, so a seed gives the same draws on any machine. */
export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** Chris Doty-Humphrey's sfc32, stirred with each character of the seed. */
export function seeded(...seed: (string | number)[]): Random {
  let [a, b, c, count] = [0x9e3779b9 | 0, 0x243f6a88, 0xb7e15162 | 0, 1];
  function below(bound: number): number {
    const result = (a + b + count++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return Math.floor(((result >>> 0) / 2 ** 32) * bound);
  }
  const stir = () => below(1);

  // JSON keeps the parts apart: ("ab", "c") and ("a", "bc") are different seeds.
  const text = JSON.stringify(seed);
  for (let i = 0; i < text.length; i++) {
    a ^= Math.imul(text.charCodeAt(i), 0x85ebca6b);
    stir();
  }
  for (let i = 0; i < 12; i++) stir();

  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffle(items) {
      const shuffled = items.slice();
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = below(i + 1);
        const item = shuffled[i];
        shuffled[i] = shuffled[j];
        shuffled[j] = item;
      }
      return shuffled;
    },
  };
}
