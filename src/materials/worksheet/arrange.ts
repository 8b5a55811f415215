// Ways to arrange blocks that sheets, keys and hints share.

import type { Role } from "../../typeset/frame/frame.ts";
import { fitsIn } from "../../typeset/frame/units.ts";
import type { Block } from "../../typeset/layout/blocks.ts";

/**
 * Things side by side cannot be cut at the foot of a page. So they stand that way only where they have the
 * width that they need and a page can hold them, and else one above another.
 */
export const besideOrStacked =
  (beside: Block, stacked: Block, limits: { narrowest: number; tallest: number }): Block =>
  (width) => {
    const frame = width >= limits.narrowest && beside(width);
    return frame && fitsIn(frame.height, limits.tallest) ? frame : stacked(width);
  };

/** A screen reader hears it as one element, which also keeps a file small. Unlike `tagged`, it can still be cut. */
export const readAsOne =
  (role: Role, block: Block): Block =>
  (width) => ({ ...block(width), role });
