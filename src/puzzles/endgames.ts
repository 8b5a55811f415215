// Positions of separate chains and loops. Random play nearly always leaves a junction, so these are built instead.

import type { Random } from "../basics/random.ts";
import { type Chain, chainsBySize } from "../game/chains.ts";
import { boxCount, type Grid, type Line } from "../game/grid.ts";
import { boxesLeft, type Position, scoreOf } from "../game/position.ts";
import { Budget } from "../solver/budget.ts";
import { offerOf, valueOfOffer } from "../solver/endgame.ts";
import { Pile } from "../solver/pile.ts";
import { gameOf } from "./games.ts";
import { Maze } from "./maze.ts";

/** As many boxes as a child can keep track of. On a larger grid the others are already taken. */
const MAX_BOXES = 16;

/**
 * A game that leaves only chains: one for each of the `short` lengths, and up to `long` more that share the
 * other boxes. Some may come out shorter than planned, or not at all. A `loop` of 4 or 6 boxes comes first.
 */
export function draftEndgame(
  grid: Grid,
  random: Random,
  plan: { short: number[]; long: number; loop?: number },
): { moves: Line[]; chains: Chain[] } | undefined {
  const room = Math.min(boxCount(grid), MAX_BOXES);
  let spare = room - sum(plan.short) - (plan.loop ?? 0);
  const lengths = [...plan.short];
  for (let left = Math.min(plan.long, Math.max(1, Math.floor(spare / 3))); left > 0 && spare > 0; left--) {
    const length = left === 1 ? spare : 3 + random.below(Math.floor(spare / left));
    lengths.push(length);
    spare -= length;
  }

  const maze = new Maze(grid, random);
  if (plan.loop) maze.layLoop(plan.loop);
  for (const length of lengths) maze.layChain(length);
  const { chains } = maze;
  if (sum(lengthsOf(chains)) < room * 0.7) return undefined;
  return { moves: gameOf(grid, maze.walls(), random), chains };
}

/**
 * Lengths for an endgame's short chains. The players give them to each other in turn, so with an odd number
 * it is the player who waits that must open the first long chain.
 */
export function shortChains(random: Random, isOdd = random.below(2) === 0): number[] {
  return random.pick(isOdd ? [[1], [2], [2]] : [[], [], [1, 2], [2, 2]]);
}

/** A position's chains and loops from the shortest up, if every unfinished box is in one. */
export const chainsAndLoops = (position: Position): Chain[] | undefined =>
  position.gaps.every((gaps) => gaps === 0 || gaps === 2) ? chainsBySize(position) : undefined;

/** The same, if none is a loop. */
export function separateChains(position: Position): Chain[] | undefined {
  const chains = chainsAndLoops(position);
  return chains?.some((chain) => chain.isLoop) ? undefined : chains;
}

export const lengthsOf = (chains: readonly Chain[]): number[] => chains.map((chain) => chain.boxes.length);

/** Puzzles reach the same few piles again and again. Every pile is built from this one, so each is valued only once. */
const NO_CHAINS = Pile.empty(new Budget(Infinity));

export const pileOf = (chains: readonly Chain[]): Pile =>
  chains.reduce((pile, chain) => pile.with(offerOf(chain)), NO_CHAINS);

/** By chain: the value of opening it. */
export function openingValues(chains: readonly Chain[]): number[] {
  const pile = pileOf(chains);
  return chains.map(offerOf).map((offer) => -valueOfOffer(offer, pile.without(offer).value));
}

/** How many of the boxes left a player wins, given the value of the position to them. */
export const shareOf = (left: number, value: number): number => (left + value) / 2;

/** How many boxes the player to move ends the game with, given the value of the position to them. */
export const finalBoxes = (position: Position, value: number): number =>
  scoreOf(position)[position.toMove] + shareOf(boxesLeft(position), value);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, n) => total + n, 0);
