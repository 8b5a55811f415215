// A letter that no font has is left for a person to write in. It never stops a run, and is never an empty box.
import { quote } from "../../problem/problem.ts";
import type { PrintContext } from "./context.ts";

/** A line to write a name on, in the middle of other text. */
export const WRITE_IN = "_".repeat(16);

/** The letters of a text that no font has. If there are any, the user is warned. */
function missingFrom({ theme, warn }: PrintContext, text: string, place = ""): string[] {
  const missing = theme.metrics.missingFrom(text);
  if (missing.length > 0) {
    const problem = `no font has ${quote(missing.join(""))}, so ${quote(text)} has a line to write on${place}`;
    warn(`${problem}. To print it, add a font with --font FILE.`, {
      option: "font",
      key: "text.problems.write-in",
      values: { text },
    });
  }
  return missing;
}

/** A name, or nothing if it must be written in whole. */
export const printableName = (context: PrintContext, name: string, place?: string): string | undefined =>
  missingFrom(context, name, place && ` (${place})`).length === 0 ? name : undefined;

/** A text with a short line in place of each letter that cannot be printed. */
export const withGaps = (context: PrintContext, text = ""): string =>
  missingFrom(context, text)
    .sort((a, b) => b.length - a.length)
    .reduce((kept, letter) => kept.replaceAll(letter, "___"), text);
