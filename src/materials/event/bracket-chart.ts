// A knock-out as a chart to pin up. What is not yet known is an empty line, to be written on.

import { refusal } from "../../problem/refusal.ts";
import type { Tournament } from "../../records/event/tournament.ts";
import { bracketsOf } from "../../records/event/views.ts";
import { type Document, type Frame, type Mark, type Page, place } from "../../typeset/frame/frame.ts";
import { landscape } from "../../typeset/frame/paper.ts";
import { BLACK } from "../../typeset/frame/theme.ts";
import type { Point, Size } from "../../typeset/frame/units.ts";
import { NoRoom, row } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { fitNames } from "../components/long-names.ts";
import { dotted, masthead } from "../components/masthead.ts";
import { document, enlarged, numberedPages, onPaper } from "../components/page.ts";
import { withGaps } from "../components/unprintable.ts";
import { entrantsByName } from "../tournament/draw.ts";
import { type Column, columnsOf, type Place, partsOf } from "./bracket-columns.ts";

/** The least room for one place, in ems. */
const PLACE = { width: 9, height: 1.7 };

export function bracketChart(given: PrintContext, tournament: Tournament): Document {
  if (!tournament.knockout) throw refusal("event.problems.no-bracket", {});
  const context = enlarged(onPaper(given, landscape(given.paper)));
  const { words, theme } = context;
  const entrant = entrantsByName(context, [...tournament.players.keys()]);
  function* pages(): Generator<Page> {
    for (const bracket of bracketsOf(tournament)) {
      const section = withGaps(context, bracket.section ?? "");
      const facts = dotted([section && [{ text: section, bold: true }], words.plain("event.bracket")]);
      const { room, pagesOf } = numberedPages(context, masthead(context, { facts }));
      const columns = columnsOf(words, bracket, (name) => entrant(name).printed);
      const parts = partsOf(columns, roundsOnPage(room, theme.em));
      yield* pagesOf(
        parts.map((part) => chart(context, part, room)),
        section || undefined,
      );
    }
  }
  return document(context, words.plain("event.bracket"), pages);
}

/** The headings take as much height as a place. */
function roundsOnPage({ width, height }: Size, em: number): number {
  const across = Math.floor(width / (PLACE.width * em)) - 1;
  const down = Math.floor(Math.log2(height / (PLACE.height * em) - 1));
  if (!(Math.min(across, down) >= 1)) throw new NoRoom();
  return Math.min(across, down);
}

function chart(context: PrintContext, columns: readonly Column[], { width, height }: Size): Frame {
  const { theme, words } = context;
  const { em, small, subheading } = theme;
  const [columnWidth, padding] = [width / columns.length, em / 2];
  const headings = columns.map(({ heading }) =>
    paragraph(heading, { ...subheading, lines: 1 })(columnWidth - 2 * padding),
  );
  const top = Math.max(...headings.map((heading) => heading.height));
  const pitch = (height - top) / columns[0].places.length;
  // The fewer the places, the larger the type.
  const size = Math.max(em, Math.floor(Math.min(pitch / 2.2, columnWidth / 12)));
  const line = (from: Point, to: Point): Mark => ({ kind: "stroke", from, to, weight: 1, colour: BLACK });

  const marks = columns.flatMap(({ places }, depth): Mark[] => {
    const [left, right, step] = [depth * columnWidth, (depth + 1) * columnWidth, pitch * 2 ** depth];
    // A name stands on its line, so the lines lie lower than the middle of their rows.
    const lineAt = (index: number): number =>
      top + Math.min(pitch, pitch / 2 + size) + (step - pitch) / 2 + index * step;
    const drawn = places.flatMap((each, index): Mark[] => {
      const y = lineAt(index);
      const room = { width: columnWidth - 2 * padding, height: Math.min(step, y - top) - 1 };
      const text = placeText(context, each, size, room);
      const own = [place(text, left + padding, y - text.height - 1), line({ x: left, y }, { x: right, y })];
      if (index % 2 === 1 || places.length === 1) return own;
      own.push(line({ x: right, y }, { x: right, y: y + step }));
      if (!each.table || each.note) return own;
      // Below the line that the winner's name goes on.
      const table = label(words.plain("common.table-number", { table: each.table }), small);
      return [...own, place(table, right + padding, y + step / 2 + 1)];
    });
    return [place(headings[depth], left + padding, 0), ...drawn];
  });
  return { width, height, marks };
}

function placeText(
  context: PrintContext,
  { name, note, isWinner = false }: Place,
  size: number,
  room: Size,
): Frame {
  const { body, small, em } = context.theme;
  const style = { ...body, size, bold: isWinner, lines: 1 };
  const beside = !!note && label(note, /^\d+$/.test(note) ? style : small);
  return fitNames(context, [name], ([shown]) => {
    const frame = row([shown && paragraph(shown, style), beside], em / 3, 1)(room.width);
    if (shown && frame.height > room.height) throw new NoRoom();
    return frame;
  });
}
