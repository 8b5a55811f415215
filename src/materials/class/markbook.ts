// The teacher's markbook: pupils by weeks, and a chart of what the class finds hard.
import { type Book, type Pupil, rightOn, sheetOf, type Week } from "../../records/class/book.ts";
import { classTallies, scoredSheets } from "../../records/class/kinds.ts";
import { nextLevel } from "../../records/class/levels.ts";
import type { Document, Frame } from "../../typeset/frame/frame.ts";
import { blank, centredText, outline } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type Block, batches, type Content, inline, stack, together } from "../../typeset/layout/blocks.ts";
import { stackedPages } from "../../typeset/layout/paginate.ts";
import { type Column, evenShare, tablePages } from "../../typeset/layout/table.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { nameCell } from "../components/long-names.ts";
import { dotted, masthead } from "../components/masthead.ts";
import { document, enlarged, numberedPages } from "../components/page.ts";
import { printableName, WRITE_IN } from "../components/unprintable.ts";
import { type Bar, bars } from "./bars.ts";
import { formatScore, scoredByLevel, totalOf, weeksCovered } from "./figures.ts";

// In ems.
const NARROWEST_NAME = 10;
const WEEK_WIDTH = { least: 3.1, most: 4.5 };
const ROW_HEIGHT = { least: 1.35, most: 1.7 };

export function markbook(given: PrintContext, book: Book): Document {
  const context = enlarged(given);
  const { words, theme } = context;
  const name = words.plain("class.markbook.name");
  const header = masthead(context, {
    facts: dotted([name, weeksCovered(words, book)]),
    hostLabel: "marking.teacher",
  });
  const { room, pagesOf } = numberedPages(context, header, words.plain("class.markbook.legend"));
  function* frames(): Generator<Frame> {
    yield* tables(context, book, room);
    yield* chart(context, book).map((block) => block(room.width));
  }
  return document(context, name, () => pagesOf(stackedPages(frames(), room, 1.5 * theme.em)));
}

/** One column of scores. */
interface Period {
  readonly heading: string;
  readonly outOf?: number;
  /** `isFirst` says that this is the first column of scores in its table. */
  cellOf(pupil: Pupil, isFirst: boolean): Content;
}

/** Weeks that do not fit across the page go on in further tables. Each has the totals. */
function* tables(context: PrintContext, book: Book, { width, height }: Size): Generator<Frame> {
  const { words, theme } = context;
  const { em, small, body } = theme;
  const centred = (text: string, bold = false): Block => paragraph(text, { ...small, bold, align: "centre" });
  const fitted = (heading: string): Column => ({
    heading: centred(heading, true),
    width:
      Math.max(2.7 * em, ...heading.split(" ").map((word) => label(word, { ...small, bold: true }).width)) +
      em / 2,
    places: 1,
  });
  const totals = (["right", "next-level"] as const).map((key) =>
    fitted(words.plain(`class.markbook.${key}`)),
  );
  const spare = totals.reduce((left, column) => left - column.width, width);
  const periods = [
    ...earlierPeriod(context, book),
    ...book.weeks.map((week) => weekPeriod(context, book, week)),
  ];
  const perTable = evenShare(periods.length, (spare - NARROWEST_NAME * em) / (WEEK_WIDTH.least * em));
  const weekWidth = em * Math.max(WEEK_WIDTH.least, Math.min(WEEK_WIDTH.most, (0.6 * spare) / em / perTable));
  const pupils = [
    ...book.pupils.filter(({ hasLeft }) => !hasLeft),
    ...book.pupils.filter(({ hasLeft }) => hasLeft),
  ];

  for (const some of batches(periods, perTable)) {
    const columns: Column[] = [
      {
        heading: paragraph(words.plain("common.name"), { ...small, bold: true }),
        width: spare - some.length * weekWidth,
      },
      ...some.map(({ heading, outOf }) => ({
        heading: stack([centred(heading, true), outOf !== undefined && centred(`/ ${outOf}`)]),
        width: weekWidth,
        places: 1,
      })),
      ...totals,
    ];
    const cellsOf = (pupil: Pupil): Content[] => {
      const { score, outOf } = totalOf(scoredSheets(book, pupil));
      return [
        nameCell(context, printableName(context, pupil.name) ?? WRITE_IN, body, height / 4),
        ...some.map(({ cellOf }, index) => cellOf(pupil, index === 0)),
        outOf > 0 && centred(words.plain("class.percent", { number: Math.round((100 * score) / outOf) })),
        pupil.hasLeft
          ? centred(words.plain("class.markbook.left"))
          : paragraph(String(nextLevel(book, pupil)), { ...theme.strong, align: "centre" }),
      ];
    };
    const rowHeight = { least: ROW_HEIGHT.least * em, most: ROW_HEIGHT.most * em };
    yield* tablePages({ columns, rowHeight, padding: em / 20 }, pupils, cellsOf, height);
  }
}

