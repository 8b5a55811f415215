import { draftEndgame, lengthsOf, separateChains, sum } from "../endgames.ts";
import type { PuzzleType } from "../puzzle.ts";

/** How long is each chain? */
export const countChains: PuzzleType = {
  level: 3,
  dots: ["4x4", "5x4", "5x5"],
  fewestBoxes: { strip: 4, block: 4 },
  example: { dots: "4x3", moves: "a1-a2 a2-a3 b1-b2 b2-b3 c1-c2 b3-c3 c3-d3 d1-d2 d2-d3" },

  draft: (grid, random, { step }) =>
    draftEndgame(grid, random, { short: random.pick([[], [2], [2], [2, 2]]), long: 2 + step }),

  prove(position) {
    const chains = separateChains(position);
    // A child may well not call one box a chain.
    if (!chains || chains.length < 2 || chains[0].boxes.length < 2) return undefined;
    const lengths = lengthsOf(chains);
    return {
      answer: { chains: lengths },
      reason: { key: "follow-chains", values: { chains: chains.length, boxes: sum(lengths) } },
      groups: chains.map((chain) => chain.boxes),
      gist: lengths.join(),
    };
  },
};
