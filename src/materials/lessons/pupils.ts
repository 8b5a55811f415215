// A lesson's sheets for a class: each in its pupil's language and size of print.

import { memo } from "../../basics/memo.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import type { PrintContext } from "../components/context.ts";
import { checkPageCount, enlarged, wholeSheets } from "../components/page.ts";
import { printableName } from "../components/unprintable.ts";
import { type Needs, withNeeds } from "../components/with-needs.ts";
import { peopleOf, type RosterChoice } from "../people.ts";
import { furtherColumns, type NeedsColumns } from "../worksheet/marks.ts";
import { needsReader } from "../worksheet/needs.ts";
import type { Lesson, SheetKind } from "./lesson.ts";
import { sheetFor } from "./sheet.ts";

export interface Pupil extends Needs {
  readonly name: string;
}

/** The people on the roster, if one is given. */
export async function pupilsOf(
  context: PrintContext,
  options: RosterChoice & NeedsColumns,
): Promise<Pupil[] | undefined> {
  const people = await peopleOf(context, options, { levels: false, further: furtherColumns(options) });
  if (!people) return undefined;
  const needsOf = await needsReader(context, options);
  return people.map((person) => ({ name: person.name, ...needsOf(person) }));
}

/**
 * With a roster, everyone gets the class's sheet under their name. The teacher decides on the day who gets support or
 * stretch, so those have no name, and come once in each language and size that the class needs.
 */
export function classSheets(
  context: PrintContext,
  lesson: Lesson,
  kind: SheetKind,
  pupils?: readonly Pupil[],
): () => Iterable<Page> {
  const versionOf = memo(
    (needs: Needs) => {
      const own = enlarged(withNeeds(context, needs));
      const sheet = sheetFor(own, lesson, kind);
      const pagesFor = (name?: string): Page[] =>
        sheet(name).map((page) => ({ ...page, language: own.words.language }));
      return { own, pagesFor, unnamed: pagesFor() };
    },
    ({ words = context.words, largePrint }) => `${words.language} ${largePrint || context.theme.largePrint}`,
  );
  // Every version is laid out now, so that one that does not fit is refused before any file is begun.
  const versions = (pupils ?? [{}]).map((needs) => versionOf(needs));
  if (!pupils || kind !== "sheet") return () => [...new Set(versions)].flatMap(({ unnamed }) => unnamed);

  checkPageCount(
    versions.reduce((sum, { own, unnamed }) => sum + wholeSheets(own, unnamed).length, 0),
    "roster",
  );
  return function* () {
    for (const [index, { name }] of pupils.entries()) {
      const { own, pagesFor } = versions[index];
      const [first, ...rest] = wholeSheets(own, pagesFor(printableName(own, name)));
      yield* [{ ...first, bookmark: name }, ...rest];
    }
  };
}
