import { chainsOf } from "../../game/chains.ts";
import { allBoxes, boxCount, sidesOf } from "../../game/grid.ts";
import { hasOffer, safeLines } from "../../game/position.ts";
import { SmallSearch } from "../../solver/small-search.ts";
import { draftEndgame, finalBoxes } from "../endgames.ts";
import { gameOf } from "../games.ts";
import type { PuzzleType } from "../puzzle.ts";

/** Three chains meet at a fork. What is the final score with best play? */
export const fork: PuzzleType = {
  level: 6,
  dots: ["5x4", "5x4", "5x5"],
  fewestBoxes: { block: 9 },
  example: { dots: "4x4", moves: "a1-b1 b1-b2 c1-c2 d1-d2 d2-d3 a2-a3 a3-b3 b3-c3 c3-d3 a3-a4 c3-c4" },

  // One of some separate chains is turned away from the edge, and into the side of another.
  draft(grid, random) {
    const short = random.pick([[1], [2], [1, 1], [1, 2], [2, 2]]);
    const endgame = draftEndgame(grid, random, { short, long: 1 + random.below(3) });
    if (!endgame) return undefined;
    const { boxes, lines } = random.pick(endgame.chains);
    const wall = random.pick(sidesOf(grid, boxes[0]).filter((side) => !lines.includes(side)));
    return { moves: gameOf(grid, [lines[0], ...endgame.moves.filter((line) => line !== wall)], random) };
  },

  prove(position) {
    const { grid, gaps, toMove } = position;
    if (safeLines(position).length > 0 || hasOffer(position)) return undefined;
    const forks = allBoxes(grid).filter((box) => gaps[box] > 2);
    if (forks.length !== 1 || gaps[forks[0]] !== 3) return undefined;
    // Three different chains, and no loop, so that the picture is just as the hint says.
    const chains = chainsOf(position);
    const arms = chains.filter(({ lines }) => lines.some((line) => sidesOf(grid, forks[0]).includes(line)));
    if (arms.length !== 3 || chains.some(({ isLoop }) => isLoop)) return undefined;
    // With no chain apart from the fork, the game would be over in two moves.
    if (chains.length < 4 || chains.length > 5) return undefined;
    const search = new SmallSearch(position);
    const moves = search.lines.map((line) => search.moveOf(line));
    const value = search.valueOfBest(moves);
    // The choice of line must matter.
    if (moves.every((move) => search.isAtLeast(move, value))) return undefined;

    const mine = finalBoxes(position, value);
    const x = toMove === 0 ? mine : boxCount(grid) - mine;
    const o = boxCount(grid) - x;
    return { answer: { score: [x, o] }, reason: { key: "chains-join", values: { x, o } }, gist: String(x) };
  },
};
