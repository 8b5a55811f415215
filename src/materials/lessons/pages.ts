// How the parts of a plan, or of a sheet, flow from one page to the next.

import type { Frame } from "../../typeset/frame/frame.ts";
import { type Block, NoRoom, stack } from "../../typeset/layout/blocks.ts";
import { gapToFill } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "../components/context.ts";
import { bestFlow, bodiesOf, type TextColumns } from "../components/flow.ts";

/** In ems: between one part and the next. */
export const GAP = { least: 0.8, most: 2.2 };

/** Parts one under another, spread towards the foot of a column. */
export const spread = ({ theme: { em } }: PrintContext, parts: readonly Frame[], height: number): Block =>
  stack(parts, gapToFill(parts, height, GAP.least * em, GAP.most * em));

/** The bodies of as many pages as the parts need. */
export function flowed(context: PrintContext, columns: TextColumns, parts: readonly Block[]): Frame[] {
  const frames = parts.map((part) => part(columns.width));
  const flow = bestFlow(columns, [frames], GAP.least * context.theme.em);
  if (!flow) throw new NoRoom();
  return bodiesOf(columns, flow, (some, height) => spread(context, some, height)(columns.width));
}
