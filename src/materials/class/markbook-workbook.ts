// The markbook as a workbook, for a school's own records: scores, levels, and kinds of puzzle.
import { type Book, type Pupil, rightOn, type Sheet, sheetOf } from "../../records/class/book.ts";
import { classTallies, scoredSheets } from "../../records/class/kinds.ts";
import { nextLevel } from "../../records/class/levels.ts";
import type { KeysUnder, Wording } from "../../wording/wording.ts";
import { totalOf } from "./figures.ts";

export async function markbookWorkbook(words: Wording, book: Book): Promise<Uint8Array> {
  const { pupils, weeks } = book;
  const say = (key: KeysUnder<"class.workbook.">): string => words.plain(`class.workbook.${key}`);
  const headings = [
    words.plain("common.name"),
    ...weeks.map(({ number }) => words.plain("class.week", { week: number })),
  ];
  const sheetsOf = (pupil: Pupil): (Sheet | undefined)[] => weeks.map((week) => sheetOf(week, pupil));
  const hasEarlier = pupils.some(({ earlier }) => earlier);
  const earlierOf = ({ earlier }: Pupil): string | null =>
    typeof earlier === "object" ? `${earlier.score}/${earlier.outOf}` : earlier ? say("absent") : null;

  const scores = pupils.map((pupil) => {
    const { score, outOf } = totalOf(scoredSheets(book, pupil));
    const marks = sheetsOf(pupil).map((sheet) => rightOn(sheet) ?? (sheet?.mark ? say("absent") : null));
    return [pupil.name, ...marks, score, outOf, ...(hasEarlier ? [earlierOf(pupil)] : [])];
  });
  const levels = pupils.map((pupil) => [
    pupil.name,
    ...sheetsOf(pupil).map((sheet) => sheet?.level ?? null),
    pupil.hasLeft ? words.plain("class.markbook.left") : nextLevel(book, pupil),
  ]);
  const kinds = classTallies(book).tallies.map(({ type, tried, wrong }) => [
    words.plain(`worksheet.types.${type}.topic`),
    tried,
    wrong,
  ]);

  const { formatXlsx } = await import("../../tables/write-xlsx.ts");
  const totals = [say("right"), say("tried"), ...(hasEarlier ? [words.plain("class.markbook.before")] : [])];
  return formatXlsx([
    { name: say("scores"), rows: [[...headings, ...totals], ...scores] },
    { name: say("levels"), rows: [[...headings, words.plain("class.markbook.next-level")], ...levels] },
    { name: say("kinds"), rows: [[say("kinds"), say("tried"), say("wrong")], ...kinds] },
  ]);
}
