// Text and pictures on one or both sides of a sheet, or on more if they must be.

import { memo } from "../../basics/memo.ts";
import { problem } from "../../problem/problem.ts";
import { type Frame, type Page, reuse } from "../../typeset/frame/frame.ts";
import { rule } from "../../typeset/frame/shapes.ts";
import { type Block, ifRoom, NoRoom, stack, within } from "../../typeset/layout/blocks.ts";
import { gapToFill, paginate } from "../../typeset/layout/paginate.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "./context.ts";
import {
  bestFlow,
  bodiesOf,
  type Flow,
  pagesOf,
  type RunningHeads,
  type TextColumns,
  textColumns,
} from "./flow.ts";
import { textWidth } from "./page.ts";

/** The sections of the front and of any back, with pictures at a scale. */
type Sides = (scale: number) => readonly (readonly Block[])[];

interface Leaflet {
  readonly name: string;
  /** Ways to set it, from the roomiest to the tightest. Each side takes the first that fits its page. */
  readonly editions: readonly Sides[];
  /** If the sides must run on, the first edition that keeps to so many pages is printed, or else the roomiest. */
  readonly mostPages?: number;
  /** Every page after the first has the same height of header. */
  header(index: number, copy: number): Frame;
  /** At the foot of the front, if each side has kept to its page. */
  readonly turnOver?: string;
}

/** From the smallest pictures to the largest. */
const SCALES = [0.7, 0.85, 1, 1.2, 1.4, 1.6, 2];

// In ems.
const GAP = { least: 1, most: 2.6 };
const TWO_COLUMNS = 56;
/** Spare room goes here first, so that the footer does not read as a last line of the text. */
const AIR_AT_FOOT = 0.8;

/** What a leaflet opens with: the game in a sentence. */
export const frontOpening = ({ theme, words }: PrintContext): Block =>
  paragraph(words.rich("common.summary"), theme.lead);

/** Lays a leaflet out once, and gives the pages of each numbered copy. */
export function leafletPages(context: PrintContext, leaflet: Leaflet): (copy?: number) => Page[] {
  const { name, header, turnOver, mostPages } = leaflet;
  const { em, largePrint } = context.theme;
  const editions = leaflet.editions.map((sides) => memo(sides));
  const heads = (note?: string, copy = 1): RunningHeads => ({ header: (index) => header(index, copy), note });
  const across = !largePrint && textWidth(context) >= TWO_COLUMNS * em ? 2 : 1;

  const sideCount = editions[0](1).length;
  const fitted: Frame[] = [];
  for (let side = 0; side < sideCount; side++) {
    const body = sideOnOnePage(context, textColumns(context, heads(turnOver), across, side), editions, side);
    if (!body) break;
    fitted.push(body);
  }
  const fits = fitted.length === sideCount;
  const bodies = fits ? fitted : runOn(context, textColumns(context, heads(), across), editions, mostPages);
  // Large print is expected to run on.
  if (!fits && !largePrint) {
    const values = { paper: context.paper.name, name, pages: bodies.length };
    context.warn(problem("common.problems.runs-on", values, { option: "paper" }));
  }
  const shared = bodies.map(reuse);
  return (copy) => pagesOf(context, heads(fits ? turnOver : undefined, copy), copy ? shared : bodies);
}

/** In the roomiest edition that fits, with pictures as large as it allows. */
function sideOnOnePage(
  context: PrintContext,
  columns: TextColumns,
  editions: readonly Sides[],
  side: number,
): Frame | undefined {
  function attempt(sides: Sides, scale: number): Frame | undefined {
    const gap = GAP.least * context.theme.em * scale ** 1.5;
    const flow = ifRoom(() => {
      const sections = sides(scale)[side].map((section) => section(columns.width));
      return [...paginate(sections, columns.heightOf, gap)];
    });
    return flow && flow.length <= columns.across ? ruledBodies(context, columns, flow, gap)[0] : undefined;
  }
  for (const sides of editions) {
    let best: Frame | undefined;
    for (const scale of SCALES) {
      const body = attempt(sides, scale);
      if (!body) break;
      best = body;
    }
    if (best) return best;
  }
  return undefined;
}

function runOn(
  context: PrintContext,
  columns: TextColumns,
  editions: readonly Sides[],
  mostPages = 0,
): Frame[] {
  const gap = GAP.least * context.theme.em;
  let roomiest: Flow | undefined;
  for (const sides of editions) {
    const flow = flowOf(columns, sides, gap);
    if (flow && flow.length <= mostPages * columns.across) return ruledBodies(context, columns, flow, gap);
    roomiest ??= flow;
  }
  if (!roomiest) throw new NoRoom();
  return ruledBodies(context, columns, roomiest, gap);
}

/** The sides as one run, though each side's pictures may have a scale of their own. */
function flowOf(columns: TextColumns, sides: Sides, gap: number): Flow | undefined {
  const [fronts, backs] = sides(1).map((_, side) => {
    const scaled = SCALES.map((scale) =>
      ifRoom(() => sides(scale)[side].map((section) => section(columns.width))),
    ).filter((sections) => !!sections);
    // Larger pictures are no gain if they cut in two what belongs on one page.
    const whole = scaled.filter((sections) =>
      sections.every(({ together, height }) => !together || height <= columns.heightOf(columns.across)),
    );
    return whole.length > 0 ? whole : scaled;
  });
  if (!backs) return bestFlow(columns, fronts, gap);
  const versions = fronts.flatMap((front) => backs.map((back) => [...front, ...back]));
  // Fewer sheets are best. Of two flows on as many sheets, the one with no blank last side wins.
  return bestFlow(columns, versions, gap, (pages) => 10 * Math.ceil(pages / 2) + (pages % 2));
}

/** Sections have a hairline in each gap, nearer to the one that it opens. */
function ruledBodies({ theme }: PrintContext, columns: TextColumns, flow: Flow, leastGap: number): Frame[] {
  const { width } = columns;
  return bodiesOf(columns, flow, (sections, height) => {
    const gap = gapToFill(sections, height - AIR_AT_FOOT * theme.em, leastGap, GAP.most * theme.em);
    const divider = within(rule(width), { width, height: gap }, 0, 0.6);
    return stack(sections.flatMap((section, index) => (index > 0 ? [divider, section] : [section])))(width);
  });
}
