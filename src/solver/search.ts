// The search asks "is the value at least this target?" of a network, and moves the target in steps of two.
// It tries safe lines from the centre out, and then gifts by size.
import { takeAll } from "../game/chains.ts";
import type { Position } from "../game/position.ts";
import type { Budget } from "./budget.ts";
import { canAfford, roundUp, valueOfOffer } from "./endgame.ts";
import { cut, type Link, type Network } from "./network.ts";
import { takeOffer } from "./offer.ts";
import { Pile } from "./pile.ts";
import { networksFrom } from "./reduce.ts";
import { Table } from "./table.ts";

/** Proves the values of one position and of those that follow from it. Searches share nothing. */
export class Search {
  readonly table = new Table();
  private readonly networkOf: (position: Position) => Network;
  /** Neighbouring positions have like values, so each search starts from the last result. */
  private guess = 0;

  constructor(
    start: Position,
    private readonly budget: Budget,
  ) {
    this.networkOf = networksFrom(takeAll(start), Pile.empty(budget));
  }

  valueOf(position: Position): number {
    const { offer, rest } = takeOffer(position);
    const network = this.networkOf(rest);
    if (network.links.length === 0) return valueOfOffer(offer, network.pile.value);

    let value = roundUp(this.guess - 1, network.boxes);
    while (!this.reaches(network, value)) value -= 2;
    while (this.reaches(network, value + 2)) value += 2;
    this.guess = value;
    return valueOfOffer(offer, value);
  }

  /** Whether the player to move can make the value at least `target`. */
  private reaches(network: Network, target: number): boolean {
    const { links, pile, boxes, low, high } = network;
    if (target > boxes) return false;
    if (target <= -boxes) return true;
    if (links.length === 0) return pile.value >= target;
    const known = this.table.reaches(low, high, pile.id, target);
    if (known !== undefined) return known;

    this.budget.spend(1);
    const isReached = this.hasMove(network, target);
    this.table.record(low, high, pile.id, target, isReached);
    return isReached;
  }

  /** Gifts are tried even while safe lines remain: giving up a box or two is often the only way to win. */
  private hasMove(network: Network, target: number): boolean {
    const { links, pile, boxes, low, high } = network;

    // The table may already know where a link leads, which saves both cutting it and trying those before it.
    const untried: Link[] = [];
    for (let i = 0; i < links.length; i++) {
      const link = links[i];
      if (link.boxes > 2) {
        if (canAfford(link.boxes, 2, target)) untried.push(link);
        continue;
      }
      const isRefuted = this.table.reaches(
        low ^ link.low,
        high ^ link.high,
        pile.id,
        2 - target - link.boxes,
      );
      if (isRefuted === false) return true;
      if (isRefuted === undefined && !hasEarlierTwin(links, i)) untried.push(link);
    }

    for (const link of untried) {
      const rest = cut(network, link);
      if (this.giftReaches(boxes - rest.boxes, link.boxes > 2 ? 2 : 0, rest, target)) return true;
    }
    for (const offer of pile.openings) {
      const rest = { links, pile: pile.without(offer), boxes: boxes - offer.boxes, low, high };
      if (this.giftReaches(offer.boxes, offer.spare, rest, target)) return true;
    }
    return false;
  }

  /** Whether a move reaches `target` both if the opponent takes the whole gift and if they hand some back. */
  private giftReaches(gift: number, spare: number, rest: Network, target: number): boolean {
    if (spare === 0) return !this.reaches(rest, 2 - target - gift);
    return (
      canAfford(gift, spare, target) &&
      this.reaches(rest, target + gift - 2 * spare) &&
      !this.reaches(rest, 2 - target - gift)
    );
  }
}

/** Links of one size between the same ends, like the outer sides of a corner, leave the same network. */
function hasEarlierTwin(links: readonly Link[], index: number): boolean {
  const { from, to, boxes } = links[index];
  for (let i = index - 1; i >= 0 && links[i].boxes === boxes; i--) {
    const other = links[i];
    if ((other.from === from && other.to === to) || (other.from === to && other.to === from)) return true;
  }
  return false;
}
