// The search for puzzles. Dealing proves thousands of positions, all so small that to build their networks
// would take longer than to search them without.
import { type Box, type Line, OUTSIDE, wiringOf } from "../game/grid.ts";
import { boxesLeft, legalLines, type Position, safeLines } from "../game/position.ts";
import { canAfford, type Offer, roundUp } from "./endgame.ts";

/** Some of the lines left, with a bit for each. */
type LineSet = number;

export const MAX_LINES = 30;

/** A position with no box on offer: the lines that are open, and how many boxes are left. */
export interface State {
  readonly open: LineSet;
  readonly left: number;
}

/** A line, what it offers, and the state once that has been taken. */
export interface Move extends Offer, State {
  readonly line: Line;
  /** The lines of its chain, which all give away the same boxes. */
  readonly chain: LineSet;
}

/** Proves values in a position with few lines left and no box on offer, and in those that follow from it. */
export class SmallSearch {
  readonly start: State;
  /** By bit. The safe ones come first, so that they are tried first. */
  readonly lines: readonly Line[];
  /** By bit: the box on each side of the line. Only the far one can be `OUTSIDE`. */
  private readonly near: Box[] = [];
  private readonly far: Box[] = [];
  /** By box. */
  private readonly sides: LineSet[];
  private readonly known = new Map<number, boolean>();

  constructor(position: Position) {
    const safe = safeLines(position);
    this.lines = safe.concat(legalLines(position).filter((line) => !safe.includes(line)));
    if (this.lines.length > MAX_LINES) throw new Error("too many lines are left for a small search");
    this.start = { open: (1 << this.lines.length) - 1, left: boxesLeft(position) };
    this.sides = new Array(position.gaps.length).fill(0);
    const { beside } = wiringOf(position.grid);
    for (let bit = 0; bit < this.lines.length; bit++) {
      const boxes = beside[this.lines[bit]];
      this.near.push(boxes[0]);
      this.far.push(boxes.length > 1 ? boxes[1] : OUTSIDE);
      for (let i = 0; i < boxes.length; i++) this.sides[boxes[i]] |= 1 << bit;
    }
  }

  /** The move of just this line. At an end of a chain of two, it lets the taker hand both back. */
  moveOf(line: Line, state = this.start): Move {
    const bit = this.lines.indexOf(line);
    const move = this.draw(state, bit);
    if (move.boxes !== 2) return move;
    const { sides, near, far } = this;
    const isEnd = far[bit] === OUTSIDE || ((sides[near[bit]] | sides[far[bit]]) & move.open) !== 0;
    return isEnd ? { ...move, spare: 2 } : move;
  }

  /** A move for each safe line, and the best way to open each chain. */
  movesFrom(state: State): Move[] {
    const moves: Move[] = [];
    for (let untried = state.open; untried !== 0; ) {
      const move = this.draw(state, firstBit(untried));
      moves.push(move);
      untried &= ~move.chain;
    }
    return moves;
  }

  /** Whether some box has three or four gaps. */
  hasJunction({ open }: State): boolean {
    return this.sides.some((sides) => hasSeveral(withoutFirst(sides & open)));
  }

  /** The value of the best of one or more moves from one state. A good guess makes it quicker. */
  valueOfBest(moves: readonly Move[], guess = 0): number {
    const isReached = (target: number): boolean => moves.some((move) => this.isAtLeast(move, target));
    let value = roundUp(guess, moves[0].boxes + moves[0].left);
    while (isReached(value + 2)) value += 2;
    while (!isReached(value)) value -= 2;
    return value;
  }

  /** Whether a move is worth so much, both if the opponent takes the whole gift and if they hand some back. */
  isAtLeast(move: Move, least: number): boolean {
    const { boxes, spare, left } = move;
    const target = roundUp(least, boxes + left);
    const survivesHandingBack =
      spare === 0 || (canAfford(boxes, spare, target) && this.reaches(move, target + boxes - 2 * spare));
    return survivesHandingBack && !this.reaches(move, 2 - target - boxes);
  }

  /** Whether the player to move can make the value at least `target`. */
  private reaches(state: State, target: number): boolean {
    if (target > state.left) return false;
    if (target <= -state.left) return true;
    const key = state.open * (2 * MAX_LINES) + target;
    const known = this.known.get(key);
    if (known !== undefined) return known;

    let isReached = false;
    for (let untried = state.open; untried !== 0 && !isReached; ) {
      const move = this.draw(state, firstBit(untried));
      isReached = this.isAtLeast(move, target);
      untried &= ~move.chain;
    }
    this.known.set(key, isReached);
    return isReached;
  }

  /** Draws a line, and takes the run on each side of it. */
  private draw(state: State, bit: number): Move {
    const { sides, near, far } = this;
    let chain = 1 << bit;
    let open = state.open ^ chain;
    let boxes = 0;
    let isLoop = false;
    let isPastJunction = false;
    for (let side = 0; side < 2; side++) {
      let box = side === 0 ? near[bit] : far[bit];
      while (box !== OUTSIDE && isSingle(sides[box] & open)) {
        const gap = sides[box] & open;
        // Round a loop that hangs from a junction, the run goes on into another chain.
        isPastJunction ||= hasSeveral((sides[box] & state.open) ^ gap);
        if (!isPastJunction) chain |= gap;
        open ^= gap;
        boxes++;
        const crossed = firstBit(gap);
        box = near[crossed] === box ? far[crossed] : near[crossed];
        // The last line of a loop wins two boxes.
        if (box !== OUTSIDE && (sides[box] & open) === 0) isLoop = true;
      }
    }
    if (isLoop) boxes++;
    const spare = isLoop ? 4 : boxes > 2 ? 2 : 0;
    return { line: this.lines[bit], chain, boxes, spare, open, left: state.left - boxes };
  }
}

const firstBit = (lines: LineSet): number => 31 - Math.clz32(lines & -lines);
const withoutFirst = (lines: LineSet): LineSet => lines & (lines - 1);
const hasSeveral = (lines: LineSet): boolean => (lines & (lines - 1)) !== 0;
const isSingle = (lines: LineSet): boolean => lines !== 0 && (lines & (lines - 1)) === 0;
