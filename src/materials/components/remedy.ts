// A refusal for want of room names a remedy only after trying it.

import { type Document, pageAt } from "../../typeset/frame/frame.ts";
import { landscape, PAPERS, type Paper } from "../../typeset/frame/paper.ts";
import { ifRoom, NoRoom } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "./context.ts";
import { onPaper } from "./page.ts";

const A_SERIES = ["a6", "a5", "a4", "a3", "a2", "a1", "a0"];

/** Lays documents out as far as their first pages. If they do not fit, the error names paper on which they do. */
export function withRemedy<Documents extends readonly Document[]>(
  context: PrintContext,
  layOut: (context: PrintContext) => Documents,
): Documents {
  const attempt = (on: PrintContext): Documents => {
    const documents = layOut(on);
    for (const document of documents) pageAt(document, 0);
    return documents;
  };
  try {
    return attempt(context);
  } catch (error) {
    if (!(error instanceof NoRoom)) throw error;
    const quiet = { ...context, warn() {} };
    const found = otherPapers(context.paper).find((paper) => ifRoom(() => attempt(onPaper(quiet, paper))));
    throw remedied(error, context.paper, found);
  }
}

/** From the smallest that is no smaller: each the same way up, and then turned. */
function otherPapers({ width, height, upright }: Paper): Paper[] {
  return A_SERIES.map((name) => PAPERS[name])
    .filter((paper) => paper.width * paper.height >= width * height)
    .flatMap((paper) => (upright ? [landscape(paper), paper] : [paper, landscape(paper)]));
}

function remedied(error: NoRoom, tried: Paper, found?: Paper): NoRoom {
  const perPage = error.values?.perPage;
  const remedies = [perPage && `--per-page ${perPage}`, found && flagsFor(found, tried)].filter(Boolean);
  const hint = `try ${remedies.join(", or ") || "shorter text"}.`;
  if (perPage || !found) return new NoRoom(error.message, hint, error);
  const key = found.upright ? "common.problems.needs-landscape" : "common.problems.needs-paper";
  const values = { paper: (found.upright ?? found).name };
  return new NoRoom(error.message, hint, { option: error.option, key, values });
}

/** What to change on a command line that chose `tried`. */
function flagsFor(paper: Paper, tried: Paper): string {
  const flag = `--paper ${(paper.upright ?? paper).name.toLowerCase()}`;
  if (!paper.upright === !tried.upright) return flag;
  return paper.upright ? `${flag} --landscape` : `${flag} without --landscape`;
}
