// The documents of a set of sheets. Their pages are laid out as they are asked for.

import { lazyMap } from "../../basics/lazy.ts";
import { memo } from "../../basics/memo.ts";
import { asCause, problem, quote } from "../../problem/problem.ts";
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { NoRoom } from "../../typeset/layout/blocks.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import type { PrintContext } from "../components/context.ts";
import { masthead } from "../components/masthead.ts";
import { document, enlarged, numberedPages, wholeSheets } from "../components/page.ts";
import { withRemedy } from "../components/remedy.ts";
import { withNeeds } from "../components/with-needs.ts";
import { hintPages } from "./hints.ts";
import { fullAnswers } from "./key.ts";
import { answerTable } from "./key-table.ts";
import { levelName } from "./labels.ts";
import { type SheetContext, withSecond } from "./languages.ts";
import type { Draw } from "./pupil-pages.ts";
import { sheetPages } from "./sheet.ts";
import { byLevel, type Pupil, type SheetSet } from "./sheet-set.ts";
import { slidePages } from "./slides.ts";

export interface Documents {
  readonly sheets: Document;
  /** One pupil's sheet as a file of its own, in their language. */
  sheetOf(pupil: Pupil): Document;
  readonly hints: Document;
  readonly key: Document;
  /** Each level's first set of puzzles, on 16:9 pages. */
  readonly slides: Document;
}

/** Other paper is tried on this many pupils: any class, and not all of a school. */
const MAX_TRIED = 40;

/** Throws at once if the first pupil's sheet cannot be made. */
export function documentsOf(context: PrintContext, set: SheetSet): Documents {
  const layout = layoutOn(context, set);
  const { pupils } = set;

  /** If a page has no room, the refusal names a paper on which the class's pages would fit. */
  function* remedied(pages: () => Iterable<Page>, culprits: readonly Pupil[] = []): Generator<Page> {
    try {
      yield* pages();
    } catch (error) {
      const tried = [...culprits, ...pupils.slice(0, MAX_TRIED)];
      if (error instanceof NoRoom) withRemedy(context, (on) => rehearse(layoutOn(on, set), tried));
      throw error;
    }
  }

  /** Each pupil is two steps of progress: their sheet, and their part of the key. */
  const counted = (some: readonly Pupil[], before: number): Iterable<Pupil> =>
    lazyMap(some, (pupil) => {
      context.platform.progress?.(before + pupil.number, 2 * set.highest);
      return pupil;
    });

  const pagesOf = (pupil: Pupil): Page[] => [...remedied(() => layout.sheet(pupil), [pupil])];
  const first = pagesOf(pupils[0]);
  function* sheets(some: readonly Pupil[]): Generator<Page> {
    for (const pupil of counted(some, 0)) yield* pupil === pupils[0] ? first : pagesOf(pupil);
  }
  function* hints(): Generator<Page> {
    for (const pupil of pupils) yield* remedied(() => layout.hints(pupil), [pupil]);
  }
  function* slides(): Generator<Page> {
    for (const [pupil] of byLevel(pupils))
      yield* slidePages(context, set.puzzlesOf(pupil), levelName(context, pupil));
  }

  const named = (title: MessageKey, pages: Document["pages"], on = context): Document =>
    document(on, on.words.plain(title), pages);
  return {
    sheets: named("worksheet.name", () => sheets(pupils)),
    sheetOf: (pupil) => named("worksheet.name", () => sheets([pupil]), withNeeds(context, pupil)),
    hints: named("worksheet.hints.name", hints),
    key: named("worksheet.key.name", () => remedied(() => layout.key(counted(pupils, set.highest)))),
    slides: named("marking.slides", slides),
  };
}

interface Layout {
  readonly sheet: Draw;
  readonly hints: Draw;
  key(pupils: Iterable<Pupil>): Iterable<Page>;
}

/** Lays out these pupils' pages, only to see whether they fit. */
function rehearse({ sheet, hints, key }: Layout, pupils: readonly Pupil[]): [] {
  for (const pupil of pupils) for (const draw of [sheet, hints]) draw(pupil);
  Array.from(key(pupils));
  return [];
}

function layoutOn(given: PrintContext, set: SheetSet): Layout {
  const context = enlarged(given);
  /** Draws for each pupil in their own language and size of print. */
  function perPupil(drawIn: (context: SheetContext, set: SheetSet) => Draw): Draw {
    const drawFor = memo(
      (pupil: Pupil) => {
        const own = enlarged(withNeeds(given, pupil));
        return drawIn(set.bilingual ? withSecond(own, given.words) : own, set);
      },
      ({ words, largePrint }) => `${words?.language} ${largePrint}`,
    );
    return (pupil) => {
      const pages = naming(pupil, () => drawFor(pupil)(pupil));
      const whole = set.duplex ? wholeSheets(context, pages) : pages;
      return whole.map((page) => ({ language: pupil.words?.language, ...page }));
    };
  }
  return {
    sheet: perPupil(sheetPages),
    hints: perPupil(hintPages),
    key(pupils) {
      const facts = context.words.plain("worksheet.key.name");
      const header = masthead(context, { facts, hostLabel: "marking.teacher" });
      const { room, pagesOf } = numberedPages(context, header, set.note(context));
      return pagesOf((set.key === "table" ? answerTable : fullAnswers)(context, set, pupils, room));
    },
  };
}

/** One pupil's level, language or large print can be all that stops a class, so the refusal says whose. */
function naming({ name }: Pupil, layOut: () => readonly Page[]): readonly Page[] {
  try {
    return layOut();
  } catch (error) {
    if (!name || !(error instanceof NoRoom)) throw error;
    const [cause] = error.problems;
    const values = { name: quote(name), cause: asCause(cause) };
    throw new NoRoom(problem("marking.problems.no-room-for", values, { option: cause.option }));
  }
}
