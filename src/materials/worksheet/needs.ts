// Reads a pupil's own language and large print from their cells.

import { fold } from "../../basics/fold.ts";
import { memo } from "../../basics/memo.ts";
import { problem } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { loadWording } from "../../templates/load.ts";
import { LANGUAGES, languageCode, lineage } from "../../wording/languages.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import type { Needs } from "../components/with-needs.ts";
import { aboutCell, type Marked, type NeedsColumns } from "./marks.ts";

const BLANK = /^(?:'?[-–—]*|n\/a|none)$/;
const YES = /^(?:y|yes|true|1|x|[✓✔☑]|large(?: print)?|lp|oui|vrai|j|ja|wahr|si|verdadero)$/;
const NO = /^(?:n|no|false|0|non|faux|nein|falsch|falso)$/;

export const isYes = (cell = ""): boolean => YES.test(fold(cell));

function hasLargePrint(person: Marked): boolean {
  const cell = fold(person.cells?.largePrint ?? "");
  if ([YES, NO, BLANK].some((answer) => answer.test(cell))) return isYes(cell);
  throw refusal("marking.problems.bad-large-print", ...aboutCell(person, "largePrint"));
}

interface NeedsOptions extends NeedsColumns {
  /** The user's folder, which may add languages. */
  readonly templates?: string;
}

/** Gives the function that reads a person's needs. */
export async function needsReader(
  { platform, warn }: Pick<PrintContext, "platform" | "warn">,
  { templates, langColumn }: NeedsOptions,
): Promise<(person: Marked) => Needs> {
  const overrides = templates
    ? await (await import("../../templates/folder.ts")).readTemplates(platform, templates)
    : undefined;
  const known = [...new Set([...LANGUAGES, ...(overrides?.keys() ?? [])])];
  const wordsIn = memo((language: string) =>
    loadWording(platform, language, overrides, (warning) => {
      // The folder need not have every pupil's language.
      if (warning.key !== "text.problems.other-language") warn(warning);
    }),
  );
  const codeOf = memo((cell: string): string => {
    const code = languageCode(cell) ?? "";
    if (lineage(code).some((each) => known.includes(each))) return code;
    return known.find((each) => namesOf(each).includes(fold(cell))) ?? "";
  });

  function wordsOf(person: Marked): Wording | undefined {
    const { lang: cell = "", outOf } = person.cells ?? {};
    if (BLANK.test(fold(cell))) return undefined;
    if (codeOf(cell)) return wordsIn(codeOf(cell));
    const [about, whereabouts] = aboutCell(person, "lang");
    const values = { ...about, known: known.join(", ") };
    // In a school's own list, "Language" may be the one spoken at home, which is no reason to stop the class.
    const isMeant = langColumn !== undefined || outOf !== undefined;
    if (isMeant) throw refusal("marking.problems.bad-language", values, whereabouts);
    warn(problem("marking.problems.home-language", values, whereabouts));
    return undefined;
  }
  return (person) => ({ words: wordsOf(person), largePrint: hasLargePrint(person) });
}

/** What a language is called in itself and in each of dotbox's: "deutsch", "german", "allemand" and so on. */
const namesOf = (code: string): string[] =>
  [code, ...LANGUAGES].map((own) =>
    fold(new Intl.DisplayNames([own, "en"], { type: "language" }).of(code) ?? ""),
  );
