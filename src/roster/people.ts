// The last check on names and levels, whether they come from a file or from a program.

import { fold } from "../basics/fold.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { LEVELS } from "../puzzles/puzzle.ts";
import { formatLimit } from "../tables/limits.ts";
import { cleanCell, type Row, valueAt } from "../tables/rows.ts";
import { parseLevel } from "./cells.ts";
import type { Columns } from "./columns.ts";
import { MAX_NAME_CHARACTERS, MAX_PEOPLE } from "./limits.ts";
import type { GivenPerson, Person, RosterOptions } from "./roster.ts";

interface Named {
  readonly row: Row;
  readonly name: string;
}

/** A blank, or a name with a control character or a change of direction. */
const UNPRINTABLE = /^\s*$|[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/u;

/** "Core", "Set 2" or "B1". Only these and small numbers are shown: in the wrong column, a cell could be a password. */
const LEVEL_NAME = /^(?!(?:level|niveau|stufe|nivel) \d)(?:\p{L}[^\d@]{0,29}|\p{L}{1,2}\d|\p{L}+ \d\d?)$/iu;
const SMALL_NUMBER = /^-?\d{1,3}(?:[.,]\d{1,2})?$/;

const MAX_LEVELS_SHOWN = 12;

export function peopleIn(
  rows: readonly Named[],
  columns: Omit<Columns, "name">,
  options: RosterOptions,
): Person[] {
  const { source, levels, levelUse, further } = options;
  if (rows.length > MAX_PEOPLE) throw refusal("roster.problems.too-many", { max: formatLimit(MAX_PEOPLE) });
  const people = rows.map(({ row, name }): Person => {
    if ([...name].length > MAX_NAME_CHARACTERS)
      throw refusal("roster.problems.long-name", { row: row.number, max: MAX_NAME_CHARACTERS });
    const level = columns.level === undefined || levelUse === "ignored" ? "" : valueAt(row, columns.level);
    const cells = Object.fromEntries(columns.further.map(([key, column]) => [key, valueAt(row, column)]));
    const place = source === undefined ? undefined : { file: source, row: row.number };
    return { name, ...readLevel(level, row.number, levels), row: row.number, place, cells: further && cells };
  });
  if (levelUse === "needed") checkNamedLevels(people);
  return people;
}

/** People from a program are taken as they are: as rows, from 1, of a level and then the further cells. */
export function givenPeople(given: readonly GivenPerson[], options: RosterOptions): Person[] {
  if (given.length === 0) throw refusal("roster.problems.empty", {});
  const keys = Object.keys(options.further ?? {}).filter((key) => given.some((person) => key in person));
  const rows = given.map((person, index): Named => {
    const [{ name }, number] = [person, index + 1];
    if (typeof name !== "string" || UNPRINTABLE.test(name))
      throw refusal("roster.problems.bad-name", { row: number });
    const cells = ["level", ...keys].map((key) => cleanCell(String(person[key] ?? "")));
    return { row: { number, cells }, name: name.normalize("NFC") };
  });
  return peopleIn(rows, { level: 0, further: keys.map((key, index) => [key, index + 1]) }, options);
}

function readLevel(
  cell: string,
  row: number,
  levels: RosterOptions["levels"],
): Pick<Person, "level" | "levelName"> {
  // "A" and "A+" are two levels, so only case and accents are let go.
  const meaning = Object.entries(levels ?? {}).find(([name]) => fold(name) === fold(cell))?.[1];
  const level = parseLevel(String(meaning ?? cell));
  if (level !== undefined) return { level };
  if (meaning !== undefined || !LEVEL_NAME.test(cell)) {
    const shown = SMALL_NUMBER.test(cell) ? ` ${cell}` : "";
    throw refusal("roster.problems.bad-level", { row, shown, max: LEVELS.length });
  }
  if (levels)
    throw refusal("roster.problems.unknown-level", { row, name: quote(cell) }, { option: "levels" });
  return { level: null, levelName: cell };
}

/** Asks what named levels mean, with an example made of the list's own. */
function checkNamedLevels(people: readonly Person[]): void {
  const distinct = new Map(people.flatMap(({ levelName: name }) => (name ? [[fold(name), name]] : [])));
  if (distinct.size === 0) return;
  const names = [...distinct.values()].slice(0, MAX_LEVELS_SHOWN);
  const example = quote(names.map((name, index) => `${name}=${Math.min(index + 1, LEVELS.length)}`).join());
  const values = { names: names.map(quote).join(", "), example };
  throw refusal("roster.problems.named-levels", values, { option: "levels" });
}
