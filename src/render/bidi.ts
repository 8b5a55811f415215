import bidiFactory, { type Bidi } from "bidi-js";
import type { Face, Run } from "./face.ts";

/** One letter with its accents, and the font that was chosen for it. */
export interface Grapheme {
  readonly text: string;
  readonly face: Face;
}

interface Stretch extends Grapheme {
  readonly start: number;
  /** Odd for right to left. */
  readonly level: number;
}

let bidi: Bidi | undefined;

/** Shapes a line that may mix fonts, scripts and directions, and gives its runs from left to right. */
export function shapeMixed(graphemes: readonly Grapheme[]): Run[] {
  bidi ??= bidiFactory();
  const { getEmbeddingLevels, getReorderedIndices, getMirroredCharacter } = bidi;
  const line = graphemes.map(({ text }) => text).join("");
  const embedding = getEmbeddingLevels(line, "auto");
  const visualOrder = getReorderedIndices(line, embedding);

  return stretches(graphemes, embedding.levels)
    .sort((a, b) => visualOrder.indexOf(a.start) - visualOrder.indexOf(b.start))
    .map(({ text, face, level }) => {
      if (level % 2 === 0) return { ...face.shape(text), actualText: isPlain(text) ? undefined : text };
      // Readers turn right-to-left glyphs round by themselves, and would turn an actual text round too.
      return face.shape(Array.from(text, (letter) => getMirroredCharacter(letter) ?? letter).join(""), "rtl");
    });
}

const isPlain = (text: string): boolean => /^[ -\u024f]+$/.test(text);

/** A run is shaped by the rules of one script, so plain Latin is kept apart from the rest. */
function stretches(graphemes: readonly Grapheme[], levels: Uint8Array): Stretch[] {
  const found: Stretch[] = [];
  let start = 0;
  for (const { text, face } of graphemes) {
    const last = found.at(-1);
    const level = levels[start];
    if (last?.face === face && last.level === level && isPlain(last.text) === isPlain(text)) {
      found[found.length - 1] = { ...last, text: last.text + text };
    } else {
      found.push({ text, face, level, start });
    }
    start += text.length;
  }
  return found;
}
