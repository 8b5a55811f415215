// The key for marking: a row a pupil, with every right answer and a place for the score.

import { lazyMap } from "../../basics/lazy.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { gridSize, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { blank } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type Block, type Content, row, stack } from "../../typeset/layout/blocks.ts";
import { type Column, tablePages } from "../../typeset/layout/table.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import { cachedFrame } from "../components/cached-frame.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted } from "../components/masthead.ts";
import { pictureOf } from "../components/picture.ts";
import { answerText, CHOICES, linesScene } from "./answers.ts";
import { levelName, nameOn, sheetName } from "./labels.ts";
import type { Pupil, SheetSet } from "./sheet-set.ts";

/** In ems: the columns for the name and the score, and the least and most for an answer. */
const NAME = 7.5;
const SCORE = 3.3;
const ANSWER = { least: 5, most: 8 };
const PADDING = 1 / 6;

/** In ems. Below the least, a photocopier runs a thick line into the dots. */
const PITCH = { least: 0.75, most: 1.3 };

/** Rows are as tall as they can be with so many on a page, which puts a class of 30 on three. */
const ROWS_A_PAGE = 10;

/** In ems: the table's own headings. */
const HEADINGS = 1.7;

export function answerTable(
  context: PrintContext,
  set: SheetSet,
  pupils: Iterable<Pupil>,
  { width, height }: Size,
): Iterable<Frame> {
  const { theme, words } = context;
  const { em } = theme;
  const { across, answerWidth } = answerColumns(set, width - (NAME + SCORE) * em, em);
  const rowsEach = Math.ceil(set.puzzles / across);

  const centred = { ...theme.strong, align: "centre", lines: 1 } as const;
  // Where a pupil needs several rows, each answer carries its number in place of a heading.
  const numbers = Array.from({ length: across }, (_, index) => (rowsEach === 1 ? String(index + 1) : ""));
  const columns: Column[] = [
    {
      heading: paragraph(words.plain("common.name"), theme.strong),
      width: width - across * answerWidth - SCORE * em,
    },
    ...numbers.map((number) => ({
      heading: number && paragraph(number, centred),
      width: answerWidth,
      isRuled: true,
    })),
    { heading: paragraph(words.plain("marking.score"), centred), width: SCORE * em, places: 1 },
  ];
  const outOf = row([(rest) => blank(rest, 0), label(`/ ${set.puzzles}`, theme.small), blank(0, 0)], em / 3);
  const legend = paragraph(words.rich("marking.table.pictures"), theme.small)(width);
  const room = height - legend.height - em / 3;
  const cellHeight = (room - HEADINGS * em) / ROWS_A_PAGE - 2 * PADDING * em;

  const rows = [...pupils].flatMap((pupil) =>
    Array.from({ length: rowsEach }, (_, index) => ({ pupil, index })),
  );
  function cellsOf({ pupil, index }: (typeof rows)[number]): Content[] {
    const own = set.puzzlesOf(pupil);
    const answers = numbers.map((_, column): Content => {
      const place = index * across + column;
      if (!own[place]) return undefined;
      const number = rowsEach > 1 && label(`${place + 1}.`, { ...theme.small, bold: true });
      return stack([number, answerCell(context, own[place], cellHeight)], 0, 0.5);
    });
    const name =
      index === 0 ? nameCell(context, pupil, set) : paragraph(sheetName(context, pupil), theme.small);
    return [name, ...answers, index === rowsEach - 1 && outOf];
  }
  const table = { columns, rowHeight: { least: 2.7 * em, most: 3.4 * em }, padding: PADDING * em };
  return lazyMap(tablePages(table, rows, cellsOf, room), (piece) => stack([piece, legend], em / 3)(width));
}

/** How many answers stand in a row, and how wide. A grid that the teacher chose is on every sheet, so the first is measured. */
function answerColumns(set: SheetSet, free: number, em: number): { across: number; answerWidth: number } {
  const pictures = set.puzzlesOf(set.pupils[0]).map(({ grid }) => gridSize(grid, PITCH.least * em).width);
  const least = Math.max(ANSWER.least * em, ...pictures.map((width) => width + em));
  const rowsEach = Math.ceil(set.puzzles / Math.max(1, Math.floor(free / least)));
  const across = Math.ceil(set.puzzles / rowsEach);
  return { across, answerWidth: Math.max(least, Math.min(ANSWER.most * em, free / across)) };
}

function nameCell(context: PrintContext, pupil: Pupil, { hidesLevels }: SheetSet): Block {
  const { strong, small } = context.theme;
  const [name, sheet] = [nameOn(context, pupil), sheetName(context, pupil)];
  const facts = dotted([name && sheet, !hidesLevels && levelName(context, pupil)]);
  return stack([
    paragraph(name ?? sheet, { ...strong, lines: 1 }),
    facts.length > 0 && paragraph(facts, small),
  ]);
}

/** What the pupil writes or marks, and a picture of what they draw. */
function answerCell(context: PrintContext, puzzle: Puzzle, height: number): Block {
  const { theme, words } = context;
  const { em, small } = theme;
  const text = answerText(words, puzzle);
  return (width) => {
    if (!("lines" in puzzle.answer)) return answerWords(context, text, theme.body.size, width);
    const choice = puzzle.type in CHOICES ? answerWords(context, text, small.floor, width) : undefined;
    const fitting = pitchToFit(puzzle.grid, {
      width: width - 0.7 * em,
      height: height - (choice?.height ?? 0),
    });
    const pitch = Math.max(PITCH.least * em, Math.min(PITCH.most * em, fitting));
    return stack([pictureOf(context, linesScene(puzzle), pitch), choice], 0, 0.5)(width);
  };
}

const answerWords = cachedFrame(({ theme }, text: string, size: number, width: number) =>
  paragraph(text, { ...theme.body, size, align: "centre", lines: 1 })(width),
);
