import type { Grid } from "../../game/grid.ts";
import { dealSheet } from "../../puzzles/deal.ts";
import type { Puzzle, TypeName } from "../../puzzles/puzzle.ts";
import type { Press } from "../common/material.ts";
import type { Pupil } from "./pupils.ts";

interface Wanted {
  readonly seed: string;
  readonly types?: readonly TypeName[];
  readonly puzzles: number;
  readonly dots?: Grid;
}

/** Deals each pupil's puzzles when they are first asked for, and keeps them, so the key is of the very same. */
export function dealer(
  { warn }: Press,
  pupils: readonly Pupil[],
  { seed, types, puzzles, dots }: Wanted,
): (pupil: Pupil) => readonly Puzzle[] {
  if (types && pupils.some(({ level }) => level !== pupils[0].level)) {
    warn("--types gives everyone the same kinds of puzzle, whatever their level on the roster.");
  }
  const dealt = new Map<Pupil, readonly Puzzle[]>();
  const remedy = dots ? "Leave out --dots, or give a larger grid" : "Use fewer --puzzles";

  function deal(pupil: Pupil): readonly Puzzle[] {
    const { name = "", level, place } = pupil;
    const sheet = dealSheet({ seed: [seed, name, level, place], level, types, puzzles, dots });
    dealt.set(pupil, sheet.puzzles);
    if (sheet.ranShort)
      warn(`the puzzles ran short, so some sheets have an uneven mix of types or answers. ${remedy}.`);
    if (dots && dealt.size === pupils.length) {
      const different = new Set([...dealt.values()].flat().map((puzzle) => puzzle.canonical)).size;
      const all = pupils.length * puzzles;
      if (different < 0.75 * all)
        warn(
          `this grid gave only ${different} different puzzles for ${all} places, so sheets repeat each other's. ${remedy}.`,
        );
    }
    return sheet.puzzles;
  }
  return (pupil) => dealt.get(pupil) ?? deal(pupil);
}
