import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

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
  throw refusal("form.problems.too-long", { text: quote(label), length, max });
}

export function parseSeed(typed: string): string {
  const seed = parseLabel(typed);
  if (seed === "") throw refusal("form.problems.empty-seed", {});
  return seed;
}
