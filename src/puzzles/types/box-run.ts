import { chainsOf, runOf } from "../../game/chains.ts";
import { boxCount } from "../../game/grid.ts";
import { boxesLeft, replay, threeSidedBoxes } from "../../game/position.ts";
import { safeGame } from "../games.ts";
import type { PuzzleType } from "../puzzle.ts";

/** How many boxes can you take this turn? */
export const boxRun: PuzzleType = {
  level: 2,
  dots: ["4x4", "5x4", "5x4"],
  fewestBoxes: { strip: 3, block: 4 },
  example: { dots: "4x2", moves: "a1-b1 a2-b2 b1-c1 b2-c2 a1-a2" },
  outcomes: (grid) => ["2", "3", "4", "5", "6"].slice(0, Math.ceil(boxCount(grid) / 2)),

  draft(grid, random, { outcome }) {
    const moves = safeGame(grid, random);
    const chains = random.shuffle(chainsOf(replay(grid, moves)));
    const { lines } = chains.find((chain) => chain.boxes.length === Number(outcome)) ?? chains[0];
    return { moves: [...moves, random.pick([lines[0], lines[lines.length - 1]])] };
  },

  prove(position) {
    // With one place to start, each line of the run is forced, and there is no second run to overlook.
    const starts = threeSidedBoxes(position);
    const run = runOf(position).boxes;
    // The run must stop somewhere, or counting the empty boxes would do.
    if (starts.length !== 1 || run.length < 2 || run.length === boxesLeft(position)) return undefined;
    return {
      answer: { boxes: run.length },
      reason: { key: "run-of-boxes", values: { boxes: run.length } },
      groups: [run],
      outcome: String(run.length),
    };
  },
};
