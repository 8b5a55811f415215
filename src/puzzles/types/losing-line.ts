import type { Line } from "../../game/grid.ts";
import { hasOffer, leadOf, safeLines } from "../../game/position.ts";
import { SmallSearch } from "../../solver/small-search.ts";
import { draftMiddlegame } from "../middlegames.ts";
import type { PuzzleType } from "../puzzle.ts";

/** Find the safe line that throws away the win. */
export const losingLine: PuzzleType = {
  level: 6,
  dots: ["4x4", "5x4", "5x4"],
  fewestBoxes: { block: 9 },
  largest: "6x6",
  example: { dots: "5x3", moves: "a2-a3 d1-e1 c1-d1 d1-d2 a1-b1 d2-d3 b2-c2 c3-d3 a1-a2 b1-c1 e2-e3" },

  draft: (grid, random) => draftMiddlegame(grid, random, { left: 18, rubbed: 2, safe: 3 }),

  prove(position) {
    if (hasOffer(position)) return undefined;
    const safe = safeLines(position);
    const search = new SmallSearch(position);
    const lead = leadOf(position);
    const most = Math.min(2, (safe.length - 1) >> 1);
    const lines: Line[] = [];
    for (const line of safe) {
      const move = search.moveOf(line);
      if (search.isAtLeast(move, 1 - lead)) continue;
      lines.push(line);
      // A line that draws also throws away the win, so a pupil could fairly give it.
      if (lines.length > most || search.isAtLeast(move, -lead)) return undefined;
    }
    if (lines.length === 0) return undefined;
    return { answer: { lines }, reason: { key: "throws-win", values: { safe: safe.length } } };
  },
};
