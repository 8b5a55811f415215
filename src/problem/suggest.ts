import { closest, distance } from "fastest-levenshtein";
import { type Phrase, phrase } from "./problem.ts";

/** More than any material has options. A release may have thousands of files, which would fill the screen. */
const MAX_LISTED = 60;

/** The remedy for a word that is not among `choices`: the nearest, if it is near, or else all of them. */
export function suggestion(word: string, choices: readonly string[]): Phrase {
  const typed = word.toLowerCase().slice(0, 100);
  const nearest = closest(typed, choices);
  const isNear = nearest !== undefined && distance(typed, nearest) <= Math.max(2, nearest.length / 3);
  if (isNear) return phrase("output.problems.did-you-mean", { nearest });
  const listed = choices.length > MAX_LISTED ? [...choices.slice(0, MAX_LISTED), "…"] : choices;
  return phrase("output.problems.one-of", { choices: listed.join(", ") });
}
