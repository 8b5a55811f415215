// The session's parts, as the card sets them.
import { totalMinutes } from "../../session/parts.ts";
import { blank, outline } from "../../typeset/frame/shapes.ts";
import { type Block, columns, overlay, row, stack, tagged, together } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { headed } from "../components/section.ts";
import type { SessionPart } from "../content/session.ts";

export interface PartsLayout {
  /** Two parts stand side by side, where the page is wide enough. */
  readonly isPaired?: boolean;
  /** What to do, to say and to watch for make one paragraph. */
  readonly isRunIn?: boolean;
}

/** One part, or several changes of partners in a row, which are said once. */
interface Entry {
  /** The first one's place in the session, from 1. */
  readonly place: number;
  readonly rounds: readonly SessionPart[];
}

/** In ems. */
const ROOM_FOR_PAIRS = 40;

export function partsSection(
  context: PrintContext,
  parts: readonly SessionPart[],
  { isPaired, isRunIn }: PartsLayout,
  scale: number,
): Block {
  const { theme, words } = context;
  const pace = headed(context, paragraph(words.plain("card.session.heading"), theme.heading), [
    paragraph(words.rich("card.session.pace"), theme.body),
  ]);
  const entries = entriesOf(parts).map((entry) => entryBlock(context, entry, isRunIn));
  const gap = 0.65 * theme.em * scale;
  return (width) =>
    isPaired && width >= ROOM_FOR_PAIRS * theme.em
      ? stack([pace, columns(entries, 2, theme.em, gap)], gap)(width)
      : stack([together(stack([pace, entries[0]], gap)), ...entries.slice(1)], gap)(width);
}

function entriesOf(parts: readonly SessionPart[]): Entry[] {
  const entries: { place: number; rounds: SessionPart[] }[] = [];
  for (const [index, part] of parts.entries()) {
    const isAnotherRound = part.name === "partners" && parts[index - 1]?.name === "partners";
    if (isAnotherRound) entries[entries.length - 1].rounds.push(part);
    else entries.push({ place: index + 1, rounds: [part] });
  }
  return entries;
}

function lengthOf(words: Wording, rounds: readonly SessionPart[]): string {
  const minutes = (count: number): string => words.plain("common.minutes", { count });
  const each = rounds[0].minutes;
  return rounds.length > 1 && rounds.every((round) => round.minutes === each)
    ? words.plain("card.session.each", { minutes: minutes(each) })
    : minutes(totalMinutes(rounds));
}

function entryBlock(context: PrintContext, { place, rounds }: Entry, isRunIn = false): Block {
  const { theme, words } = context;
  const { em } = theme;
  const [{ title, lines }] = rounds;
  const number = label(
    rounds.length > 1 ? `${place}–${place + rounds.length - 1}` : String(place),
    theme.strong,
  );
  const height = 1.45 * em;
  const ring = outline(
    { width: Math.max(height, number.width + 0.7 * em), height },
    height / 2 - 0.6,
    1.2,
    theme.accent,
  );
  const heading: Block = (width) => {
    // In the margin, the minutes go under the title.
    const between = width > 15 * em ? "\u00a0· " : "\n";
    const name = [{ text: title, bold: true }, { text: between }, { text: lengthOf(words, rounds) }];
    const lowered = stack([blank(0, (height - number.height) / 2), paragraph(name, theme.body)]);
    return tagged("H3", row([overlay(ring, number), lowered], 0.45 * em)(width));
  };
  const paragraphs = isRunIn
    ? [lines.flatMap((spans, index) => (index > 0 ? [{ text: " ", bold: false }, ...spans] : spans))]
    : lines;
  return together(headed(context, heading, [stack(paragraphs.map((spans) => paragraph(spans, theme.body)))]));
}
