// Text and pictures on the two sides of one sheet, or on more if they must be.
import type { Frame, Page } from "../../drawing/frame.ts";
import { rule } from "../../drawing/shapes.ts";
import { type Block, batches, inline, stack, within } from "../../layout/blocks.ts";
import { gapToFill, paginate } from "../../layout/paginate.ts";
import type { Press } from "./material.ts";
import { bodySize, type Furniture, page, textWidth } from "./page.ts";

export interface Leaflet {
  /** The sections of the front and of the back, with pictures at a scale. */
  sides(scale: number): readonly (readonly Block[])[];
  /** It must be as tall for any count of pages. */
  furniture(index: number, count: number): Furniture;
}

/** From the largest pictures to the smallest. */
const SCALES = [1.6, 1.4, 1.2, 1, 0.85, 0.7];

// In ems.
const GAP = { least: 1, most: 2.6 };
const COLUMN_GAP = 2;
const TWO_COLUMNS = 56;

/** The body of each page. Each side gets a page of its own, with pictures as large as allows it. */
export function layOutLeaflet(press: Press, { sides, furniture }: Leaflet): Frame[] {
  const { em, largePrint } = press.theme;
  const across = !largePrint && textWidth(press) >= TWO_COLUMNS * em ? 2 : 1;
  const width = (textWidth(press) - (across - 1) * COLUMN_GAP * em) / across;
  const heights = [0, 1].map((index) => bodySize(press, furniture(index, 99)).height);

  /** Sections from the top of page `first` on, as the bodies of as many pages as they take. */
  const flow = (sections: readonly Block[], first: number, gap: number): Frame[] => {
    const heightOf = (column: number): number => heights[Math.min(1, first + Math.floor(column / across))];
    const frames = sections.map((section) => section(width));
    const filled = [...paginate(frames, heightOf, gap)].map((column, index) =>
      ruled(column, gapToFill(column, heightOf(index), gap, GAP.most * em), width),
    );
    return batches(filled, across).map((some) => inline(some, COLUMN_GAP * em));
  };

  const onOnePage = (side: number): Frame | undefined => {
    for (const scale of SCALES) {
      const bodies = flow(sides(scale)[side], side, GAP.least * em * scale ** 1.5);
      if (bodies.length === 1) return bodies[0];
    }
    return undefined;
  };

  const front = onOnePage(0);
  const back = front && onOnePage(1);
  if (front && back) return [front, back];
  // Otherwise it all runs on, with the largest pictures that cost no further page.
  const runs = SCALES.filter((scale) => scale <= 1).map((scale) =>
    flow(sides(scale).flat(), 0, 1.3 * GAP.least * em),
  );
  return runs.reduce((best, run) => (run.length < best.length ? run : best));
}

/** Sections with a hairline in each gap, nearer to the one that it opens. */
function ruled(sections: readonly Frame[], gap: number, width: number): Frame {
  const divider = within(rule(width), { width, height: gap }, 0, 0.6);
  return stack(sections.flatMap((section, index) => (index > 0 ? [divider, section] : [section])))(width);
}

export const leafletPages = (
  press: Press,
  bodies: readonly Frame[],
  furniture: Leaflet["furniture"],
  bookmark?: string,
): Page[] =>
  bodies.map((body, index) =>
    page(press, furniture(index, bodies.length), body, index === 0 ? bookmark : undefined),
  );

/** Large print is expected to run on; anything else that does is worth a word. */
export function warnIfLong({ theme, paper, warn }: Press, what: string, pages: number): void {
  if (pages > 2 && !theme.largePrint)
    warn(`${what} takes ${pages} pages on ${paper.name}, so it needs more than one sheet of paper.`);
}
