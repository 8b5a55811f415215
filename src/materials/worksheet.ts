import { lazyMap } from "../basics/lazy.ts";
import { puzzleToJson } from "../puzzles/puzzle.ts";
import { MAX_PAGES, type Page } from "../typeset/frame/frame.ts";
import type { MessageKey } from "../wording/keys.generated.ts";
import { checkPageCount, document } from "./components/page.ts";
import { SLIDE } from "./components/slide.ts";
import { defineMaterial, type Output } from "./material.ts";
import { pickSeed } from "./seed.ts";
import { fileEach, marksFile, oneFile } from "./worksheet/files.ts";
import { levelName } from "./worksheet/labels.ts";
import { withNeeds } from "./worksheet/needs.ts";
import { checkTogether, levelsHelp, worksheetOptions } from "./worksheet/options.ts";
import { byLevel, movesOf, type Pupil, pupilsOf } from "./worksheet/pupils.ts";
import { puzzleStore } from "./worksheet/puzzle-store.ts";
import { pupilsWanted, replacedWarning } from "./worksheet/reprint.ts";
import { layoutOf } from "./worksheet/run.ts";
import { slidePages } from "./worksheet/slides.ts";

export default defineMaterial({
  options: worksheetOptions,
  form: {
    isTask: true,
    main: ["roster", "count", "level", "adapt", "puzzles", "same", "key", "seed", "paper"],
    listColumns: ["level", "score", "outOf", "lang", "largePrint"],
  },
  examples: {
    "--level 3 --count 30": "thirty different sheets, and their key",
    "--roster class.csv --key table --marks": "named sheets, a table to mark from, and a file for the scores",
    "--roster worksheet-marks.csv --adapt --marks -o week-2.pdf":
      "next week's, at levels that follow the scores",
    "--level 4 --count 30 --same --slides": "one sheet for all, and slides to talk it through",
    '--roster class.csv --seed 482913 --only "Ada Alder" -o ada.pdf': "one sheet again",
  },
  notes: levelsHelp,

  async make(options, context) {
    const everyone = await pupilsOf(context, options);
    const pupils = pupilsWanted(everyone, options);
    checkTogether(options, pupils.length);
    const seed = options.seed ?? pickSeed(context);
    const puzzlesOf = puzzleStore(context, pupils, { ...options, seed });

    const layout = layoutOf(context, { ...options, seed, sheets: everyone.length, pupils, puzzlesOf });
    // The first sheet shows at once whether they can be made, and is the one that a preview wants.
    const first = layout.sheet(pupils[0]);
    const pagesOf = (pupil: Pupil): readonly Page[] => (pupil === pupils[0] ? first : layout.sheet(pupil));
    checkLength(pupils, options.puzzles, pagesOf);

    // Each pupil is two steps: their sheet, and their part of the key.
    const stepping = (some: readonly Pupil[], before: number): Iterable<Pupil> =>
      lazyMap(some, (pupil) => {
        context.platform.progress?.(before + pupil.number, 2 * everyone.length);
        return pupil;
      });
    function* sheets(some: readonly Pupil[]): Generator<Page> {
      for (const pupil of stepping(some, 0)) yield* pagesOf(pupil);
    }
    const key = (): Iterable<Page> => layout.key(stepping(pupils, everyone.length));
    function* slides(): Generator<Page> {
      for (const [pupil] of byLevel(pupils))
        yield* slidePages(context, puzzlesOf(pupil), levelName(context, pupil));
    }

    const files = options.split ? fileEach(pupils, everyone) : oneFile(pupils);
    const output = (name: string, title: MessageKey, pages: () => Iterable<Page>, on = context): Output => ({
      name,
      document: document(on, on.words.plain(title), pages),
    });
    const isReprint = pupils !== everyone;
    return {
      outputs: [
        ...files.sheets.map(({ name, pupils: some }) => {
          const own = options.split ? withNeeds(context, some[0]) : context;
          return { ...output(name, "worksheet.name", () => sheets(some), own), twoSided: options.duplex };
        }),
        output(`${files.stem}-key.pdf`, "worksheet.key.name", key),
        ...(options.slides
          ? [{ ...output(`${files.stem}-slides.pdf`, "marking.slides", slides), paper: SLIDE }]
          : []),
        ...(options.marks ? [marksFile(context, everyone, options.puzzles)] : []),
      ],
      folder: options.split ? "worksheet" : undefined,
      fillsFolder: options.split && !isReprint,
      whenReplacing: isReprint && !options.split ? replacedWarning(options) : undefined,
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
function checkLength(
  pupils: readonly Pupil[],
  puzzles: number,
  pagesOf: (pupil: Pupil) => readonly Page[],
): void {
  const mostPagesEach = 10 * puzzles;
  if (pupils.length * mostPagesEach <= MAX_PAGES) return;
  const pages = byLevel(pupils).reduce((sum, some) => sum + some.length * pagesOf(some[0]).length, 0);
  checkPageCount(pages, "count");
}
