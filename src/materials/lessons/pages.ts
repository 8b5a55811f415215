// How the parts of a plan, or of a sheet, are shared among its pages.

import type { Frame, Page } from "../../typeset/frame/frame.ts";
import { type Block, ifRoom, NoRoom, stack } from "../../typeset/layout/blocks.ts";
import { gapToFill } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "../components/context.ts";
import { bestFlow, bodiesOf, pagesOf, type RunningHeads, textColumns } from "../components/flow.ts";
import { runningHead } from "../components/masthead.ts";

/** In ems. */
const GAP = { least: 0.8, most: 2.2 };

/** Runs of blocks, given the height of a page. Each run starts on a page of its own. */
type Arrangement = (height: number) => readonly (readonly Block[])[];

interface Contents {
  readonly header: Frame;
  /** Heads the later pages. */
  readonly name: string;
  /** Columns to a page. */
  readonly across: number;
  /** From the roomiest to the tightest. */
  readonly arrangements: readonly Arrangement[];
}

/** The roomiest arrangement that keeps to one sheet of paper; or, if none does, the one with fewest pages. */
export function flowedPages(context: PrintContext, { header, name, across, arrangements }: Contents): Page[] {
  const { em } = context.theme;
  const later = runningHead(context, name);
  const heads: RunningHeads = { header: (index) => (index === 0 ? header : later) };
  const [opening, following] = [0, 1].map((page) => textColumns(context, heads, across, page));

  function layOut(blocks: readonly Block[], run: number): Frame[] {
    const columns = run === 0 ? opening : following;
    const flow = bestFlow(columns, [blocks.map((block) => block(columns.width))], GAP.least * em);
    if (!flow) throw new NoRoom();
    return bodiesOf(columns, flow, (sections, height) =>
      stack(sections, gapToFill(sections, height, GAP.least * em, GAP.most * em))(columns.width),
    );
  }

  let best: Frame[] | undefined;
  for (const runs of arrangements) {
    const bodies = ifRoom(() => runs(following.heightOf(0)).flatMap(layOut));
    if (bodies && bodies.length < (best?.length ?? Infinity)) best = bodies;
    if (best && best.length <= 2) break;
  }
  if (!best) throw new NoRoom();
  return pagesOf(context, heads, best);
}
