// Games for the generators to start from.

import type { Random } from "../basics/random.ts";
import { allLines, type Box, type Grid, type Line, wiringOf } from "../game/grid.ts";
import { emptyPosition, fewestGaps } from "../game/position.ts";

/** A game being written down. It counts each box's gaps, which is far cheaper than making positions. */
class Game {
  readonly moves: Line[] = [];
  private readonly gaps: number[];
  private readonly beside: readonly (readonly Box[])[];

  constructor(grid: Grid) {
    this.gaps = emptyPosition(grid).gaps.slice();
    this.beside = wiringOf(grid).beside;
  }

  private draw(line: Line): void {
    this.moves.push(line);
    for (const box of this.beside[line]) this.gaps[box]--;
  }

  /** Draws each line that is safe when its turn comes, and gives back the others. */
  drawSafe(lines: readonly Line[]): Line[] {
    const unsafe: Line[] = [];
    for (const line of lines) {
      if (fewestGaps(this.gaps, this.beside[line]) > 2) this.draw(line);
      else unsafe.push(line);
    }
    return unsafe;
  }

  /** Draws the lines in order, but takes a box first if there is one and the player `notices`. */
  drawGreedily(lines: Line[], notices: () => boolean): void {
    const wins = (line: Line): boolean => fewestGaps(this.gaps, this.beside[line]) === 1;
    while (lines.length > 0) {
      const winning = notices() ? lines.findIndex(wins) : -1;
      this.draw(lines.splice(Math.max(winning, 0), 1)[0]);
    }
  }
}

/** Random safe lines, until there are no more. */
export function safeGame(grid: Grid, random: Random): Line[] {
  const game = new Game(grid);
  game.drawSafe(random.shuffle(allLines(grid)));
  return game.moves;
}

/** A whole game between beginners, who draw anywhere and sometimes miss a box. */
export function beginnersGame(grid: Grid, random: Random): Line[] {
  const game = new Game(grid);
  game.drawGreedily(random.shuffle(allLines(grid)), () => random.below(2) === 0);
  return game.moves;
}

/** The given lines in an order that players might choose: safe ones first, and no box missed. */
export function gameOf(grid: Grid, lines: readonly Line[], random: Random): Line[] {
  const game = new Game(grid);
  game.drawGreedily(game.drawSafe(random.shuffle(lines)), () => true);
  return game.moves;
}
