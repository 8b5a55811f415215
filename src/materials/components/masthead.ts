// The top of every page.

import { rememberLast } from "../../basics/memo.ts";
import { type Frame, reuse } from "../../typeset/frame/frame.ts";
import { blank, dottedRule, outline } from "../../typeset/frame/shapes.ts";
import type { TextStyle } from "../../typeset/frame/theme.ts";
import { type Block, ifRoom, inline, overlay, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label, paragraph, type Rich, type Span } from "../../typeset/layout/text.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import { type HeadingInColumn, letterhead, NARROWEST_HEADING } from "./brand.ts";
import type { PrintContext } from "./context.ts";
import { textWidth } from "./page.ts";
import { withGaps } from "./unprintable.ts";

const DOT = "\u00a0· ";

/** Items with dots between them. */
export const dotted = (items: readonly (Rich | false | undefined)[]): Span[] =>
  items
    .filter((item) => !!item)
    .map((item) => (typeof item === "string" ? [{ text: item, isolated: true }] : (item as readonly Span[])))
    .flatMap((spans, index) => (index === 0 ? spans : [{ text: DOT }, ...spans]));

/** Dotted items that break between one and the next, so that a date or a size stays whole if any line holds it. */
function itemLines(rich: Rich, style: TextStyle): Block {
  const items: Span[][] = [[]];
  for (const span of dotted([rich])) {
    if (span.text === DOT) items.push([]);
    else items[items.length - 1].push(span);
  }
  return (width) => {
    const lines: Span[][] = [];
    for (const item of items) {
      const joined = dotted([lines.at(-1), item]);
      if (lines.length > 0 && isOneLine(joined, style, width)) lines[lines.length - 1] = joined;
      else lines.push(item);
    }
    const spans = lines.flatMap((line, index) => (index === 0 ? line : [{ text: "\n" }, ...line]));
    // If one item is too long for a line, all are set as running text, which takes less room.
    const isTidy = lines.every((line) => isOneLine(line, style, width));
    return paragraph(isTidy ? spans : rich, isTidy ? style : { ...style, lines: 2 })(width);
  };
}

const isOneLine = (rich: Rich, style: TextStyle, width: number): boolean =>
  ifRoom(() => paragraph(rich, style)(width).height) === label(rich, style).height;

/** The title, host and date, if any is set. */
function occasionOf(context: PrintContext, hostLabel: MessageKey = "common.host"): Span[] | false {
  const [title, host, date] = (["title", "host", "date"] as const).map((key) =>
    withGaps(context, context.occasion[key]),
  );
  const spans = dotted([
    title && [{ text: title, bold: true }],
    host && context.words.rich(hostLabel, { host }),
    date,
  ]);
  return spans.length > 0 && spans;
}

interface Heading {
  /** The name of the game, unless another is given. */
  readonly title?: string;
  /** What kind of page this is. It stands opposite the title where there is room, and else below it. */
  readonly facts?: Rich;
  /** Leaves out the title, host and date, for a later page. */
  readonly bare?: boolean;
  /** Names the {host} as something else, such as the teacher. */
  readonly hostLabel?: MessageKey;
}

/** A number that tells pages apart, such as the table's: the key of its name, and its highest value. */
export type Counter = readonly [key: MessageKey, most: number];

/** `corner` is room to keep free at the top right. */
export function masthead(
  context: PrintContext,
  { title = context.words.plain("common.game"), facts, bare, hostLabel }: Heading,
  corner?: Frame,
): Frame {
  const { theme, brand } = context;
  const { em, body } = theme;
  const titleWidth = label(title, theme.title).width;
  const occasion = !bare && occasionOf(context, hostLabel);

  function heading(width: number): ReturnType<HeadingInColumn> {
    const isAbreast = facts && !corner && titleWidth + label(facts, body).width + 2 * em < width;
    const name = paragraph(title, theme.title);
    const top = isAbreast ? row([name, label(facts, body)], em, "baseline") : name;
    const details = [!isAbreast && facts, occasion].flatMap((line) => (line ? [line] : []));
    // Between a logo and a code, a line that would wrap goes below them, where it has the page's width.
    const below = brand.logo || brand.link ? details.filter((line) => !isOneLine(line, body, width)) : [];
    const set = (lines: readonly Rich[]): Block[] => lines.map((line) => itemLines(line, body));
    return {
      within: stack([top, ...set(details.filter((line) => !below.includes(line)))]),
      below: below.length > 0 && stack(set(below)),
    };
  }
  // A title may shrink a little to stay beside the logo.
  const narrowest = Math.min(NARROWEST_HEADING * em, 0.75 * titleWidth);
  return reuse(letterhead(context, heading, { corner, narrowest })(textWidth(context)));
}

/** Later pages say only whose or what they are, and leave the room to the rest. */
export function runningHead(context: PrintContext, text: Rich, align: "left" | "right" = "left"): Frame {
  const { strong, em, accent } = context.theme;
  const width = textWidth(context);
  const line = paragraph(text, { ...strong, align, lines: 1 });
  return stack([line, dottedRule(width, em / 4.5, accent)], em / 6)(width);
}

/** A masthead with large numbers in its corner. It is the same size whatever they are. */
export function numberedMasthead(
  context: PrintContext,
  heading: Heading,
  counters: readonly Counter[],
): (...numbers: number[]) => Frame {
  const { em } = context.theme;
  const badges = counters.map((counter) => badge(context, counter));
  const widths = badges.map((draw) => draw(1).width);
  const abreast = widths.reduce((sum, width) => sum + width + em / 2, 0) < 0.6 * textWidth(context);
  const corner = (numbers: readonly number[]): Frame => {
    const frames = badges.map((draw, index) => draw(numbers[index] ?? 1));
    return abreast ? inline(frames, em / 2) : stack(frames, em / 3, 1)(Math.max(...widths));
  };
  const { width, height } = corner([]);
  const rest = masthead(context, heading, counters.length > 0 ? blank(width, height) : undefined);
  return (...numbers) => overlay(rest, corner(numbers), 1, 0);
}

/** The table's number, if the pages are for several tables. */
export const tableCounter = (tables?: number): Counter[] => (tables ? [["common.table", tables]] : []);

function badge({ theme, words }: PrintContext, [key, most]: Counter): (number: number) => Frame {
  const { em, title, small, accent } = theme;
  const caption = label(words.plain(key), small);
  const longest = label("0".repeat(String(most).length), title);
  const size = { width: caption.width + 1.05 * longest.width + 1.6 * em, height: longest.height + em / 2 };
  const border = reuse(outline(size, em / 2, 1.5, accent));
  return rememberLast((number: number) =>
    tagged("P", overlay(border, inline([caption, label(String(number), title)], em / 3, "baseline"))),
  );
}
