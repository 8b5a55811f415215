// --only: some of a class's sheets, again.

import { closest } from "fastest-levenshtein";
import { phrase, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { WorksheetOptions } from "./options.ts";
import type { ListedPupil as Pupil } from "./pupils.ts";

/** Everyone, or those that `only` asks for, in the order of their sheets. */
export function pupilsWanted(everyone: readonly Pupil[], { only, seed }: WorksheetOptions): readonly Pupil[] {
  if (!only?.length) return everyone;
  if (seed === undefined) throw refusal("marking.problems.needs-seed", {}, { option: "only" });
  const wanted = new Set(only.flatMap((name) => pupilsNamed(everyone, name)));
  return everyone.filter((pupil) => wanted.has(pupil));
}

/** Everyone of a name, in any letter case if nobody has it exactly; or the sheet of a number. */
function pupilsNamed(pupils: readonly Pupil[], wanted: string): Pupil[] {
  const exact = pupils.filter(({ name, number }) => name === wanted || String(number) === wanted);
  const found =
    exact.length > 0 ? exact : pupils.filter(({ name }) => name?.toLowerCase() === wanted.toLowerCase());
  if (found.length > 0) return found;

  const names = pupils.flatMap(({ name }) => name ?? []);
  if (/^\d+$/.test(wanted) || names.length === 0) {
    const name = /^\d+$/.test(wanted) ? wanted : quote(wanted);
    throw refusal("marking.problems.no-sheet-number", { name, last: pupils.length }, { option: "only" });
  }
  const near =
    names.find((name) => name.toLowerCase().includes(wanted.toLowerCase())) ?? closest(wanted, names);
  const suggestion = phrase("output.problems.did-you-mean", { nearest: quote(near) });
  throw refusal("marking.problems.no-sheet", { name: quote(wanted), suggestion }, { option: "only" });
}
