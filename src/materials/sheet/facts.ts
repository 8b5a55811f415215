// What the boxes of an arithmetic board hold.

import { seeded } from "../../basics/random.ts";

export const KINDS = ["numbers", "sums", "times"] as const;

export type Kind = (typeof KINDS)[number];

export interface Fact {
  readonly text: string;
  /** What its box is worth. */
  readonly value: number;
}

export const oneTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);

/** As teachers use the words: "up to 10" limits a sum's answer, but the tables that are multiplied. */
export const FACTS: Readonly<Record<Kind, (upTo: number) => Fact[]>> = {
  numbers: (upTo) => oneTo(upTo).map((value) => ({ text: String(value), value })),
  sums: (upTo) =>
    oneTo(upTo).flatMap((a) => oneTo(upTo - a).map((b) => ({ text: `${a} + ${b}`, value: a + b }))),
  times: (upTo) =>
    oneTo(upTo).flatMap((a) => oneTo(upTo).map((b) => ({ text: `${a} × ${b}`, value: a * b }))),
};

/**
 * Gives a game's facts, row by row, by its number from 1. Games take their turns round one shuffled ring,
 * so no fact comes again before all have come, either in a game or in the whole run.
 */
export function dealer(facts: readonly Fact[], boxes: number, seed: string): (game: number) => Fact[] {
  const ring = seeded(seed, "facts").shuffle(facts);
  return (game) => {
    const hand = Array.from({ length: boxes }, (_, box) => ring[((game - 1) * boxes + box) % ring.length]);
    return seeded(seed, "game", game).shuffle(hand);
  };
}

export const totalOf = (facts: readonly Fact[]): number => facts.reduce((sum, { value }) => sum + value, 0);
