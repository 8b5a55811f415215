// A letter that no font has is left for a person to write in. It never stops a run, and is never an empty box.

import { problem, quote } from "../../problem/problem.ts";
import type { PrintContext } from "./context.ts";

/** A line to write a name on, in the middle of other text. */
export const WRITE_IN = "_".repeat(16);

/** The letters of a text that no font has. If there are any, the user is warned. */
function missingFrom({ theme, warn }: PrintContext, text: string, mark = ""): string[] {
  const missing = theme.metrics.missingFrom(text);
  if (missing.length > 0) {
    const values = { letters: quote(missing.join("")), text: quote(text) + mark };
    warn(problem("text.problems.write-in", values, { option: "font" }));
  }
  return missing;
}

/** A name, or nothing if it must be written in whole. The warning gives the `number` of its sheet or player. */
export const printableName = (context: PrintContext, name: string, number?: number): string | undefined =>
  missingFrom(context, name, number ? ` (#${number})` : "").length === 0 ? name : undefined;

/** A text with a short line in place of each letter that cannot be printed. */
export const withGaps = (context: PrintContext, text = ""): string =>
  missingFrom(context, text)
    .sort((a, b) => b.length - a.length)
    .reduce((kept, letter) => kept.replaceAll(letter, "___"), text);
