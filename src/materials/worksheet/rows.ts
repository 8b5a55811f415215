// How one sheet's puzzles fall into rows, and where their instructions stand.

import { problem } from "../../problem/problem.ts";
import type { Puzzle, TypeName } from "../../puzzles/puzzle.ts";
import { gridSize, PITCH } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import { fitsIn, type Size } from "../../typeset/frame/units.ts";
import { batches, NoRoom, stack } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import { cachedFrame } from "../components/cached-frame.ts";
import type { PrintContext } from "../components/context.ts";
import { GAP, PADDING, type Stretchy, uprightCells, wideCell } from "./cells.ts";
import { introduction } from "./pieces.ts";

export interface Row extends Stretchy {
  /** Its type's introduction, which stands above it. */
  readonly above?: Frame;
  /** Its instruction again, for when it opens a page: in full, and then the question alone. */
  reminders?(): Frame[];
}

/** In ems. Large print keeps to one column. */
const NARROWEST_CELL = { usual: 12, largePrint: 20 };

/** About how much of a row an introduction takes, in a band of its own. */
const BAND = 0.4;

/** Pupils draw on these grids, and in large print the marks in boxes must be large too. */
export const leastPitch = ({ theme, paper }: PrintContext): number =>
  Math.max(PITCH.min / (paper.zoom ?? 1), pitchForLetters(theme.small.floor));

export function rowsOf(
  context: PrintContext,
  puzzles: readonly Puzzle[],
  { width, height }: Size,
  hasExample: (type: TypeName) => boolean,
): Row[] {
  const types = [...new Set(puzzles.map(({ type }) => type))];
  const groups = types.map((type) => puzzles.filter((puzzle) => puzzle.type === type));
  const across = fewestColumns(groups, mostColumns(context, puzzles, width));
  const gap = GAP * context.theme.em;
  const cellWidth = (width + gap) / across - gap;
  const rowOf = (some: readonly Puzzle[], beside?: Frame): Row => {
    const setting = { first: puzzles.indexOf(some[0]) + 1, cellWidth };
    return across === 1 ? wideCell(context, some[0], setting) : uprightCells(context, some, setting, beside);
  };

  return groups.flatMap((group) => {
    const [{ type }] = group;
    const reminders = (): Frame[] => [true, false].map((hints) => reminder(context, type, hints, width));
    const rowsFrom = (start: number): Row[] =>
      batches(group.slice(start), across).map((some) => ({ reminders, ...rowOf(some) }));
    // The introduction takes the places that would be left empty, or else a band of its own.
    const odd = group.length % across;
    const spare = width - odd * (cellWidth + gap);
    const beside = odd > 0 && introduction(context, type, hasExample(type), spare);
    if (beside && fitsIn(beside.height, height))
      return [rowOf(group.slice(0, odd), { ...beside, width: spare }), ...rowsFrom(odd)];
    const [first, ...rest] = rowsFrom(0);
    return [{ above: introduction(context, type, hasExample(type), width), ...first }, ...rest];
  });
}

const reminder = cachedFrame(({ theme, words }, type: TypeName, hints: boolean, width: number) => {
  const question = paragraph(words.rich(`worksheet.types.${type}.question`), theme.heading);
  const hint = hints && paragraph(words.rich(`worksheet.types.${type}.hint`), theme.body);
  return stack([question, hint], theme.em / 6)(width);
});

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

/** The fewest columns, and so the widest, that cost no more rows than the `most` that fit. */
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
