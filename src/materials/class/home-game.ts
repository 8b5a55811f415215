// The foot of a report: the rules, and grids to play on at home.
import { emptyPosition } from "../../game/position.ts";
import { gridSize } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { drawScene } from "../../typeset/frame/position.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import { fitsIn, mm, type Size } from "../../typeset/frame/units.ts";
import { inline, overlay, stack, tagged } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";

const GRID = { columns: 4, rows: 4 };
const PITCH = mm(14);
const MAX_ROWS = 2;

/** As many grids as the room holds, which may be none; or nothing, if even the rules do not fit. */
export function homeGame({ words, theme }: PrintContext, { width, height }: Size): Frame | undefined {
  const gap = theme.em;
  const heading = paragraph(words.plain("class.report.headings.home"), theme.heading);
  const rules = stack(
    [heading, paragraph(words.rich("class.report.rules"), theme.body)],
    theme.em / 3,
  )(width);
  if (!fitsIn(rules.height, height)) return undefined;

  // A frame keeps neighbouring grids from reading as one.
  const side = gridSize(GRID, PITCH).width + 0.7 * PITCH;
  const across = Math.floor((width + gap) / (side + gap));
  const down = across > 0 ? Math.min(MAX_ROWS, Math.floor((height - rules.height) / (side + gap))) : 0;
  const border = outline({ width: (width - (across - 1) * gap) / across, height: side }, gap / 2);
  const dots = drawScene({ position: emptyPosition(GRID) }, PITCH, theme);
  const grid = tagged("Figure", overlay(border, dots), words.plain("common.dots", GRID));
  const rows = Array.from({ length: down }, () => inline(new Array<Frame>(across).fill(grid), gap));
  return stack([rules, ...rows], gap)(width);
}
