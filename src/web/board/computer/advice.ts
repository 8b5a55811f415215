// How the computer chooses a line, for its own move or for a hint.

import type { Random } from "../../../basics/random.ts";
import { type Chain, chainsOf, lastTwoBoxes } from "../../../game/chains.ts";
import type { Line } from "../../../game/grid.ts";
import { boxesWonBy, legalLines, type Position, playAll, safeLines } from "../../../game/position.ts";
import { bestLines, solve } from "../../../solver/solve.ts";
import type { Advice, Question, Strength } from "./question.ts";

/** In nodes: under a second of work, since early in a large game all of it is spent in vain. */
const BUDGET = 600_000;

const LONG_CHAIN = 3;

const PLAYERS: Record<Strength, (position: Position, random: Random) => Advice> = {
  /** Takes a box when there is one, but never looks at what a line gives away. */
  easy: (position, random) => ({ line: random.pick(takingLines(position) ?? legalLines(position)) }),

  medium: (position, random) => ({ line: random.pick(soundLines(position)) }),

  strong(position, random) {
    const solution = solve(position, BUDGET);
    if (!solution) return { line: doubleCross(position) ?? random.pick(soundLines(position)) };
    // Of lines that tie, one that follows the rules of thumb is the easiest to explain.
    const best = bestLines(solution);
    const plainest = ifAny(soundLines(position).filter((line) => best.includes(line))) ?? best;
    return { line: random.pick(plainest), value: solution.value };
  },
};

export const advise = ({ position, strength }: Question, random: Random): Advice =>
  PLAYERS[strength](position, random);

/** The rules of thumb: take a box, or else give none away, or else open the shortest chain in its middle. */
const soundLines = (position: Position): Line[] =>
  takingLines(position) ?? ifAny(safeLines(position)) ?? [middleOf(shortestChain(position))];

/** The line that hands over the last two boxes of a run, if the other player must then open a long chain. */
export function doubleCross(position: Position): Line | undefined {
  const lines = lastTwoBoxes(position);
  if (!lines) return undefined;
  const rest = playAll(position, lines);
  const chains = chainsOf(rest);
  const isAllLong = chains.length > 0 && chains.every((chain) => chain.boxes.length >= LONG_CHAIN);
  return isAllLong && safeLines(rest).length === 0 ? lines[1] : undefined;
}

const takingLines = (position: Position): Line[] | undefined =>
  ifAny(legalLines(position).filter((line) => boxesWonBy(position, line).length > 0));

const ifAny = (lines: Line[]): Line[] | undefined => (lines.length > 0 ? lines : undefined);

const shortestChain = (position: Position): Chain =>
  chainsOf(position).reduce((best, chain) => (chain.boxes.length < best.boxes.length ? chain : best));

const middleOf = ({ lines }: Chain): Line => lines[Math.floor(lines.length / 2)];
