// Ways through a document that hold only one page at a time.
import { pause } from "../basics/pause.ts";
import type { Document, Page } from "../typeset/frame/frame.ts";

/** Enough work between pauses that they cost nothing, and little enough that Ctrl-C is noticed. */
const PAGES_PER_TURN = 100;

/** Lays out every page, and paints none. */
export async function countPages(document: Document, onPage?: (page: Page) => void): Promise<number> {
  let count = 0;
  for (const page of document.pages()) {
    onPage?.(page);
    if (++count % PAGES_PER_TURN === 0) await pause();
  }
  return count;
}

/** Gives any page by its index. Taken in order, each is laid out once. */
export function pageCursor(document: Document): (index: number) => Page {
  let pages: Iterator<Page> | undefined;
  let page: Page;
  let reached = -1;
  return (index) => {
    if (!pages || index < reached) [pages, reached] = [document.pages()[Symbol.iterator](), -1];
    for (; reached < index; reached++) page = pages.next().value;
    return page;
  };
}
