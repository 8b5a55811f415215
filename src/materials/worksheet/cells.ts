// A row of puzzles, each in its frame.

import type { Puzzle } from "../../puzzles/puzzle.ts";
import { gridSize, PITCH, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { inline, overlay, stack, within } from "../../typeset/layout/blocks.ts";
import { cachedFrame } from "../components/cached-frame.ts";
import { pictureOf } from "../components/picture.ts";
import { questionScene } from "./answers.ts";
import type { SheetContext } from "./languages.ts";
import { puzzleFoot, puzzleHeading } from "./pieces.ts";

/** It can be measured at many pitches cheaply, and is then drawn at one. */
export interface Stretchy {
  heightAt(pitch: number): number;
  draw(pitch: number): Frame;
}

export interface Setting {
  /** The number of the first puzzle. */
  readonly first: number;
  readonly cellWidth: number;
}

// In ems.
export const GAP = 0.75;
export const PADDING = 0.65;
const AROUND_GRID = 0.6;
const BESIDE_GRID = 9.7;

/** Pupils draw on these grids, and in large print the marks in boxes must be large too. */
export const leastPitch = ({ theme, paper }: SheetContext): number =>
  Math.max(PITCH.min / (paper.zoom ?? 1), pitchForLetters(theme.small.floor));

const border = cachedFrame(({ theme }, width: number, height: number) =>
  outline({ width, height }, 0.6 * theme.em, undefined, theme.accent),
);

/** Cells of one height and one pitch, with each puzzle's words above and below its grid. */
export function uprightCells(
  context: SheetContext,
  puzzles: readonly Puzzle[],
  setting: Setting,
  beside?: Frame,
): Stretchy {
  const { em } = context.theme;
  const width = setting.cellWidth - 2 * PADDING * em;
  const { heads, feet } = wordsOf(context, puzzles, setting, width);
  const [head, foot] = [heads, feet].map((frames) => ({
    width,
    height: Math.max(...frames.map(({ height }) => height)),
  }));
  const around = head.height + foot.height + 1.5 * PADDING * em;
  const grids = gridsOf(context, puzzles, width - PADDING * em);
  const heightAt = (pitch: number): number => Math.max(around + grids.heightAt(pitch), beside?.height ?? 0);

  function draw(pitch: number): Frame {
    const height = heightAt(pitch);
    const cells = grids.draw(pitch, { width, height: height - around }).map((grid, index) => {
      const parts = [within(heads[index], head, 0, 0), grid, within(feet[index], foot, 0, 1)];
      return overlay(border(context, setting.cellWidth, height), stack(parts)(width));
    });
    return inline([beside, ...cells], GAP * em);
  }
  return { heightAt, draw };
}

/** One or two puzzles across the page. Their words stand beside their grids, until the grids need that room. */
export function wideCells(context: SheetContext, puzzles: readonly Puzzle[], setting: Setting): Stretchy {
  const { em } = context.theme;
  const upright = uprightCells(context, puzzles, setting);
  const side = BESIDE_GRID * em;
  const width = setting.cellWidth - 2 * PADDING * em - side;
  const grids = gridsOf(context, puzzles, width - PADDING * em);
  if (width < side || grids.widest < leastPitch(context)) return upright;

  const { heads, feet } = wordsOf(context, puzzles, setting, side);
  const wordsHeights = heads.map((head, index) => head.height + feet[index].height);
  const inner = (pitch: number): number =>
    Math.max(Math.max(...wordsHeights) + GAP * em, grids.heightAt(pitch));
  const heightAt = (pitch: number): number => inner(pitch) + PADDING * em;

  function draw(pitch: number): Frame {
    const height = inner(pitch);
    const cells = grids.draw(pitch, { width, height }).map((grid, index) => {
      const words = stack([heads[index], feet[index]], height - wordsHeights[index])(side);
      return overlay(border(context, setting.cellWidth, heightAt(pitch)), inline([words, grid]));
    });
    return inline(cells, GAP * em);
  }
  const at = (pitch: number): Stretchy => (pitch <= grids.widest ? { heightAt, draw } : upright);
  return { heightAt: (pitch) => at(pitch).heightAt(pitch), draw: (pitch) => at(pitch).draw(pitch) };
}

function wordsOf(
  context: SheetContext,
  puzzles: readonly Puzzle[],
  { first }: Setting,
  width: number,
): { heads: Frame[]; feet: Frame[] } {
  return {
    heads: puzzles.map((puzzle, index) => puzzleHeading(context, puzzle, first + index)(width)),
    feet: puzzles.map((puzzle) => puzzleFoot(context, puzzle, width)),
  };
}

interface Grids {
  /** The largest pitch that the width allows. */
  readonly widest: number;
  heightAt(pitch: number): number;
  draw(pitch: number, room: Size): Frame[];
}

function gridsOf(context: SheetContext, puzzles: readonly Puzzle[], width: number): Grids {
  const { em } = context.theme;
  const widest = Math.min(...puzzles.map(({ grid }) => pitchToFit(grid, { width, height: Infinity })));
  const tallest = { columns: 1, rows: Math.max(...puzzles.map(({ grid }) => grid.rows)) };
  const picture = (puzzle: Puzzle, pitch: number): Frame =>
    pictureOf(context, { ...questionScene(puzzle), isDrawnOn: true }, pitch);
  return {
    widest,
    heightAt(pitch) {
      const { height } = gridSize(tallest, Math.min(pitch, widest));
      // If the pitch is too large for the width, the grid stays as it is and gets more space around it.
      return height + 2 * AROUND_GRID * em + 2 * Math.max(0, pitch - widest);
    },
    draw: (pitch, room) =>
      puzzles.map((puzzle) => within(picture(puzzle, Math.min(pitch, widest)), room, 0.5, 0.5)),
  };
}
