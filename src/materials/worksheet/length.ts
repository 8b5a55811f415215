// Refuses a run that is too long, before any of it is written.

import { type Document, MAX_PAGES } from "../../typeset/frame/frame.ts";
import type { PrintContext } from "../components/context.ts";
import { checkPageCount } from "../components/page.ts";
import { documentsOf } from "./documents.ts";
import { byLevel, type SheetSet } from "./sheet-set.ts";

/** No puzzle takes more pages than this, on its sheet or in the key. */
const MOST_PAGES_A_PUZZLE = 10;

/** A level's pages are judged from so many pupils. */
const SAMPLE = 12;

/** Estimates the pages from a sample, unless the run is too short to come near the limit. */
export function checkLength(context: PrintContext, set: SheetSet): void {
  if (set.pupils.length * set.puzzles * MOST_PAGES_A_PUZZLE <= MAX_PAGES) return;
  const quiet = { ...context, platform: { ...context.platform, progress: undefined } };
  const pages = { sheets: 0, key: 0 };
  for (const level of byLevel(set.pupils)) {
    const pupils = level.slice(0, SAMPLE);
    const { sheets, key } = documentsOf(quiet, { ...set, pupils });
    const forAll = (sample: Document): number => ([...sample.pages()].length * level.length) / pupils.length;
    pages.sheets += forAll(sheets);
    if (!set.same) pages.key += forAll(key);
  }
  checkPageCount(Math.round(pages.sheets), "count");
  checkPageCount(Math.round(pages.key), "key");
}
