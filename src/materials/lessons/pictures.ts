// A task's pictures, side by side and called by letter.

import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters, type Scene } from "../../typeset/frame/position.ts";
import { type Block, batches, inline, stack } from "../../typeset/layout/blocks.ts";
import { evenShare } from "../../typeset/layout/table.ts";
import type { PrintContext } from "../components/context.ts";
import { lettered } from "../components/lettered.ts";
import { pictureOf } from "../components/picture.ts";

/** What a picture is called, if it has others beside it. */
export const letterOf = (index: number, { length }: readonly Scene[]): string | undefined =>
  length > 1 ? String.fromCharCode(65 + index) : undefined;

/** How many go in a row: in the fewest rows that fit, and evenly shared. */
export function evenRows(count: number, fitAbreast: (count: number) => boolean): number {
  let most = count;
  while (most > 1 && !fitAbreast(most)) most--;
  return evenShare(count, most);
}

/** Small pictures, for the teacher's plan. */
export function thumbnails(context: PrintContext, scenes: readonly Scene[]): Block {
  const { em, small } = context.theme;
  const pitch = Math.max(1.5 * em, pitchForLetters(small.floor));
  const frames = scenes.map((scene, index) => {
    const letter = letterOf(index, scenes);
    const picture = pictureOf(context, scene, pitch);
    return letter ? lettered(picture, letter, small) : picture;
  });
  const rowsOf = (across: number): Frame[] => batches(frames, across).map((some) => inline(some, em / 3));
  return (width) => {
    const across = evenRows(frames.length, (count) => rowsOf(count).every((row) => row.width <= width));
    return stack(rowsOf(across), em / 3)(width);
  };
}
