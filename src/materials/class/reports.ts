// A page for each pupil, to send home. It names no other pupil and no level, and claims only what the marks show.

import type { TypeName } from "../../puzzles/puzzle.ts";
import { type Book, type Pupil, present, rightOn, type Sheet, sheetOf } from "../../records/class/book.ts";
import { kindsKnown, scoredSheets } from "../../records/class/kinds.ts";
import { nextLevel } from "../../records/class/levels.ts";
import { unnumbered } from "../../records/names.ts";
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { type Block, type Content, row, stack, together } from "../../typeset/layout/blocks.ts";
import { paginate } from "../../typeset/layout/paginate.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { KeysUnder } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { nameCell } from "../components/long-names.ts";
import { dotted, masthead, runningHead } from "../components/masthead.ts";
import { bodySize, document, enlarged, footer, page, pageNumber } from "../components/page.ts";
import { printableName, WRITE_IN } from "../components/unprintable.ts";
import { type Needs, withNeeds } from "../components/with-needs.ts";
import { type Bar, bars } from "./bars.ts";
import { formatScore, scoredByLevel, totalOf, weeksCovered } from "./figures.ts";
import { homeGame } from "./home-game.ts";

/** Of weeks that are listed one by one, and of kinds in a list. A term's worth, on one page. */
const MOST = { weeks: 12, secure: 4, shaky: 3 };

export function reports(context: PrintContext, book: Book, needsOf: (pupil: Pupil) => Needs): Document {
  return document(context, context.words.plain("class.report.names"), function* () {
    for (const pupil of present(book))
      yield* pagesFor(enlarged(withNeeds(context, needsOf(pupil))), book, pupil);
  });
}

function pagesFor(context: PrintContext, book: Book, pupil: Pupil): Page[] {
  const { words, theme } = context;
  const gap = 1.25 * theme.em;
  const name = printableName(context, unnumbered(pupil.name)) ?? WRITE_IN;
  // The teacher must know which of two pupils of one name takes it home.
  const whose = unnumbered(pupil.name) === pupil.name ? "" : (printableName(context, pupil.name) ?? "");
  const facts = dotted([words.plain("class.report.name"), weeksCovered(words, book)]);
  const headers = [masthead(context, { facts, hostLabel: "marking.teacher" }), runningHead(context, name)];
  const [first, later] = headers.map((header) =>
    bodySize(context, { header, footer: footer(context, whose, pageNumber(context, 8, 9)) }),
  );

  const opening = stack(
    [
      nameCell(context, name, { ...theme.title, role: "H2" }, first.height / 4),
      paragraph(words.rich("class.report.intro"), theme.body),
    ],
    theme.em / 3,
  );
  const frames = [opening, ...sections(context, book, pupil)].map((block) => block(first.width));
  const bodies = [...paginate(frames, (index) => (index === 0 ? first : later).height, gap)];
  return bodies.map((some, index) => {
    const room = index === 0 ? first : later;
    const left = room.height - stack(some, gap)(room.width).height - gap;
    const game = index === bodies.length - 1 && homeGame(context, { width: room.width, height: left });
    const around = {
      header: headers[Math.min(index, 1)],
      footer: footer(context, whose, pageNumber(context, index, bodies.length)),
    };
    const body = stack([...some, game], gap)(room.width);
    return { ...page(context, around, body, index === 0 ? pupil.name : undefined), language: words.language };
  });
}

function headed(
  { words, theme }: PrintContext,
  key: KeysUnder<"class.report.headings.">,
  contents: readonly Content[],
): Block {
  const heading = paragraph(words.plain(`class.report.headings.${key}`), theme.heading);
  return together(stack([heading, ...contents], theme.em / 3));
}

function sections(context: PrintContext, book: Book, pupil: Pupil): Block[] {
  const { words, theme } = context;
  const line = (text: string): Block => paragraph(text, theme.body);
  const kindList = (key: "secure" | "shaky", kinds: readonly TypeName[]): Block[] => {
    const items = kinds
      .slice(-MOST[key])
      .map((type) =>
        row(
          [label("•", { ...theme.body, role: undefined }), line(words.plain(`class.kinds.${type}`))],
          theme.em / 2,
        ),
      );
    return items.length > 0 ? [headed(context, key, [stack(items)])] : [];
  };
  const count = scoredSheets(book, pupil).length;
  const { secure, shaky } = kindsKnown(book, pupil);
  return [
    headed(context, "so-far", [
      line(words.plain("class.report.sheets", { count })),
      ...bars(context, scoreBars(context, book, pupil)),
    ]),
    ...kindList("secure", secure),
    ...kindList("shaky", shaky),
    headed(context, "next", [line(whatComesNext(context, book, pupil))]),
  ];
}

/** A bar for each level, since a lower score on harder puzzles is no step back. */
function scoreBars({ words }: PrintContext, book: Book, pupil: Pupil): Bar[] {
  const sheets = scoredSheets(book, pupil);
  const recent = book.weeks.slice(-MOST.weeks);
  const barOf = (name: string, some: readonly Sheet[]): Bar => {
    const { score, outOf } = totalOf(some);
    const weeks = recent.flatMap((week) => {
      const sheet = sheetOf(week, pupil);
      if (!sheet || !some.includes(sheet)) return [];
      const values = {
        week: week.number,
        score: formatScore(words, rightOn(sheet) ?? 0),
        outOf: sheet.puzzles.length,
      };
      return words.plain("class.report.week", values);
    });
    const figures = words.plain("class.report.right", { score: formatScore(words, score), outOf });
    return { name, share: score / outOf, figures, note: weeks.length > 0 ? dotted(weeks) : undefined };
  };
  // With kinds of the teacher's own choosing, a level says nothing of the puzzles.
  if (book.settings.types) return sheets.length > 0 ? [barOf(words.plain("worksheet.name"), sheets)] : [];
  return scoredByLevel(sheets).map(({ level, sheets }) =>
    barOf(words.plain(`class.stages.${level}.name`), sheets),
  );
}

function whatComesNext({ words }: PrintContext, book: Book, pupil: Pupil): string {
  if (book.settings.types) return words.plain("class.report.next.more");
  const level = nextLevel(book, pupil);
  const last = scoredSheets(book, pupil).at(-1)?.level;
  const way = last === undefined ? "first" : level > last ? "up" : level < last ? "down" : "same";
  return words.plain(`class.report.next.${way}`, { stage: words.plain(`class.stages.${level}.about`) });
}
