import { LineBreaker } from "linebreak";
import { graphemesOf } from "../../basics/graphemes.ts";
import { problem, quote } from "../../problem/problem.ts";
import { type Frame, place, type Text } from "../frame/frame.ts";
import { CAP_HEIGHT, type TextStyle } from "../frame/theme.ts";
import { fitsIn } from "../frame/units.ts";
import { cutByDirection, RIGHT_TO_LEFT } from "../text/bidi.ts";
import { type Block, ifRoom, NoRoom } from "./blocks.ts";

/** A stretch of text in one weight. In a left-to-right line each finds its own direction, so a name reorders nothing. */
export interface Span {
  readonly text: string;
  readonly bold?: boolean;
  /** A value within a right-to-left sentence. */
  readonly isolated?: boolean;
}

/**
 * Spans in reading order. If the line runs from the right, each has a place, counted from the left.
 * A span `runsOn` if its line was broken where there is no space, as after a hyphen.
 */
type Line = readonly (Span & { readonly place?: number; readonly runsOn?: boolean })[];

export type Rich = string | readonly Span[];

/** Longer lines are hard for dyslexic readers to follow. */
const MAX_CHARACTERS = 70;

/** Scripts beyond Latin, Greek and Cyrillic stack marks above and below their letters. */
const TALL_SCRIPT = /[\u0590-\u1fff\u2c00-\uffff]/;

/** What a line break stands in for: spaces, and the dot between the items of a list. */
const LINE_END = /(?:\u00a0·)?\s*$/;

/** Such text breaks at its spaces and nowhere else, which is known without loading Unicode's rules. */
const PLAIN_WORDS = /^(?:[A-Za-z\dÀ-ÖØ-öø-ÿ]+[,.:;?!]?(?: |$))+$/;

/** Text that wraps, then shrinks as far as its style allows, and only then breaks a word. "\n" ends a line. */
export function paragraph(rich: Rich, style: TextStyle): Block {
  const spans = spansOf(rich);
  const fromRight = runsFromRight(spans, style);
  const align = fromRight && style.align !== "centre" ? "right" : style.align;
  return (width) => {
    for (let size = style.size; ; size = Math.max(style.floor, size - 0.5)) {
      const lines = wrap(spans, style, width / size, size <= style.floor, fromRight);
      if (lines && (lines.length <= style.lines || size <= style.floor)) {
        return setLines(lines, style, size, width, align);
      }
      if (size <= style.floor)
        throw new NoRoom(
          problem("common.problems.too-narrow", { text: quote(textOf(spans)) }, { option: "paper" }),
        );
    }
  };
}

/** A left-aligned paragraph whose lines are about equally long, so that display type leaves no word alone. */
export function balanced(rich: Rich, style: TextStyle): Block {
  const block = paragraph(rich, style);
  return (width) => {
    let best = block(width);
    for (let share = 0.95; share > 0.5; share -= 0.05) {
      const narrower = ifRoom(() => block(share * width));
      if (narrower?.height !== best.height) break;
      best = narrower;
    }
    return best;
  };
}

/** Text on one line, as wide as it comes. */
export function label(rich: Rich, style: TextStyle): Frame {
  const spans = spansOf(rich).map((span) =>
    span.text.includes("\n") ? { ...span, text: span.text.replaceAll("\n", " ") } : span,
  );
  return setLines([runsFromRight(spans, style) ? cutByDirection(spans) : spans], style, style.size, Infinity);
}

/** A sentence's own words decide its direction, since it may be English that stands in. Its values do not count. */
function runsFromRight(spans: readonly Span[], { metrics }: TextStyle): boolean {
  if (!metrics.rightToLeft) return false;
  const own = textOf(spans.filter(({ isolated }) => !isolated));
  return RIGHT_TO_LEFT.test(/\p{L}/u.test(own) ? own : textOf(spans));
}

const spansOf = (rich: Rich): readonly Span[] => (typeof rich === "string" ? [{ text: rich }] : rich);

const textOf = (spans: readonly Span[]): string => spans.reduce((all, { text }) => all + text, "");

const emsOf = (spans: readonly Span[], style: TextStyle): number =>
  spans.reduce((sum, { text, bold }) => sum + style.metrics.widthOf(text, bold || style.bold), 0);

