/** A family that ships with dotbox, in regular and bold, and the letters that are a reason to open it. */
export interface Family {
  readonly name: string;
  readonly letters: RegExp;
}

export const MAIN_FAMILY = "atkinson-hyperlegible-next";

/** Vietnamese and other rare Latin letters, Greek, Cyrillic and Devanagari. */
export const WIDE_FAMILY = "noto-sans";

/** Tried in order for a word that the main family cannot set. Ranges are Unicode blocks. */
export const FALLBACKS: readonly Family[] = [
  {
    name: "noto-sans-arabic",
    letters: /[\u0600-\u06ff\u0750-\u077f\u0870-\u08ff\ufb50-\ufdff\ufe70-\ufefc]/,
  },
  { name: "noto-sans-hebrew", letters: /[\u0590-\u05ff\ufb1d-\ufb4f]/ },
  { name: "noto-sans-bengali", letters: /[\u0980-\u09ff]/ },
  { name: "noto-sans-tamil", letters: /[\u0b80-\u0bff]/ },
  { name: "noto-sans-thai", letters: /[\u0e00-\u0e7f]/ },
  { name: WIDE_FAMILY, letters: /./ },
];

export const fontFile = (family: string, bold: boolean): string =>
  `fonts/${family}-${bold ? "bold" : "regular"}.ttf`;
