import { type Box, boxesBeside, type Grid, type Line } from "./grid.ts";
import { boxesWonBy, openSides, type Position } from "./position.ts";

/** Boxes with two sides drawn, each open to the next, so that whoever takes one can take them all. */
export interface Chain {
  /** In order from one end, or round the loop. */
  readonly boxes: readonly Box[];
  /** The undrawn lines: `lines[i]` leads into `boxes[i]`, and unless it is a loop one more leads out. */
  readonly lines: readonly Line[];
  readonly isLoop: boolean;
}

/** The box on the other side of a line, unless that is outside the grid. */
export function boxBeyond(grid: Grid, box: Box, line: Line): Box | undefined {
  const beside = boxesBeside(grid, line);
  return beside.length === 1 ? undefined : beside[beside[0] === box ? 1 : 0];
}

/** Every chain and loop. A chain stops at the edge of the grid, or before a box without just two sides. */
export function chainsOf(position: Position): Chain[] {
  const { grid } = position;
  const gaps = gapsOf(position);
  const seen: boolean[] = [];
  for (const open of gaps) seen.push(open.length !== 2);

  /** What lies beyond one side of a box, as far as the chain goes. */
  const follow = (start: Box, side: Line): { boxes: Box[]; lines: Line[] } => {
    const boxes: Box[] = [];
    const lines = [side];
    let box = boxBeyond(grid, start, side);
    while (box !== undefined && !seen[box]) {
      seen[box] = true;
      const exit = gaps[box][gaps[box][0] === lines[boxes.length] ? 1 : 0];
      boxes.push(box);
      lines.push(exit);
      box = boxBeyond(grid, box, exit);
    }
    return { boxes, lines };
  };

  const chains: Chain[] = [];
  for (let box = 0; box < gaps.length; box++) {
    if (seen[box]) continue;
    seen[box] = true;
    const back = follow(box, gaps[box][0]);
    const isLoop = back.lines.includes(gaps[box][1]);
    const on = isLoop ? { boxes: [], lines: [] } : follow(box, gaps[box][1]);
    chains.push({
      boxes: back.boxes.reverse().concat(box, on.boxes),
      lines: back.lines.reverse().concat(on.lines),
      isLoop,
    });
  }
  return chains;
}

/** The longest run open to the player to move: its lines, and the boxes that they win, both in order. */
export function runOf(position: Position): { lines: Line[]; boxes: Box[] } {
  const gaps = gapsOf(position);
  const ready: Box[] = [];
  for (let box = 0; box < gaps.length; box++) if (gaps[box].length === 1) ready.push(box);
  const run = { lines: [] as Line[], boxes: [] as Box[] };
  // Taking one box never puts another out of reach, so every order ends with the same boxes.
  for (let box = ready.shift(); box !== undefined; box = ready.shift()) {
    if (gaps[box].length === 0) continue;
    const [line] = gaps[box];
    const next = boxBeyond(position.grid, box, line);
    gaps[box] = [];
    run.lines.push(line);
    run.boxes.push(box);
    if (next === undefined) continue;
    gaps[next] = gaps[next].filter((side) => side !== line);
    if (gaps[next].length === 0) run.boxes.push(next);
    if (gaps[next].length === 1) ready.unshift(next);
  }
  return run;
}

/** If all that is on offer is the last two boxes of one chain: the line that takes, and the line that leaves. */
export function lastTwoBoxes(position: Position): [taking: Line, leaving: Line] | undefined {
  const { lines, boxes } = runOf(position);
  // In one chain, the far side wins nothing by itself.
  const isPair = lines.length === 2 && boxes.length === 2 && boxesWonBy(position, lines[1]).length === 0;
  return isPair ? [lines[0], lines[1]] : undefined;
}

/** The sides that each box still lacks. */
function gapsOf(position: Position): Line[][] {
  // Not `map`: in V8 its arrays change kind once it is compiled, and every caller is then compiled again.
  const gaps: Line[][] = [];
  for (let box = 0; box < position.owners.length; box++) gaps.push(openSides(position, box));
  return gaps;
}
