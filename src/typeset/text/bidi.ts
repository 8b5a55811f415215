import bidiFactory, { type Bidi } from "bidi-js";
import type { Glyph } from "./face.ts";
import { type Face, glyphRun, type Run } from "./face.ts";

/** One letter with its accents, and the font that was chosen for it. */
export interface Grapheme {
  readonly text: string;
  readonly face: Face;
}

interface Stretch extends Grapheme {
  readonly start: number;
  /** Its embedding level, which is odd for right-to-left text. */
  readonly level: number;
}

/** A letter of a right-to-left script, or the mark that stands for one. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

const [RIGHT_TO_LEFT_MARK, ISOLATE, END_ISOLATE] = ["\u200f", "\u2068", "\u2069"];

let bidi: Bidi | undefined;

/** Each code unit's level, and its place from the left. */
function resolve(line: string, direction: "rtl" | "auto"): { levels: Uint8Array; places: number[] } {
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(line, direction);
  const places = new Array<number>(line.length);
  for (const [place, index] of bidi.getReorderedIndices(line, embedding).entries()) places[index] = place;
  return { levels: embedding.levels, places };
}

/** Cuts a right-to-left line wherever it changes direction. The pieces stay in reading order, each with its place. */
export function cutByDirection<Span extends { text: string; isolated?: boolean }>(
  spans: readonly Span[],
): (Span & { place: number })[] {
  // Bare numbers are left to join up, as in 3:30.
  const opening = ({ text, isolated }: Span): string => (isolated && /\p{L}/u.test(text) ? ISOLATE : "");
  const texts = spans.map((span) => opening(span) + span.text + (opening(span) && END_ISOLATE));
  const { levels, places } = resolve(texts.join(""), "rtl");
  let offset = 0;
  return spans.flatMap((span, index) => {
    const first = offset + opening(span).length;
    offset += texts[index].length;
    const starts = span.text
      .split("")
      .flatMap((_, at) => (at === 0 || levels[first + at] !== levels[first + at - 1] ? at : []));
    return starts.map((start, piece) => ({
      ...span,
      // Signs and spaces have no direction of their own.
      text:
        (levels[first + start] % 2 === 1 ? RIGHT_TO_LEFT_MARK : "") +
        span.text.slice(start, starts[piece + 1]),
      place: places[first + start],
    }));
  });
}

/** Shapes a line that may mix fonts, scripts and directions, and gives its runs from left to right. */
export function shapeMixed(graphemes: readonly Grapheme[]): Run[] {
  const { levels, places } = resolve(graphemes.map(({ text }) => text).join(""), "auto");
  return stretches(graphemes, levels)
    .sort((a, b) => places[a.start] - places[b.start])
    .flatMap(({ text, face, level }) => {
      if (level % 2 === 0) return isPlain(text) ? face.shape(text) : syllables(face.shape(text), text);
      // It gets no `actualText`: PDF readers reverse right-to-left glyphs by themselves, and would reverse that too.
      return face.shape(
        Array.from(text, (letter) => bidi?.getMirroredCharacter(letter) ?? letter).join(""),
        "rtl",
      );
    });
}

/** Cuts a run into syllables. One whose letters were merged or moved by shaping keeps them as typed, for copying. */
function syllables({ face, glyphs }: Run, text: string): Run[] {
  const runs: Run[] = [];
  for (let first = 0, rest = text; first < glyphs.length; ) {
    const own = glyphs.slice(first, endOfSyllable(glyphs, first, rest));
    first += own.length;
    const typed = first === glyphs.length ? rest : rest.slice(0, lettersOf(own).length);
    const isExact = own.length === 1 && lettersOf(own) === typed;
    runs.push({ ...glyphRun(face, own), actualText: isExact ? undefined : typed });
    rest = rest.slice(typed.length);
  }
  return runs;
}

/** The first place at which the glyphs so far stand for just the letters typed so far, in any order. */
function endOfSyllable(glyphs: readonly Glyph[], first: number, text: string): number {
  for (let end = first + 1; end < glyphs.length; end++) {
    const letters = lettersOf(glyphs.slice(first, end));
    // A glyph with no letters of its own, such as a split-off accent, belongs with the one before.
    const canEnd = letters !== "" && letters.length < text.length && glyphs[end].letters.length > 0;
    if (canEnd && sorted(letters) === sorted(text.slice(0, letters.length))) return end;
  }
  return glyphs.length;
}

const lettersOf = (glyphs: readonly Glyph[]): string =>
  String.fromCodePoint(...glyphs.flatMap(({ letters }) => letters));

const sorted = (letters: string): string => [...letters].sort().join("");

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
    } else if (!/\p{Bidi_Control}/u.test(text)) {
      found.push({ text, face, level, start });
    }
    start += text.length;
  }
  return found;
}
