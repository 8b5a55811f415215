/** Those that templates/ has in full. */
export const LANGUAGES: readonly string[] = ["de", "en", "es", "fr"];

/** A region's folder holds only the messages that differ from its language's. */
export const BUILT_IN: readonly string[] = [...LANGUAGES, "en-US"];

/** A code in its standard form, such as "pt-BR" for "pt_br"; or nothing if the name is not one. */
export function languageCode(name: string): string | undefined {
  try {
    return /^[a-z]{2,3}($|[-_])/i.test(name)
      ? Intl.getCanonicalLocales(name.replaceAll("_", "-"))[0]
      : undefined;
  } catch {
    return undefined;
  }
}

/** "fr" and "fr-CA" for "fr-CA". */
export const lineage = (language: string): string[] =>
  language.split("-").map((_, index, parts) => parts.slice(0, index + 1).join("-"));

/** The script that a language is most likely written in, such as "Latn", "Arab" or "Hant". */
export const scriptOf = (language: string): string | undefined => new Intl.Locale(language).maximize().script;

export const isRightToLeft = (language: string): boolean =>
  !LANGUAGES.includes(language) &&
  /Adlm|Arab|Hebr|Mand|Nkoo|Rohg|Samr|Syrc|Thaa/.test(scriptOf(language) ?? "");
