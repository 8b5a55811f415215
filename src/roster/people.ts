// The last check on names and levels, whether they come from a file or from a program.

import { quote } from "../problem/problem.ts";
import { LEVELS } from "../puzzles/puzzle.ts";
import { parseLevel } from "./clues/cells.ts";
import { LEVEL_NAME, SMALL_NUMBER, UNPRINTABLE } from "./clues/patterns.ts";
import { MAX_NAME_CHARACTERS } from "./limits.ts";
import { checkLimit, refusal } from "./problems.ts";
import type { GivenPerson, Person, RosterOptions } from "./roster.ts";
import { cleanCell, fold, valueAt } from "./rows.ts";
import type { Columns } from "./table/columns.ts";
import type { Verdict } from "./table/judge.ts";

type Cells = Pick<Columns, "level" | "further">;

const MAX_NAMES_SHOWN = 12;

/** The people in the rows that were kept. */
export function peopleAmong(verdicts: Verdict[], columns: Cells, options: RosterOptions): Person[] {
  const { levels, levelUse, further } = options;
  const kept = verdicts.filter(({ reason }) => !reason);
  checkLimit("people", kept.length);
  const people = kept.map(({ row, name }): Person => {
    if ([...name].length > MAX_NAME_CHARACTERS)
      throw refusal("long-name", { row: row.number, max: MAX_NAME_CHARACTERS });
    const level = columns.level === undefined || levelUse === "ignored" ? "" : valueAt(row, columns.level);
    const cells = Object.fromEntries(columns.further.map(([key, column]) => [key, valueAt(row, column)]));
    return { name, ...readLevel(level, row.number, levels), row: row.number, ...(further && { cells }) };
  });
  if (levelUse === "needed") checkNamedLevels(people);
  return people;
}

/** People from a program are taken as they are: as rows, from 1, of a level and then the further cells. */
export function givenPeople(given: readonly GivenPerson[], options: RosterOptions): Person[] {
  if (given.length === 0) throw refusal("empty");
  const keys = Object.keys(options.further ?? {}).filter((key) => given.some((person) => key in person));
  const verdicts = given.map((person, index): Verdict => {
    const [{ name }, number] = [person, index + 1];
    if (typeof name !== "string" || UNPRINTABLE.test(name)) throw refusal("bad-name", { row: number });
    const cells = ["level", ...keys].map((key) => cleanCell(String(person[key] ?? "")));
    return { row: { number, cells }, name: name.normalize("NFC") };
  });
  return peopleAmong(verdicts, { level: 0, further: keys.map((key, index) => [key, index + 1]) }, options);
}

function readLevel(cell: string, row: number, levels?: RosterOptions["levels"]) {
  // "A" and "A+" are two levels, so only case and accents are let go.
  const meaning = Object.entries(levels ?? {}).find(([name]) => fold(name) === fold(cell))?.[1];
  const level = parseLevel(String(meaning ?? cell));
  if (level !== undefined) return { level };
  if (meaning !== undefined || !LEVEL_NAME.test(cell))
    throw refusal("bad-level", { row, shown: SMALL_NUMBER.test(cell) ? ` ${cell}` : "", max: LEVELS.length });
  if (levels) throw refusal("unknown-level", { row, name: quote(cell) });
  return { level: null, levelName: cell };
}

/** Asks what named levels mean, with an example made of the list's own. */
function checkNamedLevels(people: readonly Person[]): void {
  const named = people.flatMap(({ levelName, row }) => (levelName ? { levelName, row } : []));
  if (named.length === 0) return;
  const distinct = new Map(named.map(({ levelName }) => [fold(levelName), levelName]));
  const names = [...distinct.values()].slice(0, MAX_NAMES_SHOWN);
  const example = quote(names.map((name, index) => `${name}=${Math.min(index + 1, LEVELS.length)}`).join());
  throw refusal("named-levels", { row: named[0].row, names: names.map(quote).join(", "), example });
}
