// How one sheet's rows fall onto pages, and how large their grids can be.

import { problem } from "../../problem/problem.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { fitsIn, mm } from "../../typeset/frame/units.ts";
import { NoRoom } from "../../typeset/layout/blocks.ts";
import { paginate } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "../components/context.ts";
import { GAP, leastPitch, type Stretchy } from "./cells.ts";
import type { Row } from "./rows.ts";

/** In ems: the most generous pitch, and the least for a sheet that needs several pages anyway. */
const GENEROUS = 4.8;
const UNHURRIED = 2.3;

/** Large print takes as many pages as this pitch needs. */
const LARGE_PITCH = mm(19);

/** Each pitch that is tried is this much of the last. */
const STEP = 0.96;

type HeightOf = (page: number) => number;

/** What goes on each page. Grids are as large as they can be at no cost in pages. */
export function fitRows(context: PrintContext, rows: readonly Row[], heightOf: HeightOf): Frame[][] {
  const { em, largePrint } = context.theme;
  const least = leastPitch(context);
  const largest = (fits: (pitch: number) => boolean): number => {
    let pitch = GENEROUS * em;
    while (pitch > least && !fits(pitch)) pitch *= STEP;
    return Math.max(pitch, least);
  };
  const pagesAt = (pitch: number): Stretchy[][] => pagesOf(context, rows, pitch, heightOf);

  const fewest = pagesAt(least).length;
  const isOneSheet = fewest <= 2 && !largePrint;
  const count = isOneSheet ? fewest : pagesAt(largePrint ? LARGE_PITCH : UNHURRIED * em).length;
  return pagesAt(largest((pitch) => pagesAt(pitch).length <= count)).map((parts, page) => {
    const pitch = largest((each) => fitsIn(heightAt(parts, each, GAP * em), heightOf(page)));
    return parts.map((part) => part.draw(pitch));
  });
}

const fixed = (frame: Frame): Stretchy => ({ heightAt: () => frame.height, draw: () => frame });

const heightAt = (parts: readonly Stretchy[], pitch: number, gap: number): number =>
  parts.reduce((sum, part) => sum + part.heightAt(pitch) + gap, -gap);

/** Fills each page in turn, and never leaves a puzzle on a page without its instruction. */
function pagesOf(
  context: PrintContext,
  rows: readonly Row[],
  pitch: number,
  heightOf: HeightOf,
): Stretchy[][] {
  const { em, largePrint } = context.theme;
  const least = leastPitch(context);
  const pages: Stretchy[][] = [[]];
  const add = (parts: readonly Stretchy[], at: number): boolean => {
    const page = pages[pages.length - 1];
    const fits = fitsIn(heightAt(page.concat(parts), at, GAP * em), heightOf(pages.length - 1));
    if (fits) page.push(...parts);
    return fits;
  };
  // Alone on a page, a row may have smaller grids than the rest.
  const tight = largePrint ? Math.max(least, 0.8 * LARGE_PITCH) : least;

  for (const row of rows) {
    const parts = row.above ? [fixed(row.above), row] : [row];
    if (add(parts, pitch)) continue;
    if (pages[pages.length - 1].length > 0) pages.push([]);
    if (row.above) {
      if (add(parts, tight)) continue;
      const start = pages.length - 1;
      const alone = [...paginate([row.above], (page) => heightOf(start + page), 0)];
      pages.splice(start, 1, ...alone.map((frames) => frames.map(fixed)), []);
    }
    const openings = [...(row.reminders?.() ?? []).map((frame) => [fixed(frame), row]), [row]];
    if (!openings.some((opening) => add(opening, least))) throw tooTall();
  }
  return pages;
}

const tooTall = (): NoRoom => new NoRoom(problem("marking.problems.too-tall", {}, { option: "paper" }));
