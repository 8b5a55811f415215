// A pupil's own language and large print, as the record keeps them.
import type { Platform } from "../../platform.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Pupil } from "../../records/class/book.ts";
import { LANGUAGES } from "../../wording/languages.ts";
import type { PrintContext } from "../components/context.ts";
import type { Needs } from "../components/with-needs.ts";
import { needsReader } from "../worksheet/needs.ts";

/** A language that has no wording here gives way to the class's, with a warning. */
export async function needsIn(context: PrintContext, templates?: string): Promise<(pupil: Pupil) => Needs> {
  const read = await needsReader(context, { templates });
  return ({ name, lang = "", largePrint }) => ({ ...read({ name, cells: { lang } }), largePrint });
}

/** The code of a language that was typed for one pupil, as a code or a name; or `null` for "none". */
export async function pupilLanguage(
  platform: Platform,
  typed: string,
  templates?: string,
): Promise<string | null> {
  if (/^(none)?$/i.test(typed)) return null;
  const read = await needsReader({ platform, warn() {} }, { templates });
  const { words } = read({ name: "", cells: { lang: typed } });
  if (words) return words.language;
  throw refusal(
    "class.problems.no-language",
    { language: quote(typed), known: LANGUAGES.join(", ") },
    { option: "lang" },
  );
}
