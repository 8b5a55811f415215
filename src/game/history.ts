// Finds a game that leads to a position. A position code holds no order of play, so this works one out.
import { allBoxes, allLines, type Box, boxesBeside, type Line, sidesOf } from "./grid.ts";
import type { Player, Position } from "./position.ts";

/** A position that arose in play is traced well within this limit. The search for one that did not could take for ever. */
const MAX_DEAD_ENDS = 10_000;

/**
 * A legal two-player game that ends in this position, with the same owners and the same player to move.
 * It is found backwards, by rubbing out one line at a time.
 */
export function gameReaching({ grid, drawn, owners, toMove }: Position): Line[] | undefined {
  const left = new Set(allLines(grid).filter((line) => drawn[line]));
  const isWon = (box: Box): boolean => sidesOf(grid, box).every((side) => left.has(side));
  const wonBy = (line: Line): Box[] => boxesBeside(grid, line).filter(isWon);
  const deadEnds = new Set<string>();

  function traceBack(player: Player): Line[] | undefined {
    if (left.size === 0) return player === 0 ? [] : undefined;
    const won = allBoxes(grid).filter(isWon);
    // Lines beside no won box are all alike, so it matters only how many there are.
    const state = `${player} ${left.size} ${won}`;
    if (deadEnds.has(state) || deadEnds.size > MAX_DEAD_ENDS) return undefined;

    // The turn passes at each line that wins nothing. If that makes the wrong player start, one line won two boxes.
    const needsDouble = (left.size - won.length) % 2 !== player;
    for (const boxes of needsDouble ? [2, 1, 0] : [1, 0, 2]) {
      const lines = [...left].filter((line) => wonBy(line).length === boxes);
      for (const line of lines.filter((each) => wonBy(each).every((box) => owners[box] === player))) {
        left.delete(line);
        const before = traceBack(boxes > 0 ? player : 1 - player);
        left.add(line);
        if (before) return [...before, line];
      }
    }
    deadEnds.add(state);
    return undefined;
  }
  return traceBack(toMove);
}
