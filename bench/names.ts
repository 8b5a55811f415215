import { seeded } from "../src/basics/random.ts";

/** Nearly every word is different, so none has been shaped before. */
export function madeUpNames(count: number): string[] {
  const random = seeded("roster");
  const word = (): string =>
    random.pick([..."BDKLMNRST"]) +
    [1, 2, 3].map(() => random.pick([..."aeiou"]) + random.pick([..."dlmnrst"])).join("");
  return Array.from({ length: count }, () => `${word()} ${word()}`);
}
