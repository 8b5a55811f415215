// What the boxes of an arithmetic board hold, and how it is dealt.

import { seeded } from "../../basics/random.ts";

export interface Fact {
  readonly text: string;
  /** As the key prints it. */
  readonly answer: string;
  /** The answer as a number, or 1 if it is not one. */
  readonly value: number;
  /** Whether the "3/4" in its text is set with one number above the other. */
  readonly hasFraction?: boolean;
}

/** All that a run may deal. */
export interface Deck {
  /** For the heading. */
  readonly name: string;
  /** Each pile gets an equal share of the boxes. */
  readonly piles: readonly (readonly Fact[])[];
  /** Plain data that decides the piles, and is the same in every language. */
  readonly identity: unknown;
  /** Whether the answers are words, which cannot be added up. */
  readonly isWorded?: boolean;
}

export const oneTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/**
 * Gives a game's facts, row by row, by its number from 1. Each pile is shuffled once into a ring, and the boxes of
 * all the games take turns round the rings. So no fact comes again before all of its pile have come.
 */
export function dealer(piles: Deck["piles"], boxes: number, seed: string): (game: number) => Fact[] {
  const rings = piles.map((pile, at) =>
    (at === 0 ? seeded(seed, "facts") : seeded(seed, "facts", at)).shuffle(pile),
  );
  return (game) => {
    const hand = Array.from({ length: boxes }, (_, box) => {
      const turn = (game - 1) * boxes + box;
      const ring = rings[turn % rings.length];
      return ring[Math.floor(turn / rings.length) % ring.length];
    });
    return seeded(seed, "game", game).shuffle(hand);
  };
}

/** What a won box counts. */
export type Scoring = "values" | "boxes";

/** Rounding takes off what binary fractions add to a sum of decimals. */
export const totalOf = (facts: readonly Fact[], scoring: Scoring): number =>
  scoring === "boxes" ? facts.length : Number(facts.reduce((sum, { value }) => sum + value, 0).toFixed(6));
