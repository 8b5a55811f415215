// Lays out the sheets and the key of one run.

import { memo } from "../../basics/memo.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import { NoRoom } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import { masthead } from "../components/masthead.ts";
import { enlarged, numberedPages } from "../components/page.ts";
import { withRemedy } from "../components/remedy.ts";
import { seedNote } from "../seed.ts";
import { fullAnswers } from "./key.ts";
import { answerTable } from "./key-table.ts";
import { withNeeds } from "./needs.ts";
import type { WorksheetOptions } from "./options.ts";
import type { Pupil } from "./pupils.ts";
import { sheetPages } from "./sheet.ts";

export interface Run extends WorksheetOptions {
  readonly seed: string;
  /** The highest sheet number. */
  readonly sheets: number;
  readonly pupils: readonly Pupil[];
  puzzlesOf(pupil: Pupil): readonly Puzzle[];
}

export interface Layout {
  sheet(pupil: Pupil): readonly Page[];
  key(pupils: Iterable<Pupil>): Iterable<Page>;
}

/** Other paper is tried on this many pupils: any class, and not all of a school. */
const MAX_TRIED = 40;

/** Wherever a page turns out to have no room, the error names paper on which the whole run has. */
export function layoutOf(context: PrintContext, run: Run): Layout {
  const layout = layoutOn(context, run);
  function* remedied(pages: () => Iterable<Page>): Generator<Page> {
    try {
      yield* pages();
    } catch (error) {
      if (error instanceof NoRoom)
        withRemedy(context, (on) => rehearse(layoutOn(on, run), run.pupils.slice(0, MAX_TRIED)));
      throw error;
    }
  }
  return {
    sheet: (pupil) => [...remedied(() => layout.sheet(pupil))],
    key: (pupils) => remedied(() => layout.key(pupils)),
  };
}

/** Lays out every page, and so leaves no document to try. */
function rehearse({ sheet, key }: Layout, pupils: readonly Pupil[]): [] {
  for (const pupil of pupils) sheet(pupil);
  Array.from(key(pupils));
  return [];
}

function layoutOn(given: PrintContext, run: Run): Layout {
  const context = enlarged(given);
  const isTable = run.key === "table";
  const drawFor = memo(
    (pupil: Pupil) => sheetPages(enlarged(withNeeds(given, pupil)), { ...run, coordinates: isTable }),
    ({ words, largePrint }) => `${words?.language} ${largePrint}`,
  );
  return {
    sheet: (pupil) =>
      drawFor(pupil)(pupil, run.puzzlesOf(pupil)).map((page) => ({
        language: pupil.words?.language,
        ...page,
      })),
    key(pupils) {
      const answers = { ...run, pupils, pupilCount: run.pupils.length, showLevels: !run.types };
      const facts = context.words.plain("worksheet.key.name");
      const header = masthead(context, { facts, hostLabel: "marking.teacher" });
      const { room, pagesOf } = numberedPages(context, header, seedNote(context, run.seed));
      return pagesOf((isTable ? answerTable : fullAnswers)(context, answers, room));
    },
  };
}
