import { HIGHEST_LEVEL } from "./limits.ts";
import { keyOf } from "./rows.ts";
import { BLANKS } from "./words.ts";

const BLANK_KEYS = new Set(["", ...BLANKS.map(keyOf)]);

/** Reads "3", "3.0", "3,0" or "Level 3". A blank gives null, and anything else undefined. */
export function parseLevel(cell = ""): number | null | undefined {
  if (BLANK_KEYS.has(keyOf(cell)) && !/[*\p{So}]/u.test(cell)) return null;
  const digits = cell.normalize("NFKC").replace(/^(?:level|niveau|stufe|nivel|l) ?/i, "");
  const level = Number(digits.replace(",", "."));
  return Number.isInteger(level) && level >= 1 && level <= HIGHEST_LEVEL ? level : undefined;
}
