import { type Problem, problem } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";
import { type Frame, place, type Role } from "../frame/frame.ts";
import { fitsIn, type Size } from "../frame/units.ts";

/** Something that takes its shape from the width that it is given. */
export type Block = (width: number) => Frame;

/** A block, or a frame that already has its shape. Nothing, such as an unset title, leaves no gap. */
export type Content = Block | Frame | undefined | false | "";

/** How far along the spare room a thing sits: 0 at the start, 0.5 in the middle, 1 at the end. */
type Align = number;

/** Thrown wherever something cannot be made to fit, since nothing is ever clipped. */
export class NoRoom extends Refusal {
  constructor(
    cause: Problem = problem("common.problems.no-room", {}, { option: "paper" }),
    /** How many grids on a page would fit, if fewer would. */
    readonly perPage?: number,
  ) {
    super([cause]);
  }
}

/** A layout's result, or nothing if it has no room: for trying one arrangement after another. */
export function ifRoom<T>(layOut: () => T): T | undefined {
  try {
    return layOut();
  } catch (error) {
    if (error instanceof NoRoom) return undefined;
    throw error;
  }
}

const present = (contents: readonly Content[]): (Block | Frame)[] => contents.filter((content) => !!content);

const shape = (content: Block | Frame, width: number): Frame =>
  typeof content === "function" ? content(width) : content;

/** One under another. */
export function stack(contents: readonly Content[], gap = 0, align: Align = 0): Block {
  return (width) => {
    let y = 0;
    const marks = present(contents).map((content) => {
      const frame = shape(content, width);
      if (!fitsIn(frame.width, width)) throw new NoRoom();
      const group = place(frame, (width - frame.width) * align, y);
      y += frame.height + gap;
      return group;
    });
    return { width, height: Math.max(0, y - gap), marks, breakable: true };
  };
}

/** Side by side. Frames keep their widths, and blocks share what is left equally. */
export function row(contents: readonly Content[], gap = 0, align: Align | "baseline" = 0): Block {
  const cells = present(contents);
  const fixed = cells.filter((cell) => typeof cell !== "function");
  const taken = fixed.reduce((sum, frame) => sum + frame.width, gap * (cells.length - 1));
  const flexible = cells.length - fixed.length;

  return (width) => {
    const share = flexible > 0 ? (width - taken) / flexible : 0;
    if (!fitsIn(taken, width)) throw new NoRoom();
    const frames = cells.map((cell) => shape(cell, share));
    const anchors = align === "baseline" ? baselinesOf(frames) : frames.map((frame) => frame.height * align);
    const top = Math.max(0, ...anchors);
    const height = Math.max(0, ...frames.map((frame, index) => top - anchors[index] + frame.height));
    let x = 0;
    const marks = frames.map((frame, index) => {
      const group = place(frame, x, top - anchors[index]);
      x += (frame === cells[index] ? frame.width : share) + gap;
      return group;
    });
    return { width: Math.max(0, x - gap), height, marks };
  };
}

/** Where each frame's first line of text sits. Unless all open with text, their tops line up instead. */
function baselinesOf(frames: readonly Frame[]): number[] {
  const baselineOf = ({ marks: [first] }: Frame): number =>
    first?.kind === "text"
      ? first.y
      : first?.kind === "group"
        ? first.y + baselineOf(first.frame)
        : Number.NaN;
  const baselines = frames.map(baselineOf);
  return baselines.some(Number.isNaN) ? frames.map(() => 0) : baselines;
}

/** Frames side by side, as wide as they come. */
export const inline = (
  frames: readonly (Frame | undefined | false)[],
  gap = 0,
  align: Align | "baseline" = 0,
): Frame => row(frames, gap, align)(Infinity);

/** Rows of so many equal columns. A short last row keeps to the columns above it. */
export function columns(blocks: readonly Block[], count: number, gap: number, rowGap = gap): Block {
  return (width) => {
    const share = (width - gap * (count - 1)) / count;
    const cells = blocks.map((block) => atWidth(block, share));
    const rows = batches(cells, count).map((some) => inline(some, gap));
    return stack(rows, rowGap)(width);
  };
}

export const batches = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );

/** A block that takes up exactly this width, as a column in a row. */
export const atWidth = (block: Block, width: number): Frame => ({ ...block(width), width });

/** A block that moves on to the next page whole, if any page can hold it. */
export const together =
  (block: Block): Block =>
  (width) => ({ together: true, ...block(width) });

/** A frame set inside a larger size. */
export const within = (frame: Frame, { width, height }: Size, across: Align, down: Align): Frame => ({
  width,
  height,
  marks: [place(frame, (width - frame.width) * across, (height - frame.height) * down)],
});

/** One frame drawn over another, by default in its middle. */
export const overlay = (under: Frame, over: Frame, across: Align = 0.5, down: Align = 0.5): Frame => ({
  width: under.width,
  height: under.height,
  marks: [place(under, 0, 0), ...within(over, under, across, down).marks],
});

/** Gives a frame its role. All that it holds is then read out as one element, unless it is a table or its row. */
export const tagged = (role: Role, frame: Frame, alt?: string): Frame => ({
  width: frame.width,
  height: frame.height,
  marks: [place(frame, 0, 0)],
  role,
  alt,
});
