// A sheet in a pupil's own language may give the class's too, so that an adult can help.

import type { Block } from "../../typeset/layout/blocks.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Style } from "../components/cached-frame.ts";
import type { PrintContext } from "../components/context.ts";

export interface SheetContext extends PrintContext {
  /** The class's language, where it is to follow the pupil's own. */
  readonly second?: Style;
}

/** Two regions of one language would say the same thing twice. */
export function withSecond(own: PrintContext, words: Wording): SheetContext {
  const [first, second] = [own.words, words].map(({ language }) => language.split("-")[0]);
  return first === second ? own : { ...own, second: { theme: own.theme, words } };
}

/** A short label in each of a sheet's languages, such as "Oui / Yes". */
export function inBoth({ words, second }: SheetContext, say: (words: Wording) => string): string {
  return second ? [...new Set([say(words), say(second.words)])].join("\u00a0/ ") : say(words);
}

/** Tells a screen reader that a paragraph is not in its page's language. */
export const spokenIn =
  ({ language }: Wording, block: Block): Block =>
  (width) => ({ ...block(width), language });
