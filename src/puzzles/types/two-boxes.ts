import { runOf } from "../../game/chains.ts";
import { allBoxes, allLines, boxesBeside, sidesOf } from "../../game/grid.ts";
import { boxesWonBy, legalLines } from "../../game/position.ts";
import { gameOf, safeGame } from "../games.ts";
import type { PuzzleType } from "../puzzle.ts";

/** Draw the line that wins two boxes. */
export const twoBoxes: PuzzleType = {
  level: 2,
  dots: ["4x4", "4x4", "5x4"],
  fewestBoxes: { strip: 3, block: 4 },
  example: { dots: "4x2", moves: "a1-b1 b1-c1 a2-b2 b2-c2 c1-d1 a1-a2 c1-c2 c2-d2" },

  draft(grid, random) {
    const double = random.pick(allLines(grid).filter((line) => boxesBeside(grid, line).length === 2));
    const pair = boxesBeside(grid, double);
    const decoy = random.pick(allBoxes(grid).filter((box) => !pair.includes(box)));
    const single = random.pick(sidesOf(grid, decoy));
    const background = safeGame(grid, random).filter(() => random.below(3) > 0);
    const lines = new Set([...background, ...[...pair, decoy].flatMap((box) => sidesOf(grid, box))]);
    lines.delete(double);
    lines.delete(single);
    return { moves: gameOf(grid, [...lines], random) };
  },

  prove(position) {
    const winning = (boxes: number) =>
      legalLines(position).filter((line) => boxesWonBy(position, line).length === boxes);
    const [singles, doubles] = [winning(1), winning(2)];
    if (doubles.length !== 1 || singles.length === 0) return undefined;
    // If one box led on to another, a child could fairly say that its line "wins two boxes" as well.
    if (runOf(position).boxes.length > 2 + singles.length) return undefined;
    return {
      answer: { lines: doubles },
      reason: { key: "shared-side", values: { singles: singles.length } },
    };
  },
};
