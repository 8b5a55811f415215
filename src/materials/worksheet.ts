import { lazyMap } from "../basics/lazy.ts";
import { puzzleToJson } from "../puzzles/puzzle.ts";
import { MAX_PAGES } from "../typeset/frame/frame.ts";
import { checkPageCount } from "./components/page.ts";
import { editionOf } from "./edition.ts";
import { defineMaterial } from "./material.ts";
import { pickSeed, seedNote } from "./seed.ts";
import { dealerFor } from "./worksheet/dealing.ts";
import { type Documents, documentsOf } from "./worksheet/documents.ts";
import { type Filing, marksFile, outputsOf } from "./worksheet/files.ts";
import { checkTogether, levelsHelp, worksheetOptions } from "./worksheet/options.ts";
import { movesOf, pupilsOf } from "./worksheet/pupils.ts";
import { pupilsWanted } from "./worksheet/reprint.ts";
import { byLevel, type Pupil } from "./worksheet/sheet-set.ts";

const STEM = "worksheet";

export default defineMaterial({
  options: worksheetOptions,
  form: {
    isTask: true,
    main: ["roster", "count", "level", "adapt", "puzzles", "same", "key", "hints", "seed", "paper"],
    listColumns: ["level", "score", "outOf", "lang", "largePrint"],
  },
  examples: {
    "--level 3 --count 30": "thirty different sheets, and their key",
    "--roster class.csv --key table --marks": "named sheets, a table to mark from, and a file for the scores",
    "--roster worksheet-marks.csv --adapt --marks -o week-2.pdf":
      "next week's, at levels that follow the scores",
    "--level 4 --count 30 --same --slides": "one sheet for all, and slides to talk it through",
    '--roster class.csv --seed 482913 --only "Ada Alder"': "one sheet again",
  },
  notes: levelsHelp,

  async make(options, context) {
    const everyone = await pupilsOf(context, options);
    const pupils = pupilsWanted(everyone, options);
    checkTogether(options, pupils.length);
    const seed = options.seed ?? pickSeed(context);
    const puzzlesOf = dealerFor(context, pupils, { ...options, seed });
    const documents = documentsOf(context, {
      ...options,
      pupils,
      highest: everyone.length,
      puzzlesOf,
      note: (on) => seedNote(on, seed),
      hidesLevels: options.types !== undefined,
    });
    checkLength(pupils, options.puzzles, documents);

    const { types, mix, puzzles, dots, same } = options;
    const filing: Filing = {
      ...options,
      stem: STEM,
      everyone,
      pupils,
      editionOf: (some) =>
        editionOf(seed, [types, mix, puzzles, dots, same, some.map(({ name, level }) => [name, level])]),
    };
    return {
      outputs: [
        ...outputsOf(documents, filing),
        ...(options.marks ? [marksFile(context, filing, puzzles)] : []),
      ],
      folder: options.split ? STEM : undefined,
      fillsFolder: options.split && pupils === everyone,
      details: () => ({
        seed,
        moved: movesOf(everyone),
        sheets: lazyMap(pupils, (pupil) => ({
          name: pupil.name ?? null,
          number: pupil.number,
          level: pupil.level,
          puzzles: puzzlesOf(pupil).map(puzzleToJson),
        })),
      }),
    };
  },
});

/** Refuses too long a run, going by one sheet of each level. A run that is plainly short deals none for it. */
function checkLength(pupils: readonly Pupil[], puzzles: number, { sheetOf }: Documents): void {
  const mostPagesEach = 10 * puzzles;
  if (pupils.length * mostPagesEach <= MAX_PAGES) return;
  const pagesOf = (pupil: Pupil): number => [...sheetOf(pupil).pages()].length;
  const pages = byLevel(pupils).reduce((sum, some) => sum + some.length * pagesOf(some[0]), 0);
  checkPageCount(pages, "count");
}
