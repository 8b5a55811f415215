import type { Random } from "../basics/random.ts";
import type { Chain } from "../game/chains.ts";
import {
  allBoxes,
  allLines,
  type Box,
  boxBeyond,
  boxCount,
  type Grid,
  type Line,
  lineCount,
  OUTSIDE,
  perGrid,
  sidesOf,
} from "../game/grid.ts";

const WALKS = 8;

/** A side that leads to another box. */
interface Door {
  readonly line: Line;
  readonly box: Box;
}

/** By box: its doors, and the sides that leave the grid. */
const roomsOf = perGrid((grid) =>
  allBoxes(grid).map((from) => {
    const ways = sidesOf(grid, from).map((line): Door => ({ line, box: boxBeyond(grid, from, line) }));
    return {
      doors: ways.filter(({ box }) => box !== OUTSIDE),
      exits: ways.filter(({ box }) => box === OUTSIDE).map(({ line }) => line),
    };
  }),
);

/** A grid in which every line is a wall, until chains and loops are laid through it at random. */
export class Maze {
  readonly chains: Chain[] = [];
  private readonly rooms: ReturnType<typeof roomsOf>;
  private readonly isFree: boolean[];
  private readonly isWall: boolean[];

  constructor(
    private readonly grid: Grid,
    private readonly random: Random,
  ) {
    this.rooms = roomsOf(grid);
    this.isFree = new Array(boxCount(grid)).fill(true);
    this.isWall = new Array(lineCount(grid)).fill(true);
  }

  walls(): Line[] {
    return allLines(this.grid).filter((line) => this.isWall[line]);
  }

  /** A loop two boxes wide, anywhere that it fits. It must be laid first. */
  layLoop(length: number): void {
    const { grid, random } = this;
    const [across, down] = random.shuffle([2, length / 2]);
    if (across >= grid.columns || down >= grid.rows) return;
    const width = grid.columns - 1;
    const first = random.below(grid.rows - down) * width + random.below(grid.columns - across);
    const [along, over] = across > 2 ? [1, width] : [width, 1];
    const out = Array.from({ length: length / 2 }, (_, step) => first + step * along);
    const boxes = [...out, ...out.map((box) => box + over).reverse()];
    const lines = boxes.map(
      (box, index) => (this.rooms[box].doors.find((door) => door.box === boxes.at(index - 1)) as Door).line,
    );
    this.keep({ boxes, lines, isLoop: true });
  }

  /** The longest of a few walks over free boxes from edge to edge, of `length` boxes at most. */
  layChain(length: number): void {
    const { rooms, isFree, random } = this;
    // A chain of one needs two sides on the edge.
    const starts = allBoxes(this.grid).filter(
      (box) => isFree[box] && rooms[box].exits.length > (length === 1 ? 1 : 0),
    );
    let best: Chain | undefined;
    for (let walk = 0; walk < WALKS && starts.length > 0 && best?.boxes.length !== length; walk++) {
      const shortest = best ? best.boxes.length + 1 : Math.min(length, 2);
      best = this.walk(random.pick(starts), shortest, length) ?? best;
    }
    if (best) this.keep(best);
  }

  /** Wanders in from the edge, and gives the chain as far as the last box where it could have left. */
  private walk(start: Box, shortest: number, longest: number): Chain | undefined {
    const { rooms, isFree, random } = this;
    const boxes = [start];
    const lines = [random.pick(rooms[start].exits)];
    let chain: Chain | undefined;
    for (;;) {
      const { exits, doors } = rooms[boxes[boxes.length - 1]];
      if (boxes.length >= shortest && exits.length > 0) {
        const exit = random.pick(exits.filter((line) => line !== lines[0]));
        chain = { boxes: [...boxes], lines: [...lines, exit], isLoop: false };
      }
      const open = doors.filter(({ box }) => isFree[box] && !boxes.includes(box));
      if (boxes.length >= longest || open.length === 0) return chain;
      const { box, line } = random.pick(open);
      boxes.push(box);
      lines.push(line);
    }
  }

  private keep(chain: Chain): void {
    this.chains.push(chain);
    for (const box of chain.boxes) this.isFree[box] = false;
    for (const line of chain.lines) this.isWall[line] = false;
  }
}
