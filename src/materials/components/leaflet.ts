// Text and pictures on the two sides of one sheet, or on more if they must be.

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

/** The sections of the front and of the back, with pictures at a scale. */
type Sides = (scale: number) => readonly (readonly Block[])[];

interface Leaflet {
  /** What a warning calls it. */
  readonly name: string;
  readonly sides: Sides;
  /** Every page after the first has the same height of header. */
  header(index: number, copy: number): Frame;
  /** At the foot of the front, if each side has kept to its page. */
  readonly turnOver: string;
}

/** From the largest pictures to the smallest. */
const SCALES = [2, 1.6, 1.4, 1.2, 1, 0.85, 0.7];

// In ems.
const GAP = { least: 1, most: 2.6 };
const TWO_COLUMNS = 56;

/** What a leaflet opens with: the event, and the game in a sentence. */
export function frontOpening(context: PrintContext): Block {
  const { theme, words } = context;
  return paragraph(words.rich("common.summary"), theme.lead);
}

/** Lays a leaflet out once, and gives the pages of each numbered copy. */
export function leafletPages(context: PrintContext, leaflet: Leaflet): (copy?: number) => Page[] {
  const { name, header, turnOver } = leaflet;
  const { em, largePrint } = context.theme;
  const sides = memo(leaflet.sides);
  const heads = (note?: string, copy = 1): RunningHeads => ({ header: (index) => header(index, copy), note });
  const across = !largePrint && textWidth(context) >= TWO_COLUMNS * em ? 2 : 1;

  const onOnePage = (side: number): Frame | undefined =>
    sideOnOnePage(context, textColumns(context, heads(turnOver), across, side), sides, side);
  const front = onOnePage(0);
  const back = front && onOnePage(1);
  const bodies = front && back ? [front, back] : runOn(context, textColumns(context, heads(), across), sides);
  // Large print is expected to run on.
  if (!back && !largePrint) {
    const values = { name, paper: context.paper.name, pages: bodies.length };
    context.warn(problem("common.problems.runs-on", values, { option: "paper" }));
  }
  const shared = bodies.map(reuse);
  return (copy) => pagesOf(context, heads(back && turnOver, copy), copy ? shared : bodies);
}

/** With pictures as large as allows it. */
function sideOnOnePage(
  context: PrintContext,
  columns: TextColumns,
  sides: Sides,
  side: number,
): Frame | undefined {
  for (const scale of SCALES) {
    const gap = GAP.least * context.theme.em * scale ** 1.5;
    const flow = ifRoom(() => {
      const sections = sides(scale)[side].map((section) => section(columns.width));
      return [...paginate(sections, columns.heightOf, gap)];
    });
    if (flow && flow.length <= columns.across) return ruledBodies(context, columns, flow, gap)[0];
  }
  return undefined;
}

/** Both sides as one run, though each side's pictures may have a scale of their own. */
function runOn(context: PrintContext, columns: TextColumns, sides: Sides): Frame[] {
  const gap = GAP.least * context.theme.em;
  const [fronts, backs] = [0, 1].map((side) =>
    SCALES.map((scale) => ifRoom(() => sides(scale)[side].map((section) => section(columns.width)))).filter(
      (sections) => !!sections,
    ),
  );
  const versions = fronts.flatMap((front) => backs.map((back) => [...front, ...back]));
  // Sheets count most, and then a blank last side.
  const flow = bestFlow(columns, versions, gap, (pages) => 10 * Math.ceil(pages / 2) + (pages % 2));
  if (!flow) throw new NoRoom();
  return ruledBodies(context, columns, flow, gap);
}

/** Sections have a hairline in each gap, nearer to the one that it opens. */
function ruledBodies({ theme }: PrintContext, columns: TextColumns, flow: Flow, leastGap: number): Frame[] {
  const { width } = columns;
  return bodiesOf(columns, flow, (sections, height) => {
    const gap = gapToFill(sections, height, leastGap, GAP.most * theme.em);
    const divider = within(rule(width), { width, height: gap }, 0, 0.6);
    return stack(sections.flatMap((section, index) => (index > 0 ? [divider, section] : [section])))(width);
  });
}
