// A task's pictures, side by side and called by letter.

import { pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { type Block, batches, inline, stack } from "../../typeset/layout/blocks.ts";
import { evenShare } from "../../typeset/layout/table.ts";
import type { Style } from "../components/cached-frame.ts";
import { lettered } from "../components/lettered.ts";
import { type Diagram, drawingOf, hasLines, legiblePitch } from "./diagram.ts";
import type { Task } from "./lesson.ts";

/** In ems: the pitch of a picture that nobody plays on, and the room that a letter and a border add to it. */
const SMALL_PITCH = 1.5;
const LETTER_ROOM = 2.5;

/** What a picture is called, if it has others beside it. */
export const letterOf = (index: number, { length }: readonly Diagram[]): string | undefined =>
  length > 1 ? String.fromCharCode(65 + index) : undefined;

/** The pictures to show with an answer. Empty grids would tell nobody anything. */
export const answerPictures = ({ solved, diagrams = [], table }: Task): readonly Diagram[] =>
  solved ?? (!table && diagrams.some(hasLines) ? diagrams : []);

/** How many go in a row: in the fewest rows that fit, and evenly shared. */
export function evenRows(count: number, fitAbreast: (count: number) => boolean): number {
  let most = count;
  while (most > 1 && !fitAbreast(most)) most--;
  return evenShare(count, most);
}

/** Small pictures, for the teacher's plan. */
export function thumbnails(style: Style, diagrams: readonly Diagram[]): Block {
  const { em, small } = style.theme;
  const legible = Math.max(...diagrams.map((diagram) => legiblePitch(style, diagram)));
  const drawings = diagrams.map(drawingOf);
  return (width) => {
    const room = { width: width - LETTER_ROOM * em, height: Infinity };
    const widest = Math.min(...drawings.map(({ extent }) => pitchToFit(extent, room)));
    const pitch = Math.max(legible, Math.min(SMALL_PITCH * em, widest));
    const frames = drawings.map(({ draw }, index) => {
      const letter = letterOf(index, diagrams);
      return letter ? lettered(draw(style, pitch), letter, small) : draw(style, pitch);
    });
    const rowsOf = (across: number): Frame[] => batches(frames, across).map((some) => inline(some, em / 3));
    const across = evenRows(frames.length, (count) => rowsOf(count).every((row) => row.width <= width));
    return stack(rowsOf(across), em / 3)(width);
  };
}
