// Several pages on each side of a sheet, placed so that the cut piles stack in sequence.

import { refusal } from "../problem/refusal.ts";
import { type Document, type Mark, type Page, place } from "../typeset/frame/frame.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import { BLACK, HAIRLINE } from "../typeset/frame/theme.ts";
import { cellCorner, type Tiling } from "../typeset/frame/tiling.ts";
import { mm, type Point, type Size } from "../typeset/frame/units.ts";
import { pageCursor } from "./pages.ts";

export interface Cutting extends Tiling {
  readonly cell: Paper;
}

/** A piece may be no smaller than the smallest paper. */
const SHORTEST_SIDE = mm(70);

/** The marks start where every printer can reach, and lie in the margins of the pages that they part. */
const CUT_MARK = { inset: mm(15), length: mm(8) };

/** How a sheet is cut into `up` pieces. For halves it is turned first, so that they keep its shape. */
export function cuttingOf(paper: Paper, up: number): Cutting {
  if (up === 1) return { columns: 1, rows: 1, gap: 0, cell: paper };
  const { name, width, height } = paper;
  const [columns, rows] = up === 4 ? [2, 2] : width > height ? [1, 2] : [2, 1];
  const [across, down] = up === 4 ? [width, height] : [height, width];
  const piece = {
    name: `${up === 4 ? "a quarter" : "half"} of ${name}`,
    width: across / columns,
    height: down / rows,
  };
  if (Math.min(piece.width, piece.height) >= SHORTEST_SIDE) return { columns, rows, gap: 0, cell: piece };
  throw refusal("output.problems.small-pieces", { paper: name, up }, { option: "up" });
}

export const sheetOf = ({ columns, rows, cell }: Tiling): Size => ({
  width: columns * cell.width,
  height: rows * cell.height,
});

/**
 * A document of `count` pages, with `sides` of them on each piece. Each place on the sheet takes its own run of
 * pages, and walks the document for itself, so memory holds one page a place.
 */
export function impose(document: Document, count: number, sides: number, cutting: Tiling): Document {
  const { columns, rows } = cutting;
  const places = columns * rows;
  const pieces = Math.ceil(count / sides);
  const sheets = Math.ceil(pieces / places);
  const copies = sheets === 1 && isOneItem(document) ? Math.floor(places / pieces) : 1;
  const [size, marks] = [sheetOf(cutting), cutMarks(cutting)];

  function* pages(): Generator<Page> {
    const piles = Array.from({ length: places }, () => pageCursor(document));
    for (let sheet = 0; sheet < sheets; sheet++) {
      for (let side = 0; side < sides; side++) {
        const placed = piles.flatMap((pageAt, pile) => {
          const piece = pile * sheets + sheet;
          const index = (piece % pieces) * sides + side;
          if (piece >= copies * pieces || index >= count) return [];
          const page = piece < pieces ? pageAt(index) : spareCopy(pageAt(index));
          const { x, y } = cellCorner(cutting, pile);
          // A sheet turns like a page of a book, so left and right change places on its back.
          return place(page, side === 0 ? x : size.width - page.width - x, y);
        });
        yield { ...size, marks: [...placed, ...marks] };
      }
    }
  }
  return { ...document, pages };
}

/** Only a single item is repeated to fill a sheet. A later bookmark starts another table's or pupil's pages. */
const isOneItem = (document: Document): boolean =>
  [...document.pages()].every((page, index) => index === 0 || !page.bookmark);

/** A repeated page has no bookmark, and a screen reader passes over it. */
const spareCopy = (page: Page): Page => ({ ...page, bookmark: undefined, reused: true });

/** A short line at both ends of each cut, and one in the middle, where the second cut of four will start. */
function cutMarks(cutting: Tiling): Mark[] {
  const { inset, length } = CUT_MARK;
  const { width, height } = sheetOf(cutting);
  const along = (extent: number, at: (distance: number) => Point): Mark[] =>
    [inset, (extent - length) / 2, extent - inset - length].map((start) => ({
      kind: "stroke",
      from: at(start),
      to: at(start + length),
      weight: HAIRLINE,
      colour: BLACK,
    }));
  return [
    ...(cutting.columns > 1 ? along(height, (y) => ({ x: width / 2, y })) : []),
    ...(cutting.rows > 1 ? along(width, (x) => ({ x, y: height / 2 })) : []),
  ];
}
