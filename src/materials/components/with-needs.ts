// A pupil's own language and large print change how their pages are set, and never what is on them.

import { createTheme, type Metrics } from "../../typeset/frame/theme.ts";
import { isRightToLeft } from "../../wording/languages.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "./context.ts";

export interface Needs {
  /** Without these, a pupil's sheet is in the teacher's language. */
  readonly words?: Wording;
  readonly largePrint?: boolean;
}

export function withNeeds(context: PrintContext, { words = context.words, largePrint }: Needs): PrintContext {
  const { theme } = context;
  if (words === context.words && !largePrint) return context;
  const metrics: Metrics = {
    rightToLeft: isRightToLeft(words.language),
    widthOf: (text, bold) => theme.metrics.widthOf(text, bold),
    missingFrom: (text) => theme.metrics.missingFrom(text),
  };
  return {
    ...context,
    words,
    theme: createTheme({ ...theme, metrics, largePrint: largePrint || theme.largePrint }),
  };
}
