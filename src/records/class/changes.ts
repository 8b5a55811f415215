// What a teacher does to a class. Each takes names as they were typed, and gives the same record if nothing changes.
// Dealing a week needs the solver, so that is in materials/class/deal.ts.

import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import { append } from "../log.ts";
import { nameAmong } from "../names.ts";
import { findPupil, pupilNamed, sheetFor, weekOf } from "./book.ts";
import type { ChangeOf, Mark, Settings, Start } from "./format.ts";
import { CLASS, type ClassRecord } from "./rules.ts";

/** `null` takes a mark off a sheet. */
export type Marks = readonly { readonly name: string; readonly mark: Mark | null }[];

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** For this week, unless another is given. */
export function score(record: ClassRecord, given: Marks, number?: number): ClassRecord {
  const week = weekOf(record.state, number);
  const seen = new Set<number>();
  const marks = given.flatMap(({ name, mark: typed }) => {
    const pupil = findPupil(record.state, name);
    if (seen.has(pupil.id)) throw refusal("class.problems.twice", { name: quote(pupil.name) });
    seen.add(pupil.id);
    const mark =
      typed && typeof typed === "object" ? { wrong: [...new Set(typed.wrong)].sort((a, b) => a - b) } : typed;
    return isSame(sheetFor(week, pupil).mark ?? null, mark) ? [] : { name: pupil.name, mark };
  });
  return marks.length > 0 ? append(CLASS, record, { type: "score", week: week.number, marks }) : record;
}

/** Leaves out each mark that its pupil has had for that week before, even if it was then corrected. */
export function withoutRepeats({ changes, state }: ClassRecord, marks: Marks, week: number): Marks {
  const keyOf = ({ name, mark }: Marks[number]): string =>
    JSON.stringify([pupilNamed(state, name)?.id, mark]);
  const earlier = changes.flatMap((change) =>
    change.type === "score" && change.week === week ? change.marks : [],
  );
  const given = new Set(earlier.map(keyOf));
  return marks.filter((each) => !given.has(keyOf(each)));
}

/** What can be set for one pupil. A `lang` of `null` goes back to the class's. */
export type Needs = Omit<ChangeOf<"set">, "type" | "name">;

/** A newcomer has sheets from the next deal. Somebody who comes back keeps their level, unless another is given. */
export function join(
  record: ClassRecord,
  typed: string,
  { level, lang, largePrint }: Needs = {},
): ClassRecord {
  const { settings, pupils } = record.state;
  // A former name is no match here: a newcomer who has it must not inherit that pupil's marks.
  const found = nameAmong(
    typed,
    pupils.map(({ name }) => name),
  );
  const former = pupils.find(({ name, hasLeft }) => hasLeft && name === found);
  return append(CLASS, record, {
    type: "join",
    name: former?.name ?? typed,
    level: level ?? (Math.min((former ?? settings).level, settings.maxLevel) as Level),
    ...(lang && { lang }),
    ...(largePrint !== undefined && { largePrint }),
  });
}

export const leave = (record: ClassRecord, typed: string): ClassRecord =>
  append(CLASS, record, { type: "leave", name: findPupil(record.state, typed).name });

export function rename(record: ClassRecord, typed: string, to: string): ClassRecord {
  const { name } = findPupil(record.state, typed);
  return name === to ? record : append(CLASS, record, { type: "rename", name, to });
}

/** A level is for the next deal, whatever this week's score. A sheet that has been dealt never changes. */
export function set(record: ClassRecord, typed: string, needs: Needs): ClassRecord {
  const changed = append(CLASS, record, { type: "set", name: findPupil(record.state, typed).name, ...needs });
  return isSame(changed.state.pupils, record.state.pupils) ? record : changed;
}

export function configure(record: ClassRecord, settings: Settings, print: Start["print"]): ClassRecord {
  const { state } = record;
  if (isSame([settings, print], [state.settings, state.print])) return record;
  return append(CLASS, record, { type: "settings", settings, print });
}
