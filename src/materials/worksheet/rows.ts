// How one sheet's puzzles fall into rows, and where their instructions stand.

import { problem } from "../../problem/problem.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { gridSize } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { fitsIn, type Size } from "../../typeset/frame/units.ts";
import { batches, NoRoom } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import { GAP, leastPitch, PADDING, type Setting, type Stretchy, uprightCells, wideCells } from "./cells.ts";
import { hasLongExample } from "./examples.ts";
import { instruction, introduction } from "./introduction.ts";
import type { SheetContext } from "./languages.ts";

export interface Row extends Stretchy {
  /** Its type's introduction, which stands above it. */
  readonly above?: Frame;
  /** Its instruction again, for when it opens a page: in full, and then the question alone. */
  reminders?(): Frame[];
}

/** In ems. Large print keeps to one column. */
const NARROWEST_CELL = { usual: 12, largePrint: 20 };

/** In ems. Any narrower, an example that is played out would be far taller than its puzzles. */
const NARROWEST_LONG_EXAMPLE = 18;

/** About how much of a row an introduction takes, in a band of its own. */
const BAND = 0.4;

export function rowsOf(context: SheetContext, puzzles: readonly Puzzle[], { width, height }: Size): Row[] {
  const types = [...new Set(puzzles.map(({ type }) => type))];
  const groups = types.map((type) => puzzles.filter((puzzle) => puzzle.type === type));
  const across = fewestColumns(groups, mostColumns(context, puzzles, width));
  const gap = GAP * context.theme.em;
  const widthOfOne = (columns: number): number => (width + gap) / columns - gap;
  const settingOf = ([first]: readonly Puzzle[], columns: number): Setting => ({
    first: puzzles.indexOf(first) + 1,
    cellWidth: widthOfOne(columns),
  });
  const rowOf = (some: readonly Puzzle[], beside?: Frame): Row =>
    across === 1
      ? wideCells(context, some, settingOf(some, 1))
      : uprightCells(context, some, settingOf(some, across), beside);

  return groups.flatMap((group) => {
    const [{ type }] = group;
    const reminders = (): Frame[] =>
      [true, false].map((hasHint) => instruction(context, type, hasHint, width));
    const rowsFrom = (start: number): Row[] =>
      batches(group.slice(start), across).map((some) => ({ reminders, ...rowOf(some) }));
    // The introduction takes the places that would be left empty, or else a band of its own.
    const odd = group.length % across;
    const spare = width - odd * (widthOfOne(across) + gap);
    const isCramped = hasLongExample(type) && spare < NARROWEST_LONG_EXAMPLE * context.theme.em;
    const beside = odd > 0 && !isCramped && introduction(context, type, { width: spare, height });
    if (beside && fitsIn(beside.height, height))
      return [rowOf(group.slice(0, odd), { ...beside, width: spare }), ...rowsFrom(odd)];
    // Two puzzles under a band share its whole width, and so take less height.
    const [first, ...rest] =
      group.length === 2 && across > 2
        ? [{ reminders, ...wideCells(context, group, settingOf(group, 2)) }]
        : rowsFrom(0);
    return [{ above: introduction(context, type, { width, height }), ...first }, ...rest];
  });
}

function mostColumns(context: PrintContext, puzzles: readonly Puzzle[], width: number): number {
  const { em, largePrint } = context.theme;
  const around = 3 * PADDING * em;
  const widest = around + Math.max(...puzzles.map(({ grid }) => gridSize(grid, leastPitch(context)).width));
  if (!fitsIn(widest, width)) {
    throw new NoRoom(problem("marking.problems.too-wide", { paper: context.paper.name }, { option: "dots" }));
  }
  const narrowest = NARROWEST_CELL[largePrint ? "largePrint" : "usual"] * em;
  return Math.max(1, Math.floor((width + GAP * em) / (Math.max(widest, narrowest) + GAP * em)));
}

/** The number of columns, up to `most`, that needs the fewest rows. Of a tie it takes the fewest, which are widest. */
function fewestColumns(groups: readonly (readonly Puzzle[])[], most: number): number {
  const rowsAt = (across: number): number =>
    groups.reduce(
      (rows, { length }) => rows + Math.ceil(length / across) + (length % across === 0 ? BAND : 0),
      0,
    );
  let best = 1;
  for (let across = 2; across <= most; across++) if (rowsAt(across) < rowsAt(best)) best = across;
  return best;
}
