import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";

const MAX_CHARACTERS = 200;

/** A user's text as one line, with nothing in it that a page or a terminal would act on. */
export function parseLabel(typed: string, max = MAX_CHARACTERS): string {
  const label = typed
    .replace(/\s/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "")
    .replace(/ +/g, " ")
    .trim()
    .normalize("NFC");
  const { length } = [...label];
  if (length <= max) return label;
  throw new DotboxError(`${quote(label)} is ${length} characters long.`, `shorten it to ${max} or fewer.`, {
    key: "form.problems.too-long",
    values: { length, max },
  });
}

export function parseSeed(typed: string): string {
  const seed = parseLabel(typed);
  if (seed === "")
    throw new DotboxError("the seed is empty.", "give a word or a number, or leave it out.", {
      key: "output.problems.not-allowed",
    });
  return seed;
}
