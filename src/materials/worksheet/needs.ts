// A pupil's own language and large print. They change how a sheet is set, and never its puzzles.

import { memo } from "../../basics/memo.ts";
import type { Person } from "../../roster/read.ts";
import { fold } from "../../roster/rows.ts";
import { loadWording } from "../../templates/load.ts";
import { createTheme, type Metrics } from "../../typeset/frame/theme.ts";
import { isRightToLeft, LANGUAGES, languageCode, lineage } from "../../wording/languages.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { badCell } from "./marks.ts";

export interface Needs {
  /** Without these, a pupil's sheet is in the teacher's language. */
  readonly words?: Wording;
  readonly largePrint?: boolean;
}

const YES = /^(?:y|yes|true|1|x|[✓✔☑]|large(?: print)?|lp|oui|vrai|j|ja|wahr|si|verdadero)$/;
const NO = /^(?:'?[-–—]*|n|no|false|0|n\/a|none|non|faux|nein|falsch|falso)$/;

export const isYes = (cell = ""): boolean => YES.test(fold(cell));

function hasLargePrint(person: Person): boolean {
  const cell = person.cells?.largePrint ?? "";
  if (isYes(cell) || NO.test(fold(cell))) return isYes(cell);
  const hint = "write yes, or leave it empty; or choose another column with --large-print-column, or none.";
  throw badCell(person, "largePrint", ["is neither yes nor no", hint], "bad-large-print");
}

/** Gives the function that reads a person's needs. `templates` is the user's folder, which may add languages. */
export async function needsReader(
  { platform, warn }: PrintContext,
  templates?: string,
): Promise<(person: Person) => Needs> {
  const overrides = templates
    ? await (await import("../../templates/folder.ts")).readTemplates(platform, templates)
    : undefined;
  const known = [...new Set([...LANGUAGES, ...(overrides?.keys() ?? [])])];
  const wordsIn = memo((language: string) =>
    // The folder need not have every pupil's language.
    loadWording(platform, language, overrides, (problem) => {
      if (problem.key !== "text.problems.other-language") warn(problem);
    }),
  );
  const codeOf = memo((cell: string): string => {
    const code = languageCode(cell) ?? "";
    if (lineage(code).some((each) => known.includes(each))) return code;
    return known.find((each) => namesOf(each).includes(fold(cell))) ?? "";
  });

  function wordsOf(person: Person): Wording | undefined {
    const cell = person.cells?.lang ?? "";
    if (/^'?[-–—]*$/.test(cell)) return undefined;
    if (codeOf(cell)) return wordsIn(codeOf(cell));
    const hint = `use one of ${known.join(", ")}, or leave it empty; add the language with --templates DIR; or read none with --lang-column none.`;
    throw badCell(person, "lang", ["is not a language that dotbox has", hint], "bad-language");
  }
  return (person) => ({ words: wordsOf(person), largePrint: hasLargePrint(person) });
}

/** What a language is called in itself and in each of dotbox's: "deutsch", "german", "allemand" and so on. */
const namesOf = (code: string): string[] =>
  [code, ...LANGUAGES].map((own) =>
    fold(new Intl.DisplayNames([own, "en"], { type: "language" }).of(code) ?? ""),
  );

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
