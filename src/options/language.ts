import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { languageCode } from "../wording/languages.ts";

export function parseLanguage(typed: string): string {
  const code = languageCode(typed.trim());
  if (code) return code;
  throw new DotboxError(
    `${quote(typed)} is not a language code.`,
    "use one such as en, fr, de, es or pt-BR.",
    { option: "lang", key: "text.problems.no-language", values: { language: typed } },
  );
}
