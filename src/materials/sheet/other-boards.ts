// Boards other than the empty square grid: a start with lines already drawn, and triangles.

import { memo } from "../../basics/memo.ts";
import { allBoxes, boxCount, type Grid, type Line, sidesOf } from "../../game/grid.ts";
import { linesAtStart, type Start } from "../../game/starts.ts";
import { triangleGrid } from "../../game/triangles.ts";
import { refusal } from "../../problem/refusal.ts";
import { comfortablePitch, PITCH } from "../../typeset/frame/dots.ts";
import { type Frame, reuse } from "../../typeset/frame/frame.ts";
import { drawStart } from "../../typeset/frame/position.ts";
import { drawTriangles, extentOf } from "../../typeset/frame/triangles.ts";
import { tagged } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import type { Surface } from "../components/game-tile.ts";
import type { Batch } from "../components/score-sheets.ts";
import { gridPhrase } from "../content/phrases.ts";

type Board = Pick<Batch, "surface" | "variant">;

/** A triangle has less room for an initial than a square of the same side has. */
const TRIANGLE_ROOM = 1.15;

/** Refuses a start that would leave a box with no side to draw. */
export function startingLines(grid: Grid, start?: Start): Line[] {
  const drawn = start ? linesAtStart(grid, start) : [];
  checkUnfinished(
    allBoxes(grid).map((box) => sidesOf(grid, box)),
    drawn,
  );
  return drawn;
}

function checkUnfinished(cells: readonly (readonly Line[])[], drawn: readonly Line[]): void {
  if (cells.some((sides) => sides.every((side) => drawn.includes(side))))
    throw refusal("sheet.problems.nothing-to-draw", {}, { option: "dots" });
}

/** Every game has the same picture, so a file holds it once. */
function sameForAll(alt: string, draw: (pitch: number) => Frame): Surface["draw"] {
  const figureAt = memo((pitch: number) => tagged("Figure", reuse(draw(pitch)), alt));
  return (_, pitch) => figureAt(pitch);
}

export function startedBoard({ words, theme }: PrintContext, grid: Grid, start: Start): Board {
  const drawn = startingLines(grid, start);
  const [size, opening] = [gridPhrase(words, grid), words.plain(`sheet.boards.${start}.rule`)];
  const alt = `${words.plain("sheet.boards.grid", { grid: size })} ${opening}`;
  return {
    variant: {
      name: words.plain(`sheet.boards.${start}.name`),
      size,
      rules: `${opening} ${words.plain("sheet.rules")}`,
    },
    surface: {
      extent: grid,
      isAddedUp: false,
      leastPitch: PITCH.min,
      comfortablePitch: 0,
      total: () => words.rich("sheet.total", { count: boxCount(grid) }),
      draw: sameForAll(alt, (pitch) => drawStart(grid, drawn, pitch, theme.largePrint)),
    },
  };
}

export function triangleBoard({ words, theme }: PrintContext, dots: Grid, start?: Start): Board {
  const grid = triangleGrid(hexagon(dots));
  const drawn = start ? grid.border : [];
  checkUnfinished(grid.triangles, drawn);
  const count = grid.triangles.length;
  const size = words.plain("sheet.boards.triangles.size", { dots: grid.dots.length, count });
  const opening = start ? [words.plain(`sheet.boards.${start}.rule`)] : [];
  const alt = [words.plain("sheet.boards.grid", { grid: size }), ...opening].join(" ");
  return {
    variant: {
      name: words.plain("sheet.boards.triangles.name"),
      size,
      rules: [...opening, words.plain("sheet.boards.triangles.rule")].join(" "),
    },
    surface: {
      extent: extentOf(grid),
      isAddedUp: false,
      leastPitch: TRIANGLE_ROOM * PITCH.min,
      comfortablePitch: TRIANGLE_ROOM * comfortablePitch(dots),
      total: () => words.rich("sheet.boards.triangles.total", { count }),
      draw: sameForAll(alt, (pitch) =>
        drawTriangles({ grid, drawn, hasLargeDots: theme.largePrint }, pitch, theme),
      ),
    },
  };
}

/** The dots in each row. The middle row is the longest, so the outline has no notch that might pass for a triangle. */
function hexagon({ columns, rows }: Grid): number[] {
  const middle = Math.floor((rows - 1) / 2);
  const lengths = Array.from({ length: rows }, (_, row) => columns - Math.abs(row - middle));
  if (lengths[rows - 1] >= 1) return lengths;
  throw refusal("sheet.problems.tall-triangles", { columns, most: 2 * columns - 1 }, { option: "dots" });
}
