import { inOrder } from "../../game/grid.ts";
import { valueOfOffer } from "../../solver/endgame.ts";
import { draftEndgame, lengthsOf, openingValues, pileOf, separateChains, shareOf, sum } from "../endgames.ts";
import type { PuzzleType } from "../puzzle.ts";

/** Which chain should you open? */
export const openChain: PuzzleType = {
  level: 3,
  dots: ["5x4", "5x4", "5x5"],
  fewestBoxes: { strip: 4, block: 4 },
  example: { dots: "4x3", moves: "a1-a2 a2-a3 b1-b2 b2-b3 c1-c2 b3-c3 c3-d3 d1-d2 d2-d3" },

  // Among long chains alone the choice seldom matters, so one is short. A chain of one can lie only in a
  // corner, so it is the rarer.
  draft: (grid, random) =>
    draftEndgame(grid, random, {
      short: random.pick([[1], [1, 2], [2], [2], [2]]),
      long: 2 + random.below(2),
    }),

  prove(position) {
    const chains = separateChains(position);
    if (!chains || chains.length < 2) return undefined;
    const lengths = lengthsOf(chains);
    const [best, ...others] = openingValues(chains);
    const otherwise = Math.max(...others);
    if (otherwise >= best) return undefined;

    // Opened at an end, a chain of two can be handed back, and that may cost the opener.
    const [{ boxes, lines }] = chains;
    const rest = pileOf(chains.slice(1)).value;
    const isMiddleOnly = boxes.length === 2 && -valueOfOffer({ boxes: 2, spare: 2 }, rest) < best;
    const left = sum(lengths);
    return {
      answer: { lines: isMiddleOnly ? [lines[1]] : inOrder(lines) },
      reason: {
        key: isMiddleOnly ? "shortest-in-middle" : "shortest-chain",
        values: {
          boxes: boxes.length,
          next: lengths[1],
          left,
          best: shareOf(left, best),
          otherwise: shareOf(left, otherwise),
        },
      },
      gist: lengths.join(),
    };
  },
};
