import { utf8 } from "../basics/bytes.ts";
import { checksumOf } from "../basics/checksum.ts";

/** One deal of puzzles or facts. Sheets go with any key of their edition, whatever its paper or its language. */
export interface Edition {
  /** As much of the seed as suits a file's name. */
  readonly seed: string;
  readonly id: string;
}

const MAX_SEED_CHARACTERS = 24;

/** `deal` is all else that decides the answers, as plain data. */
export function editionOf(seed: string, deal: unknown): Edition {
  const words =
    [...seed]
      .slice(0, MAX_SEED_CHARACTERS)
      .join("")
      .match(/[\p{L}\p{M}\p{Nd}]+/gu) ?? [];
  return { seed: words.join("-"), id: checksumOf(utf8(JSON.stringify([seed, deal]))) };
}
