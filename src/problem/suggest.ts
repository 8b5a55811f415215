import { closest, distance } from "fastest-levenshtein";
import { type Phrase, phrase } from "./problem.ts";

/** The remedy for a word that is not among `choices`: the nearest, if it is near, or else all of them. */
export function suggestion(word: string, choices: readonly string[]): Phrase {
  const typed = word.toLowerCase().slice(0, 100);
  const nearest = closest(typed, choices);
  const isNear = nearest !== undefined && distance(typed, nearest) <= Math.max(2, nearest.length / 3);
  return isNear
    ? phrase("output.problems.did-you-mean", { nearest })
    : phrase("output.problems.one-of", { choices: choices.join(", ") });
}