/** Fills each line in turn. Gives nothing if a word, or with `splitWords` a letter, is wider than a line. */
function wrap(
  spans: readonly Span[],
  style: TextStyle,
  ems: number,
  splitWords: boolean,
  fromRight: boolean,
): Line[] | undefined {
  const text = textOf(spans);
  // Most text is a few words, which need no cutting.
  const isBare = text.length <= MAX_CHARACTERS && !fromRight && !/\n|[\s·]$/.test(text);
  const whole = isBare && slice(spans, 0, text.length);
  if (whole && fitsIn(emsOf(whole, style), ems)) return [whole];

  const lines: Line[] = [];
  let breaks: Set<number> | undefined;
  let start = 0;
  do {
    // No more is looked at than a line can hold, so a long text costs no more for each line than a short one.
    const ahead = slice(spans, start, start + MAX_CHARACTERS + 2);
    const letters = textOf(ahead);
    const lineTo = (end: number): Line => {
      const line = slice(ahead, 0, letters.slice(0, end).replace(LINE_END, "").length);
      return fromRight ? cutByDirection(line) : line;
    };
    const fits = (end: number): boolean =>
      end <= MAX_CHARACTERS + (letters[end - 1] === " " ? 1 : 0) &&
      !letters.slice(0, end - 1).includes("\n") &&
      fitsIn(emsOf(lineTo(end), style), ems);

    breaks ??= breaksIn(text);
    const wordEnds: number[] = [];
    for (let end = 1; end <= letters.length; end++) if (breaks.has(start + end)) wordEnds.push(end);
    const end = lastToFit(wordEnds, fits) ?? (splitWords ? lastToFit(letterEnds(letters), fits) : undefined);
    if (end === undefined) return undefined;
    start += end;
    const runsOn = start < text.length && /\S/.test(letters[end - 1]);
    lines.push(runsOn ? lineTo(end).map((span) => ({ ...span, runsOn })) : lineTo(end));
  } while (start < text.length);
  return lines;
}

function lastToFit(ends: readonly number[], fits: (end: number) => boolean): number | undefined {
  const over = ends.findIndex((end) => !fits(end));
  return over < 0 ? ends.at(-1) : ends[over - 1];
}

/** Where a line may end. A score such as 5–4 is never cut, and a number that ends a sentence never starts a line. */
function breaksIn(text: string): Set<number> {
  const ends = PLAIN_WORDS.test(text)
    ? Array.from(text.matchAll(/ |.$/g), ({ index }) => index + 1)
    : Array.from(new LineBreaker(text), ({ position }) => position);
  const breaks = new Set(ends);
  for (const { index } of text.matchAll(/(?<=\d–)\d|(?<= )\d+\s?[.?!](?!\S)/g)) breaks.delete(index);
  return breaks;
}

function letterEnds(text: string): number[] {
  let end = 0;
  return graphemesOf(text).map(({ length }) => (end += length));
}

/** The spans between two offsets into their joined text. */
function slice(spans: readonly Span[], start: number, end: number): Span[] {
  const kept: Span[] = [];
  let offset = 0;
  for (const { text, bold, isolated } of spans) {
    const part = text.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    if (part) kept.push({ text: part, bold, isolated });
    offset += text.length;
  }
  return kept;
}

function setLines(
  lines: readonly Line[],
  style: TextStyle,
  size: number,
  room: number,
  align: TextStyle["align"] = "left",
): Frame {
  const { metrics, colour, role } = style;
  const isTall = lines.some((line) => line.some(({ text }) => TALL_SCRIPT.test(text)));
  const leading = size * (isTall ? 1.6 : size > 20 ? 1.15 : 1.27);
  const y = (leading + CAP_HEIGHT * size) / 2;
  const measured = lines.map((line) =>
    line.map(({ text, bold }) => metrics.widthOf(text, bold || style.bold) * size),
  );
  const widths = measured.map((spans) => spans.reduce((sum, span) => sum + span, 0));
  const width = align === "left" ? Math.max(...widths) : room;

  const frames = lines.map((line, index): Frame => {
    let x = align === "left" ? 0 : (width - widths[index]) / (align === "centre" ? 2 : 1);
    const marks: Text[] = [];
    const fromLeft = line.length > 1 ? line.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)) : line;
    for (const span of fromLeft) {
      const at = line.indexOf(span);
      const endsWord = at === line.length - 1 && !span.runsOn;
      marks[at] = {
        kind: "text",
        x,
        y,
        text: span.text,
        size,
        bold: span.bold || style.bold,
        colour,
        endsWord,
      };
      x += measured[index][at];
    }
    return { width, height: leading, marks };
  });
  if (frames.length === 1) return { width, height: leading, marks: frames[0].marks, role };
  const marks = frames.map((frame, index) => place(frame, 0, index * leading));
  return { width, height: leading * lines.length, marks, role, breakable: true };
}
