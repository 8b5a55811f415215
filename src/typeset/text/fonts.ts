import { create, type Font } from "fontkit";
import { graphemesOf } from "../../basics/graphemes.ts";
import { memo } from "../../basics/memo.ts";
import type { Platform } from "../../platform.ts";
import { type Problem, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { isRightToLeft } from "../../wording/languages.ts";
import type { Text } from "../frame/frame.ts";
import type { Metrics } from "../frame/theme.ts";
import { type Grapheme, RIGHT_TO_LEFT, shapeMixed } from "./bidi.ts";
import { Face, type Run } from "./face.ts";
import { hanStyleOf } from "./likeness.ts";
import { OutsideFonts } from "./outside-fonts.ts";
import { isUsual, Pairs, PIECES, pairsFile } from "./pairs.ts";
import { FALLBACKS, fontFile, MAIN_FAMILY, WIDE_FAMILY } from "./shipped-fonts.ts";

const widthOf = (runs: readonly Run[]): number => runs.reduce((sum, { width }) => sum + width, 0);

/** Chooses a font for each word, and shapes it. Layout measures the very runs that every back end paints. */
export class Fonts implements Metrics {
  private readonly pairs = memo(
    (bold: boolean) => new Pairs(this.family(MAIN_FAMILY, bold), this.platform.asset(pairsFile(bold))),
  );
  private readonly regular = memo((text: string) => this.shapeAfresh(text, false));
  private readonly bold = memo((text: string) => this.shapeAfresh(text, true));

  private readonly outside: OutsideFonts;
  readonly rightToLeft: boolean;

  /** `given` has the faces of each of the user's files. */
  constructor(
    private readonly platform: Pick<Platform, "asset" | "extraFonts">,
    given: readonly (readonly Face[])[] = [],
    private readonly language = "en",
    warn: (problem: Problem) => void = () => {},
  ) {
    this.outside = new OutsideFonts(given, warn, platform.extraFonts);
    this.rightToLeft = isRightToLeft(language);
  }

  widthOf(text: string, bold: boolean): number {
    return (isUsual(text) ? this.pairs(bold).widthOf(text) : widthOf(this.shape(text, bold))) / 1000;
  }

  missingFrom(text: string): string[] {
    if (isUsual(text) || this.family(MAIN_FAMILY, false).covers(text)) return [];
    const style = hanStyleOf(text, this.language);
    return [...new Set(graphemesOf(text))].filter(
      (grapheme) => !(this.faceFor(grapheme, false, style) ?? this.outside.borrow(grapheme, style)),
    );
  }

  /** The runs of a mark, and where in its frame the first one starts. */
  place({ text, bold, size, x, centred }: Text): { runs: readonly Run[]; x: number } {
    const runs = this.shape(text, bold);
    return { runs, x: centred ? x - (widthOf(runs) * size) / 2000 : x };
  }

  /** A line of text as runs, from left to right. */
  private shape(text: string, bold: boolean): readonly Run[] {
    if (isUsual(text)) return [this.pairs(bold).shape(text)];
    return bold ? this.bold(text) : this.regular(text);
  }

  private shapeAfresh(text: string, bold: boolean): readonly Run[] {
    const main = this.family(MAIN_FAMILY, bold);
    if (!main.covers(text) || RIGHT_TO_LEFT.test(text)) return shapeMixed(this.chooseFaces(text, bold));
    const pieces = text.match(PIECES) ?? [];
    return pieces.length === 1 ? [main.shape(text)] : pieces.flatMap((piece) => this.shape(piece, bold));
  }

  /** One font for a whole Latin name, or else for each word, since a change of font within one is ugly. */
  private chooseFaces(text: string, bold: boolean): Grapheme[] {
    const latin = text.replace(/\P{Script=Latin}/gu, "");
    const wide = this.family(MAIN_FAMILY, bold).covers(latin) ? undefined : this.family(WIDE_FAMILY, bold);
    const style = hanStyleOf(text, this.language);
    let before: Face | undefined;
    return text.split(/( )/).flatMap((word) => {
      // pdf.js reverses the text of each font apart, so a right-to-left phrase has its spaces and signs in its own font.
      const kept = !/\p{L}/u.test(word) && before?.covers(word) ? before : undefined;
      const wordFace = kept ?? (wide?.covers(word) ? wide : this.faceFor(word, bold, style));
      const graphemes = graphemesOf(word).map((grapheme) => {
        const face = wordFace ?? this.faceFor(grapheme, bold, style) ?? this.outside.borrow(grapheme, style);
        if (face) return { text: grapheme, face };
        throw refusal(
          "text.problems.no-font",
          { letter: quote(grapheme), text: quote(text) },
          { option: "font" },
        );
      });
      if (!kept) before = graphemes.findLast(({ text }) => RIGHT_TO_LEFT.test(text))?.face;
      return graphemes;
    });
  }

  /** A face that can set the text: one of dotbox's own, or else one of the user's. */
  private faceFor(text: string, bold: boolean, style?: string): Face | undefined {
    const families = [
      MAIN_FAMILY,
      ...FALLBACKS.filter(({ letters }) => letters.test(text)).map(({ name }) => name),
    ];
    const family = families.find((name) => this.family(name, bold).covers(text));
    return family ? this.family(family, bold) : this.outside.given(text, style);
  }

  private readonly family = memo(
    (name: string, bold: boolean) =>
      new Face(create(this.platform.asset(fontFile(name, bold))) as Font, true),
    (name, bold) => (bold ? `${name} bold` : name),
  );
}
