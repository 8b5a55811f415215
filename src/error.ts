import { closest, distance } from "fastest-levenshtein";

/** A fault that the user can mend: what is wrong, and a hint at how. Any other error is a bug. */
export class DotboxError extends Error {
  override readonly name = "DotboxError";

  constructor(
    message: string,
    readonly hint: string,
    /** 2 for bad flags or input; 1 for anything else, such as a full disk. */
    readonly exitCode: 1 | 2 = 2,
  ) {
    super(message);
  }
}

/** A user's text as it stands in a message: quoted, with control characters spelt out, and cut if long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 130 ? `${text.slice(0, 120)}…` : text);
}

/** A hint for a word that is not among `choices`: the nearest, if it is near, or else all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const typed = word.toLowerCase().slice(0, 100);
  const nearest = closest(typed, choices);
  const isNear = nearest !== undefined && distance(typed, nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? `did you mean ${nearest}?` : `use one of: ${choices.join(", ")}.`;
}
