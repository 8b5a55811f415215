// One output with a list for some of its keys, as an output for every combination.

import { kebab } from "../basics/letter-case.ts";
import type { Entry } from "../input/yaml.ts";
import { SWITCH_WORDS } from "../options/read.ts";
import type { ProblemList } from "../problem/list.ts";
import { quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { itemsOf, oneOrMore, type Settings, settingsOf, textOf, typedAs } from "./entries.ts";

/** In a value that is a set of options, this key gives the word that stands for it in braces. */
export const ALIAS_KEY = "as";

/** One value of one of a matrix's keys. */
interface Choice {
  /** The option that the key names, and any others that the value carries. */
  readonly settings: Settings;
  readonly alias?: string;
}

/** The values that each key takes in turn. */
export type Matrix = ReadonlyMap<string, readonly Choice[]>;

/** One value of each key. */
export interface Combination {
  readonly settings: Settings;
  /** What each of the matrix's keys stands for in braces. */
  readonly words: ReadonlyMap<string, Entry>;
}

/** `own` are the settings that its output has besides. A value may replace one of them, and a key may not. */
export function readMatrix(lists: Settings, own: Settings, faults: ProblemList): Matrix | undefined {
  const matrix = new Map<string, Choice[]>();
  for (const [key, entry] of lists) {
    const values = oneOrMore(entry);
    const choices = values.flatMap((value) => readChoice(key, value, faults) ?? []);
    const twin = own.get(key);
    if (twin) faults.at(entry, "config.problems.outside-matrix", { line: twin.line ?? 0 });
    else if (values.length === 0) faults.at(entry, "config.problems.empty-list", {});
    else if (choices.length === values.length) matrix.set(key, choices);
  }
  return matrix.size === lists.size && setsEachOptionOnce(matrix, faults) ? matrix : undefined;
}

function readChoice(key: string, value: Entry, faults: ProblemList): Choice | undefined {
  if (!(value.value instanceof Map)) return { settings: new Map([[key, value]]) };
  const settings = settingsOf(value, faults);
  const alias = textOf(settings.get(ALIAS_KEY), faults);
  settings.delete(ALIAS_KEY);
  if (settings.has(key)) return { settings, alias };
  return faults.at(value, "config.problems.lacks-own-key", { key: kebab(key) });
}

/** If the values of two keys set one option, neither could be said to win. */
function setsEachOptionOnce(matrix: Matrix, faults: ProblemList): boolean {
  const setters = new Map<string, { key: string; entry: Entry }>();
  for (const [key, choices] of matrix) {
    for (const [option, entry] of choices.flatMap(({ settings }) => [...settings])) {
      const earlier = setters.get(option) ?? { key, entry };
      setters.set(option, earlier);
      if (earlier.key === key) continue;
      faults.at(entry, "config.problems.set-twice", {
        key: kebab(earlier.key),
        line: earlier.entry.line ?? 0,
      });
      return false;
    }
  }
  return true;
}

/** How many combinations it has, before any are excluded. */
export const sizeOf = (matrix: Matrix = new Map()): number =>
  [...matrix.values()].reduce((size, { length }) => size * length, 1);

/** Every option that any of its values sets. */
export const optionsIn = (matrix: Matrix = new Map()): Set<string> =>
  new Set([...matrix.values()].flat().flatMap(({ settings }) => [...settings.keys()]));

/** The last key changes fastest, as in nested loops. */
export function combinationsOf(
  matrix: Matrix,
  exclude: Entry | undefined,
  faults: ProblemList,
): Combination[] {
  let all: Combination[] = [{ settings: new Map(), words: new Map() }];
  for (const [key, choices] of matrix)
    all = all.flatMap((earlier) => choices.map((choice) => extended(earlier, key, choice)));

  const rules = itemsOf(exclude, "{ lang: fr, paper: letter }", faults);
  const excluded = new Set(rules.flatMap((rule) => excludedBy(rule, all, optionsIn(matrix), faults)));
  if (exclude && excluded.size === all.length) faults.at(exclude, "config.problems.excludes-all", {});
  return all.filter((combination) => !excluded.has(combination));
}

function extended(earlier: Combination, key: string, { settings, alias }: Choice): Combination {
  const entry = settings.get(key) as Entry;
  return {
    settings: new Map([...earlier.settings, ...settings]),
    words: new Map(earlier.words).set(key, alias ? { ...entry, value: alias } : entry),
  };
}

function excludedBy(
  rule: Entry,
  all: readonly Combination[],
  options: ReadonlySet<string>,
  faults: ProblemList,
): Combination[] {
  const wanted = [...settingsOf(rule, faults)];
  const stray = wanted.find(([option]) => !options.has(option))?.[1];
  const matches = all.filter(({ settings, words }) =>
    wanted.every(([option, entry]) => [settings, words].some((each) => isSame(entry, each.get(option)))),
  );
  if (stray) {
    const values = { name: quote(stray.key), suggestion: suggestion(stray.key, [...options].map(kebab)) };
    faults.at(stray, "config.problems.no-matrix-key", values);
  } else if (wanted.length > 0 && matches.length > 0) return matches;
  else if (typeof rule.value !== "string") faults.at(rule, "config.problems.excludes-nothing", {});
  return [];
}

/** "Letter" is "letter", and "yes" is "true". */
function isSame(first: Entry, second?: Entry): boolean {
  const meaningOf = (entry: Entry): string | boolean => {
    const text = typedAs(entry).toLowerCase();
    return SWITCH_WORDS.get(text) ?? text;
  };
  return second !== undefined && meaningOf(first) === meaningOf(second);
}
