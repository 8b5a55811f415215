// A refusal for want of room names a remedy only after trying it.

import { asCause, type Phrase, phrase, problem } from "../../problem/problem.ts";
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
  const [first, second] = [fewerGrids(error), found && changeOfPaper(found, tried)];
  const remedy = first && second ? phrase("common.problems.either", { first, second }) : (first ?? second);
  return instead(error, remedy ?? phrase("common.problems.shorter-text", {}));
}

export const fewerGrids = ({ perPage }: NoRoom): Phrase | undefined =>
  perPage ? phrase("common.problems.per-page", { count: perPage }) : undefined;

/** The same refusal with another remedy. */
export function instead({ problems: [first], perPage }: NoRoom, remedy: Phrase): NoRoom {
  const values = { cause: asCause(first), remedy };
  return new NoRoom(problem("common.problems.try-instead", values, { option: first.option }), perPage);
}

function changeOfPaper(found: Paper, tried: Paper): Phrase {
  const { name } = found.upright ?? found;
  const values = { paper: name, typed: name.toLowerCase() };
  if (!found.upright === !tried.upright) return phrase("common.problems.other-paper", values);
  return phrase(found.upright ? "common.problems.paper-sideways" : "common.problems.paper-upright", values);
}
