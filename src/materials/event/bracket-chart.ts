// A knock-out as a chart to pin up. What is not yet known is an empty line, to be written on.

import { refusal } from "../../problem/refusal.ts";
import type { Tournament } from "../../records/event/tournament.ts";
import { type BracketView, bracketsOf, type Tie } from "../../records/event/views.ts";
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

/** The least room for one place, in ems. */
const PLACE = { width: 9, height: 1.7 };

/** The last page of a long bracket shows this many rounds again, so that it is never nearly empty. */
const CLOSING_ROUNDS = 3;

/** One line of the chart. */
interface Place {
  readonly name?: string;
  /** The boxes, or a word such as "absent". */
  readonly note?: string;
  readonly isWinner?: boolean;
  /** Of the match that this place and the next one play. */
  readonly table?: number;
}

/** One round's places, from the top down. The last column has only the winner's. */
interface Column {
  readonly heading: string;
  readonly places: readonly Place[];
}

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
      const columns = columnsOf(context, bracket, (name) => entrant(name).printed);
      const parts = partsOf(columns, roundsOnPage(room, theme.em));
      yield* pagesOf(
        parts.map((part) => chart(context, part, room)),
        section || undefined,
      );
    }
  }
  return document(context, words.plain("event.bracket"), pages);
}

function columnsOf(
  { words }: PrintContext,
  bracket: BracketView,
  printed: (name: string) => string,
): Column[] {
  const placesOf = ({ players, table }: Tie, isFirstRound: boolean): Place[] =>
    players.map((name): Place => {
      if (name === null) return isFirstRound ? { note: words.plain("event.bye") } : {};
      const boxes = table?.absent.length === 0 ? table.boxes?.[table.players.indexOf(name)] : undefined;
      const note = table?.absent.includes(name) ? words.plain("event.absent") : boxes?.toString();
      return { name: printed(name), note, isWinner: table?.winner === name, table: table?.table };
    });
  const rounds = bracket.rounds.map(({ title, ties }, index) => ({
    heading: words.plain(...title),
    places: ties.flatMap((tie) => placesOf(tie, index === 0)),
  }));
  const winner = bracket.winner === null ? {} : { name: printed(bracket.winner), isWinner: true };
  return [...rounds, { heading: words.plain("event.winner"), places: [winner] }];
}

/** The headings take as much height as a place. */
function roundsOnPage({ width, height }: Size, em: number): number {
  const across = Math.floor(width / (PLACE.width * em)) - 1;
  const down = Math.floor(Math.log2(height / (PLACE.height * em) - 1));
  if (!(Math.min(across, down) >= 1)) throw new NoRoom();
  return Math.min(across, down);
}

/** Cuts a bracket into smaller ones of so many rounds at most. Each leads to one place in a later one. */
function partsOf(columns: readonly Column[], most: number): Column[][] {
  const depth = columns.length - 1;
  const parts: Column[][] = [];
  let from = 0;
  for (; depth - from > most; from += most) {
    for (const part of columns[from + most].places.keys()) {
      const share = ({ heading, places }: Column, index: number): Column => {
        const count = 2 ** (most - index);
        return { heading, places: places.slice(part * count, (part + 1) * count) };
      };
      parts.push(columns.slice(from, from + most + 1).map(share));
    }
  }
  return [...parts, columns.slice(Math.min(from, Math.max(0, depth - Math.min(most, CLOSING_ROUNDS))))];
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
