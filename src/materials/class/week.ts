// One week's paper, from the very puzzles that were dealt.
import { memo } from "../../basics/memo.ts";
import type { Options } from "../../options/option.ts";
import { puzzleFrom } from "../../puzzles/record.ts";
import { type Book, findSheet, type Week, weekOf } from "../../records/class/book.ts";
import type { PrintContext } from "../components/context.ts";
import type { Output } from "../material.ts";
import { documentsOf } from "../worksheet/documents.ts";
import { outputsOf } from "../worksheet/files.ts";
import { checkTogether } from "../worksheet/options.ts";
import type { Pupil } from "../worksheet/sheet-set.ts";
import { marksWorkbook } from "./marks-file.ts";
import { needsIn } from "./needs.ts";
import type { paperOptions } from "./options.ts";
import { type WeekPiece, weekStem } from "./pieces.ts";

export type PaperOptions = Options<typeof paperOptions> & { readonly templates?: string };

/** An option that is given counts for this once, in place of the class's setting. */
export async function weekOutputs(
  context: PrintContext,
  book: Book,
  piece: WeekPiece,
  given: PaperOptions,
): Promise<Output[]> {
  const week = weekOf(book, piece.week);
  const options = {
    ...book.settings,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)),
  };
  const needsOf = await needsIn(context, given.templates);
  const everyone = week.sheets.map(({ number, level, pupil: id }): Pupil => {
    const pupil = id === undefined ? undefined : book.pupils[id];
    return { number, level, name: pupil?.name, ...(pupil && needsOf(pupil)) };
  });
  const wanted = piece.only?.map((typed) => findSheet(book, week, typed).number);
  const pupils = wanted ? everyone.filter(({ number }) => wanted.includes(number)) : everyone;

  const isAlike = areLevelsAlike(week);
  if (given.slides) checkTogether({ slides: true, same: isAlike }, pupils.length);

  const documents = documentsOf(context, {
    ...options,
    same: options.same && isAlike,
    pupils,
    highest: everyone.length,
    puzzles: week.sheets[0].puzzles.length,
    puzzlesOf: memo(
      ({ number }: Pupil) => week.sheets[number - 1].puzzles.map(puzzleFrom),
      ({ number }) => String(number),
    ),
    note: ({ words }) => words.plain("class.week", { week: week.number }),
    hidesLevels: options.types !== undefined,
  });
  const stem = weekStem(week.number);
  const slides = options.slides && (isAlike || pupils.length === 1);
  const outputs = outputsOf(documents, { ...options, slides, stem, everyone, pupils });
  return [
    ...outputs.map((output) =>
      options.split && !output.isPrivate ? { ...output, name: `${stem}/${output.name}` } : output,
    ),
    ...(wanted ? [] : [marksWorkbook(context, book, week)]),
  ];
}

/** Whether all at one level have the same puzzles. The settings cannot say, since they may have changed. */
function areLevelsAlike({ sheets }: Week): boolean {
  const sets = new Set(sheets.map(({ level, puzzles }) => JSON.stringify([level, puzzles])));
  return sets.size === new Set(sheets.map(({ level }) => level)).size;
}