function weekPeriod(context: PrintContext, { weeks }: Book, week: Week): Period {
  const { words, theme } = context;
  return {
    heading: words.plain("class.markbook.week", { week: week.number }),
    outOf: week.sheets[0].puzzles.length,
    cellOf(pupil, isFirst) {
      const sheet = sheetOf(week, pupil);
      if (!sheet) return paragraph("–", { ...theme.body, align: "centre" });
      const before = weeks[week.number - 2] && sheetOf(weeks[week.number - 2], pupil);
      const score = rightOn(sheet);
      const text =
        score === undefined
          ? sheet.mark
            ? words.plain("class.markbook.absent")
            : ""
          : formatScore(words, score);
      const figure = paragraph(text, {
        ...(score === undefined ? theme.small : theme.body),
        align: "centre",
        lines: 1,
      });
      const ring = before?.level === sheet.level && !isFirst ? undefined : levelRing(context, sheet.level);
      return (width) =>
        ring ? besideRing(ring, text ? figure : undefined, width, theme.em / 6) : figure(width);
    },
  };
}

function besideRing(ring: Frame, figure: Block | undefined, width: number, gap: number): Frame {
  const left = inline([blank(gap, 0), ring]);
  const room = width - left.width;
  // A score stays in the middle of its cell, so that a column reads straight down, unless it needs more room.
  const score = figure?.(Math.max(room - left.width, 0.75 * room)) ?? blank(0, 0);
  return inline([left, { ...score, width: room }], 0, 0.5);
}

function levelRing({ theme: { small } }: PrintContext, level: number): Frame {
  const width = 1.2 * small.size;
  const ring = outline({ width, height: width }, width / 2);
  return {
    ...ring,
    marks: [...ring.marks, centredText(String(level), { x: width / 2, y: width / 2 }, small.floor)],
  };
}

/** Scores that came with the list, if any did. */
function earlierPeriod({ words, theme }: PrintContext, { pupils }: Book): Period[] {
  const cellOf = ({ earlier }: Pupil): Content =>
    earlier &&
    paragraph(
      earlier === "absent"
        ? words.plain("class.markbook.absent")
        : `${formatScore(words, earlier.score)}/${earlier.outOf}`,
      { ...theme.small, align: "centre" },
    );
  return pupils.some(({ earlier }) => earlier)
    ? [{ heading: words.plain("class.markbook.before"), cellOf }]
    : [];
}

/** By kind, hardest first. Until a sheet is marked puzzle by puzzle, the scores can only compare levels. */
function chart(context: PrintContext, book: Book): Block[] {
  const { words, theme } = context;
  const barOf = (name: string, wrong: number, tried: number): Bar => ({
    name,
    share: wrong / tried,
    figures: words.plain("class.markbook.wrong", { wrong: formatScore(words, wrong), tried }),
  });
  const { tallies, sheets } = classTallies(book);
  const kinds = tallies.map(({ type, wrong, tried }) =>
    barOf(words.plain(`worksheet.types.${type}.topic`), wrong, tried),
  );
  const levels = scoredByLevel(book.weeks.flatMap((week) => week.sheets)).map(({ level, sheets }) => {
    const { score, outOf } = totalOf(sheets);
    return barOf(words.plain("worksheet.key.level", { level }), outOf - score, outOf);
  });
  if (levels.length === 0) return [];
  const note =
    sheets > 0
      ? words.plain("class.markbook.by-kind", { count: sheets })
      : words.plain("class.markbook.by-level");
  const shown = sheets > 0 ? kinds.sort((a, b) => b.share - a.share) : levels;
  const heading = paragraph(words.plain("class.markbook.hard"), theme.heading);
  return [together(stack([heading, paragraph(note, theme.body), ...bars(context, shown)], theme.em / 2))];
}
