// What the scores in a class list mean for next week's levels.

import { furtherColumns } from "../../../materials/worksheet/marks.ts";
import { type Move, moveOf } from "../../../materials/worksheet/scores.ts";
import { rosterOptions } from "../../../options/roster.ts";
import { DotboxError, type Problem } from "../../../problem/error.ts";
import { givenPeople } from "../../../roster/people.ts";
import type { Printable } from "../catalogue.ts";
import { isListed, type ListEntry } from "./class-list.ts";
import { fieldFor, without } from "./settings.ts";
import { type State, withSettings } from "./state.ts";

/** With neither of these, a pupil stays where they are. */
interface Result {
  readonly move?: Move;
  readonly fault?: Problem;
}

/** For each pupil who has a score. */
export type Results = ReadonlyMap<ListEntry, Result>;

/** A number in a material's form, or its default. */
export const numberSetting = ({ settings }: State, printable: Printable, option: string): number =>
  Number(settings[printable.name]?.[option]) || Number(fieldFor(printable, option)?.default);

/** By the engine's own rules, so that they are the moves that the sheets will show. */
export function resultsOf(state: State, printable: Printable): Results {
  const level = numberSetting(state, printable, "level");
  const puzzles = numberSetting(state, printable, "puzzles");
  const levels = rosterOptions.levels.safeParse(state.settings[printable.name]?.levels).data;
  const options = { levels, further: furtherColumns(), levelUse: "needed" } as const;
  const marked = (state.list?.entries ?? []).filter((entry) => isListed(entry) && entry.cells.score?.trim());

  function resultOf({ cells }: ListEntry): Result {
    const { name } = cells;
    try {
      const [person] = givenPeople([{ ...cells, name }], options);
      return { move: moveOf(person, { level, puzzles }) };
    } catch (error) {
      if (!(error instanceof DotboxError)) throw error;
      // The roster's own messages go by row, and this list has only one.
      const key = error.key?.startsWith("marking.") ? error.key : "marking.problems.bad-level";
      return { fault: { key, values: { ...error.values, name } } };
    }
  }
  return new Map(marked.map((entry) => [entry, resultOf(entry)]));
}

/** The new levels take the place of the scores, and the seed goes, so that everyone gets new puzzles. */
export function nextWeek(state: State, { name }: Printable, results: Results): State {
  const entries = (state.list?.entries ?? []).map((entry): ListEntry => {
    const { score: _, outOf: __, ...cells } = entry.cells;
    const move = results.get(entry)?.move;
    return { ...entry, cells: move ? { ...cells, level: String(move.to) } : cells };
  });
  // Reading the file again would bring back last week, so the list lets go of it.
  return {
    ...withSettings(state, name, without(state.settings[name] ?? {}, ["seed", "adapt"])),
    list: { entries },
  };
}
