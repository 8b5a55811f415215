// The top of a pupil's pages: whose they are, and a box for the score.

import { type Frame, reuse } from "../../typeset/frame/frame.ts";
import { blank, outline, rule } from "../../typeset/frame/shapes.ts";
import { atWidth, type Block, inline, overlay, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted, numberedMasthead, runningHead } from "../components/masthead.ts";
import { textWidth } from "../components/page.ts";
import { nameOn, sheetName } from "./labels.ts";
import type { Pupil } from "./sheet-set.ts";

/** In ems: the widths that hold the name, the date and the score on one line, and the last two. */
const ROOM_FOR_THREE = 36;
const ROOM_FOR_TWO = 18;

export function sheetHeader(context: PrintContext, sheets: number, puzzles: number): (pupil: Pupil) => Frame {
  const { theme, words, occasion } = context;
  const { em } = theme;
  const width = textWidth(context);
  const heading = { title: words.plain("worksheet.title"), hostLabel: "marking.teacher" } as const;
  const masthead = numberedMasthead(context, heading, [["worksheet.sheet", sheets]]);
  const date = !occasion.date && field(context, "common.date");
  const score = reuse(scoreBox(context, puzzles));

  const fields = (name: Block): Block => {
    if (width >= ROOM_FOR_THREE * em) return row([name, date && atWidth(date, 9 * em), score], em, 1);
    if (width < ROOM_FOR_TWO * em || score.width > width / 2) return stack([name, date, score], em / 4);
    return date ? stack([name, row([date, score], em, 1)], em / 4) : row([name, score], em, 1);
  };
  return (pupil) => {
    const name = field(context, "common.name", nameOn(context, pupil));
    return stack([masthead(pupil.number), tagged("P", fields(name)(width)), blank(0, 0)], em / 3)(width);
  };
}

export function hintsHeader(context: PrintContext, sheets: number): (pupil: Pupil) => Frame {
  const { theme, words } = context;
  const heading = { title: words.plain("worksheet.hints.name"), bare: true };
  const masthead = numberedMasthead(context, heading, [["worksheet.sheet", sheets]]);
  const width = textWidth(context);
  const advice = reuse(paragraph(words.plain("worksheet.hints.advice"), theme.body)(width));
  return (pupil) => {
    const name = nameOn(context, pupil);
    const parts = [masthead(pupil.number), name && paragraph(name, { ...theme.strong, lines: 1 }), advice];
    return stack(parts, theme.em / 3)(width);
  };
}

export const laterHeader = (context: PrintContext, pupil: Pupil): Frame =>
  runningHead(context, dotted([nameOn(context, pupil), sheetName(context, pupil)]), "right");

function field({ theme, words }: PrintContext, key: MessageKey, text?: string): Block {
  const line: Block = (width) => {
    const written = text ? paragraph(text, { ...theme.lead, bold: true, lines: 1 })(width) : blank(0, 0);
    return overlay(rule(width, Math.max(2 * theme.em, written.height)), written, 0, 1);
  };
  return row([label(words.plain(key), theme.lead), line], theme.em / 2, 1);
}

function scoreBox({ theme, words }: PrintContext, puzzles: number): Frame {
  const { em, lead } = theme;
  const outOf = label(`/ ${puzzles} `, lead);
  const box = overlay(outline({ width: 2.3 * em + outOf.width, height: 2 * em }, em / 4), outOf, 1, 0.5);
  return inline([label(words.plain("marking.score"), lead), box], em / 2, 1);
}
