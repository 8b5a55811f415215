import { refusal } from "../problem/refusal.ts";
import {
  allBoxes,
  allLines,
  type Box,
  boxesBeside,
  type Grid,
  type Line,
  perGrid,
  wiringOf,
} from "./grid.ts";
import { formatLine } from "./notation.ts";

/** A player's seat, from 0. Seat 0 is X, who starts. */
export type Player = number;

/** A game in progress. */
export interface Position {
  readonly grid: Grid;
  readonly players: number;
  /** By line. */
  readonly drawn: readonly boolean[];
  /** By box. */
  readonly owners: readonly (Player | null)[];
  /** By box: how many sides it still lacks. It follows from `drawn`, but nearly every rule asks for it. */
  readonly gaps: readonly number[];
  readonly toMove: Player;
}

const blankOf = perGrid((grid) => ({
  drawn: Array.from(allLines(grid), () => false),
  owners: Array.from(allBoxes(grid), () => null),
  gaps: Array.from(allBoxes(grid), () => 4),
}));

export function emptyPosition(grid: Grid, players = 2): Position {
  const { drawn, owners, gaps } = blankOf(grid);
  return { grid, players, drawn, owners, gaps, toMove: 0 };
}

/** The position after some moves. Whoever finishes a box, or two, moves once more. */
export function playAll(start: Position, moves: readonly Line[]): Position {
  const { grid, players } = start;
  const { beside } = wiringOf(grid);
  const drawn = start.drawn.slice();
  const owners = start.owners.slice();
  const gaps = start.gaps.slice();
  let { toMove } = start;
  for (let move = 0; move < moves.length; move++) {
    const line = moves[move];
    if (drawn[line]) throw refusal("game.problems.drawn-twice", { line: formatLine(grid, line) });
    drawn[line] = true;
    const boxes = beside[line];
    let hasWon = false;
    for (let i = 0; i < boxes.length; i++) {
      if (--gaps[boxes[i]] > 0) continue;
      owners[boxes[i]] = toMove;
      hasWon = true;
    }
    if (!hasWon) toMove = (toMove + 1) % players;
  }
  return { grid, players, drawn, owners, gaps, toMove };
}

export const play = (position: Position, line: Line): Position => playAll(position, [line]);

/** The position that `moves` reach from the empty grid. */
export const replay = (grid: Grid, moves: readonly Line[], players = 2): Position =>
  playAll(emptyPosition(grid, players), moves);

export const legalLines = ({ grid, drawn }: Position): Line[] =>
  allLines(grid).filter((line) => !drawn[line]);

export const isOver = ({ drawn }: Position): boolean => !drawn.includes(false);

export const gapCount = ({ gaps }: Position, box: Box): number => gaps[box];

/** Whether one more line would finish some box. */
export const hasOffer = ({ gaps }: Position): boolean => gaps.includes(1);

/** The boxes that one more line would finish. */
export const threeSidedBoxes = ({ grid, gaps }: Position): Box[] =>
  allBoxes(grid).filter((box) => gaps[box] === 1);

export function boxesLeft({ gaps }: Position): number {
  let left = 0;
  for (let box = 0; box < gaps.length; box++) if (gaps[box] > 0) left++;
  return left;
}

/** The boxes that an undrawn line would finish. */
export const boxesWonBy = ({ grid, gaps }: Position, line: Line): Box[] =>
  boxesBeside(grid, line).filter((box) => gaps[box] === 1);

/** The fewest gaps of a box beside an undrawn line: 1 if the line wins a box, 2 if it gives one away. */
export function fewestGaps(gaps: readonly number[], boxes: readonly Box[]): number {
  return Math.min(gaps[boxes[0]], gaps[boxes[boxes.length - 1]]);
}

/** Whether an undrawn line would neither finish a box nor be the third side of one. */
export const isSafe = ({ grid, gaps }: Position, line: Line): boolean =>
  fewestGaps(gaps, boxesBeside(grid, line)) > 2;

export function safeLines({ grid, drawn, gaps }: Position): Line[] {
  const { beside } = wiringOf(grid);
  const lines: Line[] = [];
  for (let line = 0; line < drawn.length; line++) {
    if (!drawn[line] && fewestGaps(gaps, beside[line]) > 2) lines.push(line);
  }
  return lines;
}

/** Each player's boxes so far. */
export function scoreOf({ players, owners }: Position): number[] {
  const score = new Array<number>(players).fill(0);
  for (const owner of owners) if (owner !== null) score[owner]++;
  return score;
}

/** By how many boxes the player to move leads, in a game of two. */
export function leadOf(position: Position): number {
  const score = scoreOf(position);
  return score[position.toMove] - score[1 - position.toMove];
}

/** The players with the most boxes: more than one in a draw. */
export function leaders(position: Position): Player[] {
  const score = scoreOf(position);
  return score.flatMap((boxes, player) => (boxes === Math.max(...score) ? [player] : []));
}
