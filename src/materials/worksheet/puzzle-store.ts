import { dealSheet, typesOf } from "../../puzzles/deal.ts";
import { PuzzlePacker } from "../../puzzles/pack.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { PrintContext } from "../components/context.ts";
import type { WorksheetOptions } from "./options.ts";
import { byLevel, type Pupil } from "./pupils.ts";

/** Deals each pupil's puzzles when they are first asked for, and keeps them, so the key is of the very same. */
export function puzzleStore(
  { warn }: PrintContext,
  pupils: readonly Pupil[],
  { seed, types, mix, puzzles, dots, same }: WorksheetOptions & { readonly seed: string },
): (pupil: Pupil) => readonly Puzzle[] {
  const wanted = { types, mix, puzzles, dots };
  const levels = byLevel(pupils).map(([{ level }]) => level);
  // A grid that cannot hold some level's puzzles is refused before any are dealt.
  for (const level of levels) typesOf({ ...wanted, level });
  if (types && levels.length > 1) {
    warn("--types gives everyone the same kinds of puzzle, whatever their level on the roster.", {
      option: "types",
      key: "marking.problems.types-for-all",
    });
  }
  const packer = new PuzzlePacker();
  const dealt = new Map<Pupil | number, string>();
  const seen = new Set<string>();
  const remedy = dots ? "Leave out --dots, or give a larger grid" : "Use fewer --puzzles";
  const problem = { option: dots ? "dots" : "puzzles", key: "marking.problems.ran-short" } as const;

  function deal(pupil: Pupil): readonly Puzzle[] {
    // A level's shared set is that of its first unnamed sheet.
    const { level } = pupil;
    const { name = "", place } = same ? { place: 1 } : pupil;
    const sheet = dealSheet({ seed: [seed, name, level, place], level, ...wanted });
    dealt.set(same ? level : pupil, packer.pack(sheet.puzzles));
    if (dots) for (const { canonical } of sheet.puzzles) seen.add(canonical);
    if (sheet.ranShort)
      warn(
        `the puzzles ran short, so some sheets have an uneven mix of types or answers. ${remedy}.`,
        problem,
      );
    const all = pupils.length * puzzles;
    if (dots && !same && dealt.size === pupils.length && seen.size < 0.75 * all) {
      warn(
        `this grid gave only ${seen.size} different puzzles for ${all} places, so sheets repeat each other's. ${remedy}.`,
        problem,
      );
    }
    return sheet.puzzles;
  }
  return (pupil) => {
    const packed = dealt.get(same ? pupil.level : pupil);
    return packed ? packer.unpack(packed) : deal(pupil);
  };
}
