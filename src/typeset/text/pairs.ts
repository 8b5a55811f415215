// The main font has no ligatures, so a glyph depends on the next letter alone. The build measures every pair of
// the usual letters, and text made of those needs no shaping.
import { type Face, type Glyph, glyphRun, type Run } from "./face.ts";

const between = (first: number, last: number): string =>
  String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const LETTERS = `${between(0x20, 0x7e)}${between(0xbf, 0xff)}\u00a0¡«·»Œœ–—‘’“”„…`;

/** A letter's row of 16-bit numbers: its glyph, its width, and then its advance before each letter. */
const [ID, WIDTH, BEFORE] = [0, 1, 2];
const COLUMNS = BEFORE + LETTERS.length;

export const pairsFile = (bold: boolean): string => `fonts/${bold ? "bold" : "regular"}.pairs`;

/** A word, or else one character. Nothing is kerned across two of these, so numbers and codes are evenly spaced. */
export const PIECES = /[A-Z]?[^\sA-Z\d]+|./g;

export function measurePairs(face: Face): Uint8Array {
  const table = new DataView(new ArrayBuffer(2 * LETTERS.length * COLUMNS));
  for (const [row, letter] of [...LETTERS].entries()) {
    const { glyphs } = face.shape(Array.from(LETTERS, (next) => letter + next).join(""));
    const advances = Array.from(LETTERS, (next, at) =>
      (letter + next).match(PIECES)?.length === 1 ? glyphs[2 * at].advance : glyphs[0].width,
    );
    for (const [column, value] of [glyphs[0].id, glyphs[0].width, ...advances].entries())
      table.setInt16(2 * (row * COLUMNS + column), value);
  }
  return new Uint8Array(table.buffer);
}

/** Each letter's row, by its code. The last letter has the highest. */
const rows = new Uint8Array(LETTERS.charCodeAt(LETTERS.length - 1) + 1);
for (let row = 0; row < LETTERS.length; row++) rows[LETTERS.charCodeAt(row)] = row;

const USUAL = RegExp(`^[${LETTERS.replace(/[-\\\]^]/g, "\\$&")}]*$`);

/** Whether `Pairs` can set a text. */
export const isUsual = (text: string): boolean => USUAL.test(text);

/** Sets usual text as the face would, given what `measurePairs` made of it. */
export class Pairs {
  private readonly table: DataView;

  constructor(
    private readonly face: Face,
    measured: Uint8Array,
  ) {
    this.table = new DataView(measured.buffer, measured.byteOffset, measured.length);
  }

  /** In thousandths of an em. */
  widthOf(text: string): number {
    let width = 0;
    for (let at = 0; at < text.length; at++) width += this.advanceAt(text, at);
    return width;
  }

  shape(text: string): Run {
    const glyphs: Glyph[] = [];
    for (let at = 0; at < text.length; at++) {
      const letter = text.charCodeAt(at);
      const [id, width] = [this.read(letter, ID), this.read(letter, WIDTH)];
      glyphs.push({ id, letters: [letter], width, advance: this.advanceAt(text, at), right: 0, up: 0 });
    }
    return glyphRun(this.face, glyphs);
  }

  private advanceAt(text: string, at: number): number {
    const column = at + 1 < text.length ? BEFORE + rows[text.charCodeAt(at + 1)] : WIDTH;
    return this.read(text.charCodeAt(at), column);
  }

  private read(letter: number, column: number): number {
    return this.table.getInt16(2 * (rows[letter] * COLUMNS + column));
  }
}
