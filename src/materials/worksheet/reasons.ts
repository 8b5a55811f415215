// Why an answer is right, in a sentence or two for a teacher to say aloud.

import { PLAYER_MARKS } from "../../game/notation.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Values, Wording } from "../../wording/wording.ts";

/** A score's {x} and {o}. Zero is a word, since the digit would be taken for the letter O. */
export function scoreValues(words: Wording, score: readonly number[]): Values {
  const [x, o] = score.map((boxes) => boxes || words.plain("worksheet.zero"));
  return { x, o };
}

/** The number in each reason that picks its plural form. */
const COUNTS: Readonly<Record<string, string>> = {
  "too-few-sides": "sides",
  "three-sides-trap": "traps",
  "wins-by-gift": "gift",
};

/** A reason's numbers, with its players as their marks. */
export function reasonValues(words: Wording, { reason, position, answer }: Puzzle): Values {
  const numbers: Readonly<Record<string, number>> = reason.values;
  const values: Record<string, string | number> = {
    mover: PLAYER_MARKS[position.toMove],
    other: PLAYER_MARKS[1 - position.toMove],
    count: numbers[COUNTS[reason.key] ?? "boxes"] ?? 0,
  };
  for (const [name, number] of Object.entries(numbers))
    values[name] ??= name === "opener" || name === "taker" ? PLAYER_MARKS[number] : number;
  if ("chains" in answer) values.sum = answer.chains.join("\u00a0+\u00a0");
  return "x" in numbers ? { ...values, ...scoreValues(words, [numbers.x, numbers.o]) } : values;
}

export const reasonText = (words: Wording, puzzle: Puzzle): string =>
  words.plain(`worksheet.reasons.${puzzle.reason.key}`, reasonValues(words, puzzle));
