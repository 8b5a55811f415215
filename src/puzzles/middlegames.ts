// Positions from random play, cut down to a size that a person can think through and brute force can check.

import type { Random } from "../basics/random.ts";
import { chainsOf, takeAll } from "../game/chains.ts";
import { allLines, type Grid, wiringOf } from "../game/grid.ts";
import { fewestGaps, legalLines, play, replay, safeLines } from "../game/position.ts";
import { gameOf, safeGame } from "./games.ts";
import type { Draft } from "./puzzle.ts";

interface Plan {
  /** The most lines that may be left. */
  readonly left: number;
  /** How many drawn lines are rubbed out at the end. */
  readonly rubbed: number;
  /** The fewest safe lines that the position may have. */
  readonly safe: number;
}

/** Plays on until few enough lines are left, then rubs some out, so that there are safe lines to weigh up. */
export function draftMiddlegame(grid: Grid, random: Random, { left, rubbed, safe }: Plan): Draft | undefined {
  let position = replay(grid, safeGame(grid, random));
  while (legalLines(position).length + rubbed > left) {
    const chains = random.shuffle(chainsOf(position));
    const { lines } = chains.find((chain) => chain.boxes.length < 3) ?? chains[0];
    position = takeAll(play(position, lines[0]));
  }
  const { drawn, gaps } = position;
  const { beside } = wiringOf(grid);
  const lines = allLines(grid).filter((line) => drawn[line]);
  // A side of a finished box must stay.
  const loose = lines.filter((line) => fewestGaps(gaps, beside[line]) > 0);
  const gone = random.shuffle(loose).slice(0, rubbed);
  const kept = lines.filter((line) => !gone.includes(line));
  if (safeLines(replay(grid, kept)).length < safe) return undefined;
  return { moves: gameOf(grid, kept, random) };
}
