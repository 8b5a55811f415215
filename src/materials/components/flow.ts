// How the sections of a leaflet or a lesson are shared among columns and pages.
import type { Frame, Page } from "../../typeset/frame/frame.ts";
import { batches, ifRoom, inline } from "../../typeset/layout/blocks.ts";
import { paginate } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "./context.ts";
import { bodySize, footer, type HeaderFooter, page, pageNumber, textWidth } from "./page.ts";

/** In ems. */
const COLUMN_GAP = 1.8;

/** How full columns are allowed to be. Holding early ones back leaves more for the last. */
const FILLS = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55];

/** How much of a column may stay empty before a section is cut to fill it. */
const SPARES = [0.4, 0.1];

/** Cutting a section is as bad as leaving a third of a column empty. */
const CUT_COST = 1 / 3 ** 4;

/** Cutting one that belongs together is worse than any empty room, though not worth more paper. */
const TEAR_COST = 10;

/** What stands above and below the columns, besides a page count such as "1 of 2". */
export interface RunningHeads {
  /** Every page after the first has the same height of header. */
  header(index: number): Frame;
  /** At the foot of the first page. */
  readonly note?: string;
}

export interface TextColumns {
  /** How many a page has. */
  readonly across: number;
  readonly width: number;
  readonly gap: number;
  heightOf(column: number): number;
}

/** The sections in each column, from the first to the last. */
export type Flow = readonly Frame[][];

const around = (
  context: PrintContext,
  { header, note = "" }: RunningHeads,
  index: number,
  count: number,
): HeaderFooter => ({
  header: header(index),
  footer: footer(context, index === 0 ? note : "", pageNumber(context, index, count)),
});

/** The columns of the pages from `firstPage` on. */
export function textColumns(
  context: PrintContext,
  heads: RunningHeads,
  across: number,
  firstPage = 0,
): TextColumns {
  // The footer is measured with the longest page count that it could have.
  const [first, later] = [firstPage, 1].map(
    (index) => bodySize(context, around(context, heads, index, 99)).height,
  );
  const gap = COLUMN_GAP * context.theme.em;
  const width = (textWidth(context) - (across - 1) * gap) / across;
  return { across, width, gap, heightOf: (column) => (column < across ? first : later) };
}

/**
 * The best flow of any one version of the sections, if any fits: on the least paper, and then with its columns as
 * evenly full as can be. `paperFor` says how much paper a number of pages counts as.
 */
export function bestFlow(
  columns: TextColumns,
  versions: readonly (readonly Frame[])[],
  gap: number,
  paperFor = (pages: number) => pages,
): Flow | undefined {
  let best: { flow: Flow; cost: number } | undefined;
  for (const sections of versions) {
    for (const flow of flowsOf(columns, sections, gap)) {
      const pages = Math.ceil(flow.length / columns.across);
      const cuts = flow.flat().length - sections.length;
      const tears = countTogether(flow.flat()) - countTogether(sections);
      const cost =
        100 * paperFor(pages) + TEAR_COST * tears + CUT_COST * cuts + emptiness(columns, flow, pages);
      if (!best || cost < best.cost) best = { flow, cost };
    }
  }
  return best?.flow;
}

const countTogether = (sections: readonly Frame[]): number =>
  sections.filter(({ together }) => together).length;

function flowsOf({ heightOf }: TextColumns, sections: readonly Frame[], gap: number): Flow[] {
  return FILLS.flatMap((fill) =>
    SPARES.map((spare) =>
      ifRoom(() => [...paginate(sections, (column) => fill * heightOf(column), gap, spare)]),
    ),
  ).filter((flow) => !!flow);
}

/** Empty room counts steeply, so that it is spread evenly. It looks least like a mistake on the last page. */
function emptiness({ across, heightOf }: TextColumns, flow: Flow, pages: number): number {
  let cost = 0;
  for (let column = 0; column < pages * across; column++) {
    const used = (flow[column] ?? []).reduce((sum, { height }) => sum + height, 0);
    const isOnLastPage = column >= (pages - 1) * across;
    cost += (isOnLastPage ? 0.5 : 1) * (1 - used / heightOf(column)) ** 4;
  }
  return cost;
}

/** The body of each page. `setColumn` stacks a column's sections in its height. */
export function bodiesOf(
  { across, gap, heightOf }: TextColumns,
  flow: Flow,
  setColumn: (sections: readonly Frame[], height: number) => Frame,
): Frame[] {
  const columns = flow.map((sections, column) => setColumn(sections, heightOf(column)));
  return batches(columns, across).map((some) => inline(some, gap));
}

export const pagesOf = (context: PrintContext, heads: RunningHeads, bodies: readonly Frame[]): Page[] =>
  bodies.map((body, index) => page(context, around(context, heads, index, bodies.length), body));
