// The key for marking: a row a pupil, with every right answer and a place for the score.

import { lazyMap } from "../../basics/lazy.ts";
import { formatLine } from "../../game/notation.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { blank } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type Block, batches, type Content, row, stack } from "../../typeset/layout/blocks.ts";
import { type Column, tablePages } from "../../typeset/layout/table.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted } from "../components/masthead.ts";
import { answerText, CHOICES } from "./answers.ts";
import type { Answers } from "./key.ts";
import { levelName, nameOn, sheetName } from "./labels.ts";
import type { Pupil } from "./pupils.ts";

/** In ems: the columns for the name and the score, and the least and most for an answer. */
const NAME = 8.5;
const SCORE = 3.8;
const ANSWER = { least: 3.7, most: 8 };

export function answerTable(
  context: PrintContext,
  { pupils, puzzlesOf, puzzles, showLevels }: Answers,
  { width, height }: Size,
): Iterable<Frame> {
  const { theme, words } = context;
  const { em } = theme;
  const free = width - (NAME + SCORE) * em;
  const rowsEach = Math.ceil(puzzles / Math.max(1, Math.floor(free / (ANSWER.least * em))));
  const across = Math.ceil(puzzles / rowsEach);
  const answerWidth = Math.max(ANSWER.least * em, Math.min(ANSWER.most * em, free / across));

  const centred = { ...theme.strong, align: "centre", lines: 1 } as const;
  // Where a pupil needs several rows, each answer carries its number in place of a heading.
  const numbers = Array.from({ length: across }, (_, index) => (rowsEach === 1 ? String(index + 1) : ""));
  const columns: Column[] = [
    {
      heading: paragraph(words.plain("common.name"), theme.strong),
      width: width - across * answerWidth - SCORE * em,
    },
    ...numbers.map((number) => ({ heading: number && paragraph(number, centred), width: answerWidth })),
    { heading: paragraph(words.plain("marking.score"), centred), width: SCORE * em, places: 1 },
  ];
  const outOf = row([(rest) => blank(rest, 0), label(`/ ${puzzles}`, theme.small), blank(0, 0)], em / 3);

  const rows = [...pupils].flatMap((pupil) =>
    Array.from({ length: rowsEach }, (_, index) => ({ pupil, index })),
  );
  function cellsOf({ pupil, index }: (typeof rows)[number]): Content[] {
    const own = puzzlesOf(pupil);
    const places = numbers.map((_, column) => index * across + column);
    return [
      index === 0 ? nameCell(context, pupil, showLevels) : paragraph(sheetName(context, pupil), theme.small),
      ...places.map((place) => own[place] && answerCell(context, own[place], rowsEach > 1 && place + 1)),
      index === rowsEach - 1 && outOf,
    ];
  }
  const legend = paragraph(words.rich("marking.table.lines"), theme.small)(width);
  const table = { columns, rowHeight: { least: 2.7 * em, most: 3.4 * em }, padding: em / 6 };
  const pieces = tablePages(table, rows, cellsOf, height - legend.height - em / 2);
  return lazyMap(pieces, (piece) => stack([piece, legend], em / 2)(width));
}

function nameCell(context: PrintContext, pupil: Pupil, showLevel: boolean): Block {
  const { strong, small } = context.theme;
  const [name, sheet] = [nameOn(context, pupil), sheetName(context, pupil)];
  const facts = dotted([name && sheet, showLevel && levelName(context, pupil)]);
  return stack([
    paragraph(name ?? sheet, { ...strong, lines: 1 }),
    facts.length > 0 && paragraph(facts, small),
  ]);
}

function answerCell({ theme, words }: PrintContext, puzzle: Puzzle, number: number | false): Block {
  const { answer, grid } = puzzle;
  const all = "lines" in answer ? answer.lines.map((line) => formatLine(grid, line)) : [];
  const isSaid = all.length === 0 || puzzle.type in CHOICES;
  // Any of its many lines opens a chain or a loop, so the choice says it all.
  const lines = isSaid && all.length > 2 ? [] : all;
  const size = Math.max(theme.small.floor, lines.length + Number(isSaid) > 2 ? 0 : 0.88 * theme.em);
  const style = { ...theme.body, size, align: "centre", lines: 1 } as const;
  const pairs = batches(lines, 2).map((pair) => pair.join(", "));
  return (width) => {
    // A line's name is never cut at its dash.
    const isPaired = lines.length > 2 && pairs.every((pair) => label(pair, style).width <= width);
    return stack([
      number !== false && paragraph(`${number}.`, { ...theme.small, bold: true, align: "centre" }),
      isSaid && paragraph(answerText(words, puzzle), style),
      ...(isPaired ? pairs : lines).map((text) => paragraph(text, style)),
    ])(width);
  };
}
