import type { Font, Path } from "fontkit";
import { memo } from "../../basics/memo.ts";
import { round } from "../frame/units.ts";

/** One glyph of a run. Lengths are thousandths of an em, as a PDF counts them. */
export interface Glyph {
  readonly id: number;
  /** The letters that it stands for, which a reader copies out. */
  readonly letters: readonly number[];
  /** Its width in the font, and how far the pen really moves after kerning. */
  readonly width: number;
  readonly advance: number;
  /** How far it sits from the pen, as an accent does. */
  readonly right: number;
  readonly up: number;
}

/** Text in one font and one direction, with its glyphs from left to right. */
export interface Run {
  readonly face: Face;
  readonly glyphs: readonly Glyph[];
  readonly width: number;
  /** The letters in their typed order, where shaping may have reordered or merged them. */
  readonly actualText?: string;
}

export const glyphRun = (face: Face, glyphs: readonly Glyph[]): Run => ({
  face,
  glyphs,
  width: glyphs.reduce((sum, glyph) => sum + glyph.advance, 0),
});

/** Joiners and selectors steer shaping and are never seen, so every font "has" them. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** Spaces have no ink, and some accents have none until they are joined to a letter. */
const MAY_BE_BLANK = /[\p{Z}\p{M}]/u;

/** Such text needs none of a font's rules for placing accents, and reading those takes a fifth of a short job's time. */
const NO_LOOSE_ACCENTS = /^[ -\u024f\u2010-\u2027]*$/;

/** One font, open for measuring and shaping. */
export class Face {
  /** A shipped font is known to have no blank letters, which saves reading its outlines. */
  constructor(
    readonly font: Font,
    private readonly isShipped = false,
  ) {}

  covers(text: string): boolean {
    for (const letter of text) if (!this.has(letter)) return false;
    return true;
  }

  private readonly has = memo(
    (letter: string) =>
      INVISIBLE.test(letter) ||
      (this.font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0) &&
        (this.isShipped || MAY_BE_BLANK.test(letter) || this.draws(letter))),
  );

  /** Some fonts list letters that they leave blank, as Korean ones do Han. A damaged glyph is no better. */
  private draws(letter: string): boolean {
    try {
      return this.font.layout(letter).glyphs.some(({ path }) => path.cbox.width > 0);
    } catch {
      return false;
    }
  }

  /** A glyph as SVG path data, in thousandths of an em. Every step is relative, so it starts wherever the pen is. */
  readonly outlineOf = memo((id: number) =>
    relativePath(this.font.getGlyph(id).path.scale(1000 / this.font.unitsPerEm)),
  );

  shape(text: string, direction: "ltr" | "rtl" = "ltr"): Run {
    const features = NO_LOOSE_ACCENTS.test(text) ? { ccmp: false, mark: false, mkmk: false } : [];
    const scale = 1000 / this.font.unitsPerEm;
    const { glyphs: shaped, positions } = this.font.layout(text, features, null, null, direction);
    const glyphs = shaped.map((glyph, index): Glyph => {
      const { xAdvance, xOffset, yOffset } = positions[index];
      return {
        id: glyph.id,
        letters: glyph.codePoints,
        width: glyph.advanceWidth * scale,
        advance: xAdvance * scale,
        right: xOffset * scale,
        up: yOffset * scale,
      };
    });
    return glyphRun(this, glyphs);
  }
}

const STEPS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c", closePath: "z" };

function relativePath({ commands }: Path): string {
  let pen = [0, 0];
  let start = pen;
  const steps = commands.map(({ command, args }) => {
    const from = pen;
    pen = command === "closePath" ? start : args.slice(-2).map(round);
    if (command === "moveTo") start = pen;
    return STEPS[command] + args.map((value, at) => round(round(value) - from[at % 2])).join(" ");
  });
  return steps.join("");
}
