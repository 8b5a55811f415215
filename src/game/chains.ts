import { type Box, boxBeyond, type Line, OUTSIDE, sidesOf } from "./grid.ts";
import { boxesWonBy, hasOffer, type Position, playAll, threeSidedBoxes } from "./position.ts";

/** Boxes with two sides drawn, each open to the next, so that whoever takes one can take them all. */
export interface Chain {
  /** In order from one end, or round the loop. */
  readonly boxes: readonly Box[];
  /** The undrawn lines: `lines[i]` leads into `boxes[i]`, and unless it is a loop one more leads out. */
  readonly lines: readonly Line[];
  readonly isLoop: boolean;
}

const NO_LINE = -1;

/** The first side that a box lacks, besides a known one. There must be one. */
function otherGap(drawn: readonly boolean[], sides: readonly Line[], known = NO_LINE): Line {
  let side = 0;
  while (drawn[sides[side]] || sides[side] === known) side++;
  return sides[side];
}

/** Every chain and loop. A chain stops at the edge of the grid, or before a box without just two sides. */
export function chainsOf(position: Position): Chain[] {
  const { grid, drawn } = position;
  // A box in a chain is struck off this copy, so that it is met only once.
  const gaps = position.gaps.slice();

  /** Adds what lies beyond the last line, as far as the chain goes. */
  function extend(boxes: Box[], lines: Line[]): void {
    let line = lines[lines.length - 1];
    let box = boxBeyond(grid, boxes[boxes.length - 1], line);
    while (box !== OUTSIDE && gaps[box] === 2) {
      gaps[box] = 0;
      line = otherGap(drawn, sidesOf(grid, box), line);
      boxes.push(box);
      lines.push(line);
      box = boxBeyond(grid, box, line);
    }
  }

  const chains: Chain[] = [];
  for (let box = gaps.indexOf(2); box >= 0; box = gaps.indexOf(2, box)) {
    gaps[box] = 0;
    const sides = sidesOf(grid, box);
    const boxes = [box];
    const lines = [otherGap(drawn, sides)];
    const wayBack = otherGap(drawn, sides, lines[0]);
    extend(boxes, lines);
    const isLoop = lines[lines.length - 1] === wayBack;
    boxes.reverse();
    lines.reverse();
    if (!isLoop) {
      lines.push(wayBack);
      extend(boxes, lines);
    }
    chains.push({ boxes, lines, isLoop });
  }
  return chains;
}

/** Every chain and loop, from the shortest up. */
export const chainsBySize = (position: Position): Chain[] =>
  chainsOf(position).sort((a, b) => a.boxes.length - b.boxes.length);

/** The longest run open to the player to move: its lines, and the boxes that they win, both in order. */
export function runOf(position: Position): { lines: Line[]; boxes: Box[] } {
  const run = { lines: [] as Line[], boxes: [] as Box[] };
  if (!hasOffer(position)) return run;
  const { grid } = position;
  const drawn = position.drawn.slice();
  const gaps = position.gaps.slice();
  // Taking one box never puts another out of reach, so every order ends with the same boxes.
  for (let box of threeSidedBoxes(position)) {
    while (box !== OUTSIDE && gaps[box] === 1) {
      const line = otherGap(drawn, sidesOf(grid, box));
      drawn[line] = true;
      gaps[box] = 0;
      run.lines.push(line);
      run.boxes.push(box);
      box = boxBeyond(grid, box, line);
      if (box !== OUTSIDE && --gaps[box] === 0) run.boxes.push(box);
    }
  }
  return run;
}

/** The position once the player to move has taken every box on offer. */
export const takeAll = (position: Position): Position =>
  hasOffer(position) ? playAll(position, runOf(position).lines) : position;

/** If all that is on offer is the last two boxes of one chain: the line that takes, and the line that leaves. */
export function lastTwoBoxes(position: Position): [taking: Line, leaving: Line] | undefined {
  const { lines, boxes } = runOf(position);
  // In one chain, the far side wins nothing by itself.
  const isPair = lines.length === 2 && boxes.length === 2 && boxesWonBy(position, lines[1]).length === 0;
  return isPair ? [lines[0], lines[1]] : undefined;
}
