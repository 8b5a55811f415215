// --combine: a material's documents as one, in the order in which they are handed out.

import { type Document, type Page, reuse } from "../typeset/frame/frame.ts";
import { blank } from "../typeset/frame/shapes.ts";
import type { PrintContext } from "./components/context.ts";
import { checkPageCount, document } from "./components/page.ts";
import type { Output } from "./material.ts";

interface KitDocuments {
  readonly runSheet?: Document;
  /** Each has its pages for one table, and then for the next. */
  readonly numbered: readonly Document[];
  /** The same for every table. */
  readonly handout: Document;
}

/** The run sheet, and then everything for one table after another. */
export function combinedKit(
  context: PrintContext,
  { runSheet, numbered, handout }: KitDocuments,
  tables?: number,
): Output {
  function* forTables(count: number): Generator<Page> {
    const piles = numbered.map(pileOf);
    const rules = [...handout.pages()].map((page) => (tables ? reuse(page) : page));
    for (let table = 1; table <= count; table++) {
      const items = [...piles.map((take) => take()), rules];
      const bookmarks = tables
        ? [context.words.plain("common.table-number", { table })]
        : [...numbered, handout].map(({ name }) => name);
      for (const [index, item] of items.entries()) yield* onFreshPaper(item, bookmarks[index] ?? "");
    }
  }
  const opening = runSheet ? [...onFreshPaper(runSheet.pages(), runSheet.name)] : [];
  function* pages(): Generator<Page> {
    yield* opening;
    yield* forTables(tables ?? 1);
  }
  if (tables) checkPageCount(opening.length + tables * [...forTables(1)].length, "tables");
  return combined("kit.pdf", document(context, context.words.plain("kit.name"), pages));
}

/** Each round's pairings and then its match sheets; and last, the standings. */
export function combinedTournament(
  context: PrintContext,
  [pairings, matchSheets, standings]: readonly Document[],
  rounds: number,
  tables: number,
): Output {
  function* pages(): Generator<Page> {
    const [takeRound, takeMatch] = [pairings, matchSheets].map(pileOf);
    for (let round = 1; round <= rounds; round++) {
      yield* onFreshPaper(takeRound());
      for (let table = 1; table <= tables; table++) yield* onFreshPaper(takeMatch());
    }
    yield* onFreshPaper(standings.pages(), standings.name);
  }
  checkPageCount(2 * rounds * (tables + 1), "rounds");
  return combined("tournament.pdf", document(context, context.words.plain("output.tournament"), pages));
}

const combined = (name: string, document: Document): Output => ({ name, document, twoSided: true });

/** Gives the function that takes a document's next item: its pages as far as the next bookmark. */
function pileOf(document: Document): () => Iterable<Page> {
  const pages = document.pages()[Symbol.iterator]();
  let next = pages.next();
  return function* () {
    do {
      yield next.value;
      next = pages.next();
    } while (!next.done && !next.value.bookmark);
  };
}

/** An item on whole sheets, with a blank back if need be. It keeps its own bookmark, unless it is given one. */
function* onFreshPaper(item: Iterable<Page>, bookmark?: string): Generator<Page> {
  const [first, ...rest] = item;
  yield* [{ ...first, bookmark: bookmark ?? first.bookmark }, ...rest];
  if (rest.length % 2 === 0) yield blank(first.width, first.height);
}
