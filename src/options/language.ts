import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { languageCode } from "../wording/languages.ts";

export function parseLanguage(typed: string): string {
  const code = languageCode(typed.trim());
  if (code) return code;
  throw refusal("text.problems.not-a-language", { text: quote(typed) }, { option: "lang" });
}
