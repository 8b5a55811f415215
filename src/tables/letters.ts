// Whether what is taken from a text file came out with the right letters.

import { type Problem, problem, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import type { TableFile } from "./read.ts";

const ENCODING = { option: "encoding" };

/** What the wrong encoding makes of a word: "Pawe³", "RenŽe" and "Zo‘". */
const MISREAD =
  /\ufffd|\p{L}[^\p{L}\p{M} -~’‘“”„«»´–—·・ºª²]|[^\p{L}\p{M} -~’‘“„«´–—·・¿¡]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|\p{Ll}[‘“](?!\p{L})/u;

export function checkLetters({ encoding, isGuess }: TableFile, texts: readonly string[]): void {
  const isGarbled = (text: string): boolean => (isGuess ? MISREAD.test(text) : text.includes("\ufffd"));
  if (encoding && texts.some(isGarbled)) throw refusal("tables.problems.garbled", { encoding }, ENCODING);
}

/** A guessed encoding is named, with a text in which a wrong guess would show. */
export function encodingNotices({ encoding = "", isGuess }: TableFile, texts: readonly string[]): Problem[] {
  if (!isGuess || texts.length === 0) return [];
  const example = quote(texts.find((text) => /[^ -~]/.test(text)) ?? texts[0]);
  return [problem("tables.problems.guessed", { encoding, example }, ENCODING)];
}
