import { boxCount } from "../../game/grid.ts";
import { scoreOf, threeSidedBoxes } from "../../game/position.ts";
import { beginnersGame } from "../games.ts";
import type { PuzzleType } from "../puzzle.ts";

/** How many boxes has each player? */
export const countScore: PuzzleType = {
  level: 1,
  dots: ["4x3", "4x4", "4x4"],
  fewestBoxes: { strip: 3, block: 4 },
  example: { dots: "4x2", moves: "a1-b1 a1-a2 a2-b2 b1-b2 b1-c1 b2-c2 c1-d1 c1-c2" },
  // On a large grid there is nearly always a trap, and seldom a level score.
  outcomes: (grid) => [
    "X leads, trap",
    "O leads, trap",
    ...(boxCount(grid) > 36 ? [] : ["X leads", "O leads", "level, trap"]),
  ],

  draft(grid, random) {
    const game = beginnersGame(grid, random);
    return { moves: game.slice(0, -1 - random.below(Math.ceil(game.length / 3))) };
  },

  prove(position) {
    const [x, o] = scoreOf(position);
    if (x + o < 2) return undefined;
    const traps = threeSidedBoxes(position);
    const lead = x === o ? "level" : `${x > o ? "X" : "O"} leads`;
    return {
      answer: { score: [x, o] },
      reason:
        traps.length > 0
          ? { key: "three-sides-trap", values: { x, o, traps: traps.length } }
          : { key: "count-marks", values: { x, o } },
      outcome: traps.length > 0 ? `${lead}, trap` : lead,
      gist: `${x} ${o}`,
    };
  },
};
