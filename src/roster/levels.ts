import { HIGHEST_LEVEL } from "./limits.ts";
import { BLANKS, isOneOf } from "./words.ts";

/** Reads "3", "3.0", "3,0" or "Level 3". A blank gives null, and anything else undefined. */
export function parseLevel(cell = ""): number | null | undefined {
  if (/^[-–—.?]*$/.test(cell) || isOneOf(BLANKS, cell)) return null;
  const digits = cell.normalize("NFKC").replace(/^(?:level|niveau|stufe|nivel|l) ?/i, "");
  const level = Number(digits.replace(",", "."));
  return Number.isInteger(level) && level >= 1 && level <= HIGHEST_LEVEL ? level : undefined;
}
