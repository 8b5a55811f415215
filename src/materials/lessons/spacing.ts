import type { Frame } from "../../typeset/frame/frame.ts";
import { type Block, stack } from "../../typeset/layout/blocks.ts";
import { gapToFill } from "../../typeset/layout/paginate.ts";
import type { PrintContext } from "../components/context.ts";

/** In ems: between one task or section and the next. */
export const GAP = { least: 0.8, most: 2.2 };

/** Frames one under another, spread towards the foot of a column. */
export const spread = ({ theme: { em } }: PrintContext, frames: readonly Frame[], height: number): Block =>
  stack(frames, gapToFill(frames, height, GAP.least * em, GAP.most * em));
