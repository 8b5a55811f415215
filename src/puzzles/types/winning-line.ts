import { chainsOf, runOf } from "../../game/chains.ts";
import { allLines, boxCount, boxesBeside } from "../../game/grid.ts";
import { isSafe, legalLines, play, replay, scoreOf } from "../../game/position.ts";
import { takeOffer } from "../../solver/reduce.ts";
import { bestLines, solve, valueOf as valueOfPosition } from "../../solver/solve.ts";
import { boxesLeft, shareOf } from "../endgames.ts";
import { gameOf, safeGame } from "../games.ts";
import type { PuzzleType } from "../puzzle.ts";

/** By step. A person can still read out a position of this size, and brute force can check it. */
const MOST_LINES_LEFT = [17, 20, 21];
const BUDGET = 50_000;

/** Find the line that wins. */
export const winningLine: PuzzleType = {
  level: 5,
  dots: ["5x4", "5x5", "6x5"],
  fewestBoxes: { strip: 5, block: 4 },
  example: { dots: "4x3", moves: "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 a3-b3 b3-c3 c3-d3" },

  // Plays on until few enough lines are left, then rubs some out, so that there are safe lines to weigh up.
  draft(grid, random, { step }) {
    const rubbed = 1 + random.below(2);
    let position = replay(grid, safeGame(grid, random));
    while (legalLines(position).length + rubbed > MOST_LINES_LEFT[step]) {
      const chains = random.shuffle(chainsOf(position));
      const { lines } = chains.find((chain) => chain.boxes.length < 3) ?? chains[0];
      position = takeOffer(play(position, lines[0])).rest;
    }
    const { drawn, owners } = position;
    const lines = allLines(grid).filter((line) => drawn[line]);
    const loose = lines.filter((line) => boxesBeside(grid, line).every((box) => owners[box] === null));
    const gone = random.shuffle(loose).slice(0, rubbed);
    const kept = lines.filter((line) => !gone.includes(line));
    return { moves: gameOf(grid, kept, random) };
  },

  prove(position) {
    const mover = position.toMove;
    const finalBoxes = (value: number) => scoreOf(position)[mover] + shareOf(boxesLeft(position), value);
    const wins = (value: number) => 2 * finalBoxes(value) > boxCount(position.grid);

    const safe = legalLines(position).filter((line) => isSafe(position, line));
    if (safe.length < 2 || runOf(position).boxes.length > 0) return undefined;
    // One value costs far less than all of them, and rules out half of the drafts.
    const value = valueOfPosition(position, BUDGET);
    const solution = value !== undefined && wins(value) && solve(position, BUDGET);
    if (!solution) return undefined;

    // The lines that win must be the lines that win by most, so the next best may not win.
    const lines = bestLines(solution);
    const nextBest = Math.max(...solution.moves.map((move) => move.value).filter((other) => other < value));
    if (lines.length > 3 || nextBest === -Infinity || wins(nextBest)) return undefined;
    // Picking any safe line should not do, and one reason must fit every winning line.
    if (2 * safe.filter((line) => lines.includes(line)).length > safe.length) return undefined;
    const [gift, ...otherGifts] = lines.map((line) => runOf(play(position, line)).boxes.length);
    if (otherGifts.some((other) => other !== gift)) return undefined;

    const best = finalBoxes(value);
    return {
      answer: { lines },
      reason: {
        key: gift > 0 ? "wins-by-gift" : "wins-quietly",
        values: {
          mover,
          gift,
          best,
          theirs: boxCount(position.grid) - best,
          otherwise: finalBoxes(nextBest),
        },
      },
      groups: [],
    };
  },
};
