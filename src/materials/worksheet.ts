import { lazyMap } from "../basics/lazy.ts";
import { puzzleToJson } from "../puzzles/puzzle.ts";
import { editionOf } from "./edition.ts";
import { defineMaterial } from "./material.ts";
import { pickSeed, seedNote } from "./seed.ts";
import { dealerFor } from "./worksheet/dealing.ts";
import { documentsOf } from "./worksheet/documents.ts";
import { type Filing, marksFile, outputsOf } from "./worksheet/files.ts";
import { checkLength } from "./worksheet/length.ts";
import { checkTogether, levelsHelp, worksheetOptions } from "./worksheet/options.ts";
import { movesOf, pupilsOf } from "./worksheet/pupils.ts";
import { pupilsWanted } from "./worksheet/reprint.ts";
import type { SheetSet } from "./worksheet/sheet-set.ts";

const STEM = "worksheet";

export default defineMaterial({
  options: worksheetOptions,
  form: {
    isTask: true,
    main: ["roster", "count", "level", "puzzles", "same", "key", "hints", "seed", "paper"],
    // In the studio, levels follow the scores in a class.
    hidden: ["adapt"],
    listColumns: ["level", "lang", "largePrint"],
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
    const set: SheetSet = {
      ...options,
      pupils,
      highest: everyone.length,
      puzzlesOf,
      note: (on) => seedNote(on, seed),
      hidesLevels: options.types !== undefined,
    };
    const documents = documentsOf(context, set);
    checkLength(context, set);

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
