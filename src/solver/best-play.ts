// A game played out to its end, told as the boxes that each line gives away.
import { chainsBySize, runOf, takeAll } from "../game/chains.ts";
import type { Box, Line } from "../game/grid.ts";
import { type Player, type Position, play, playAll, safeLines } from "../game/position.ts";
import { type Offer, valueOfOffer } from "./endgame.ts";
import { takeOffer } from "./offer.ts";
import { SmallSearch } from "./small-search.ts";

/** A line that ends a player's turn, and what the other player makes of it. */
export interface Turn {
  readonly player: Player;
  /** There is none for boxes that were on offer from the start. */
  readonly line?: Line;
  /** All that the line gives away. A safe line gives none. */
  readonly boxes: readonly Box[];
  readonly isLoop: boolean;
  /** How many of them the other player hands back, so that `player` must move again: 0, 2 or 4. */
  readonly back: number;
}

/** One decision that is imposed on a game. All the rest is best play. */
interface Departure {
  /** The first line. */
  readonly line?: Line;
  /** The first choice between taking boxes and handing them back is made the wrong way. */
  readonly slips?: boolean;
}

/** Plays out one puzzle. Its games share a search, so each after the first costs little. */
export class Playouts {
  private readonly search: SmallSearch;

  constructor(private readonly start: Position) {
    this.search = new SmallSearch(takeAll(start));
  }

  /** Of some first lines, the plainest that is as good as any. No box may be on offer. */
  bestOf(lines: readonly Line[]): Line {
    const { search } = this;
    const value = search.valueOfBest(lines.map((line) => search.moveOf(line)));
    const isBest = (line: Line): boolean =>
      lines.includes(line) && search.isAtLeast(search.moveOf(line), value);
    return plainLines(this.start).find(isBest) as Line;
  }

  /** The plainest first line that is worse than the best, if there is one. */
  mistake(): Line | undefined {
    const { search } = this;
    const value = search.valueOfBest(search.movesFrom(search.start));
    return plainLines(this.start).find((line) => !search.isAtLeast(search.moveOf(line), value));
  }

  /** Of lines that tie it plays the plainest. If handing back costs nothing it does so, as pupils are taught. */
  game({ line: first, slips = false }: Departure = {}): Turn[] {
    const { search } = this;
    const turns: Turn[] = [];
    let position = this.start;
    let state = search.start;
    let offer: Offer = takeOffer(position).offer;
    let line: Line | undefined;
    let isToSlip = slips;
    for (;;) {
      // What is left after the offer is worth this to whoever must move in it.
      const rest = state.left > 0 ? search.valueOfBest(search.movesFrom(state)) : 0;
      const paysToHandBack = valueOfOffer(offer, rest) === offer.boxes - 2 * offer.spare - rest;
      const handsBack = isToSlip ? !paysToHandBack : paysToHandBack;
      const back = handsBack ? offer.spare : 0;
      if (offer.spare > 0) isToSlip = false;

      const { boxes, lines } = runOf(position);
      const player = 1 - position.toMove;
      if (line !== undefined || boxes.length > 0)
        turns.push({ player, line, boxes, isLoop: offer.spare === 4, back });
      if (state.left === 0) return turns;
      position = { ...playAll(position, lines), toMove: back > 0 ? player : position.toMove };

      const isBest = (each: Line): boolean => search.isAtLeast(search.moveOf(each, state), rest);
      line = turns.length === 0 && first !== undefined ? first : (plainLines(position).find(isBest) as Line);
      const move = search.moveOf(line, state);
      position = play(position, line);
      [state, offer] = [move, move];
    }
  }
}

/** Every line, if no box is on offer: the safe ones, the middles of chains from the shortest up, and the rest. */
function plainLines(position: Position): Line[] {
  const chains = chainsBySize(position).map(({ lines }) => lines);
  return [...safeLines(position), ...chains.map((lines) => lines[1]), ...chains.flat()];
}
