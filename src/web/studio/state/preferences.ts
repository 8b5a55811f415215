// The few choices that all forms share.
import * as z from "zod/mini";
import type { PackedHouseStyle } from "../../../materials/studio/house-style.ts";
import { LANGUAGES, lineage } from "../../../wording/languages.ts";
import type { Shelf } from "./shelf.ts";

/** What an office's printer holds. Any other paper is chosen for one job. */
const officePaper = z.enum(["a4", "letter"]);

/** Regions whose office paper is Letter, as Unicode's CLDR lists them. */
const LETTER_REGIONS = /-(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;

/** The language of the first locale that has one among the `known`. */
export const firstKnown = (locales: readonly string[], known: readonly string[]): string =>
  locales.flatMap((locale) => lineage(locale).reverse()).find((code) => known.includes(code)) ?? "en";

export class Preferences {
  /** `locales` are the browser's, such as "en-GB", best first. */
  constructor(
    private readonly lasting: Shelf,
    private readonly locales: readonly string[],
    private readonly houseStyle: PackedHouseStyle,
  ) {}

  /** Those that the studio speaks. */
  get languages(): string[] {
    const { language, wording } = this.houseStyle;
    return [...new Set([...LANGUAGES, ...Object.keys(wording), ...(language ? [language] : [])])];
  }

  /** Of the studio itself. */
  get language(): string {
    const chosen = [this.lasting.get("language", z.string()) ?? "", this.houseStyle.language ?? ""];
    return firstKnown([...chosen, ...this.locales], this.languages);
  }

  chooseLanguage(language: string): void {
    this.lasting.set("language", language);
  }

  /** For every form that has none of its own. */
  get paper(): string {
    const region = this.locales.find((code) => code.includes("-")) ?? "";
    return this.lasting.get("paper", officePaper) ?? (LETTER_REGIONS.test(region) ? "letter" : "a4");
  }

  notePaper(paper: unknown): void {
    if (officePaper.safeParse(paper).success) this.lasting.set("paper", paper);
  }
}
