// Deals a run's puzzles from its seed.

import { problem } from "../../problem/problem.ts";
import { dealSheet, typesOf } from "../../puzzles/deal.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { PrintContext } from "../components/context.ts";
import type { WorksheetOptions } from "./options.ts";
import type { ListedPupil } from "./pupils.ts";
import { byLevel } from "./sheet-set.ts";

/** So many puzzles are kept for the key. Any more are dealt again, since a seed always deals the same. */
const MAX_KEPT = 6000;

/** Sheets are said to repeat each other if less than this share of their puzzles differ. */
const FAIR_VARIETY = 0.75;

/** Gives the function that deals a pupil's puzzles. */
export function dealerFor(
  { warn }: PrintContext,
  pupils: readonly ListedPupil[],
  { seed, types, mix, puzzles, dots, same }: WorksheetOptions & { readonly seed: string },
): (pupil: ListedPupil) => readonly Puzzle[] {
  const wanted = { types, mix, puzzles, dots };
  const levels = byLevel(pupils).map(([{ level }]) => level);
  // A grid that cannot hold some level's puzzles is refused before any are dealt.
  for (const level of levels) typesOf({ ...wanted, level });
  if (types && levels.length > 1) warn(problem("marking.problems.types-for-all", {}, { option: "types" }));

  const seen = new Set<string>();
  const uncounted = new Set(dots && !same ? pupils : []);
  function checkVariety(pupil: ListedPupil, dealt: readonly Puzzle[]): void {
    if (!uncounted.delete(pupil)) return;
    for (const { canonical } of dealt) seen.add(canonical);
    const places = pupils.length * puzzles;
    if (uncounted.size === 0 && seen.size < FAIR_VARIETY * places)
      warn(problem("marking.problems.repeats", { found: seen.size, places }, { option: "dots" }));
  }

  function deal(pupil: ListedPupil): readonly Puzzle[] {
    // A level's shared set is that of its first unnamed sheet.
    const { level } = pupil;
    const { name = "", place } = same ? { place: 1 } : pupil;
    const sheet = dealSheet({ seed: [seed, name, level, place], level, ...wanted });
    if (sheet.ranShort)
      warn(problem("marking.problems.ran-short", {}, { option: dots ? "dots" : "puzzles" }));
    checkVariety(pupil, sheet.puzzles);
    return sheet.puzzles;
  }

  const kept = new Map<ListedPupil | number, readonly Puzzle[]>();
  return (pupil) => {
    const owner = same ? pupil.level : pupil;
    const dealt = kept.get(owner) ?? deal(pupil);
    if (kept.size * puzzles < MAX_KEPT) kept.set(owner, dealt);
    return dealt;
  };
}
