// One output with a list for some of its keys, as an output for every combination.

import { kebab } from "../basics/letter-case.ts";
import type { Entry } from "../input/yaml.ts";
import { describe, optionKey } from "../options/read.ts";
import type { ProblemList } from "../problem/list.ts";
import { quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { PLACEHOLDER } from "../wording/wording.ts";
import type { OutputSpec, Settings } from "./config.ts";

/** The values that each option takes in turn. */
export type Matrix = ReadonlyMap<string, readonly Entry[]>;

/** What would make a value more, or less, than one name in a path. */
const NOT_A_NAME = /[\\/\p{Cc}]|^[.\s]*$/u;

/** A path that ends in a bare {key} names a folder: nobody wants a PDF that is called "a4". */
const ENDS_IN_KEY = /(?:^|[\\/])\{[^{}]*\}$/;

/** `own` are the settings that its output has besides. */
export function readMatrix(lists: Settings, own: Settings, faults: ProblemList): Matrix | undefined {
  const matrix = new Map<string, Entry[]>();
  for (const [key, entry] of lists) {
    const values = Array.isArray(entry.value) ? entry.value : [entry];
    const twin = own.get(key);
    if (twin) faults.at(entry, "config.problems.outside-matrix", { line: twin.line ?? 0 });
    else if (values.length === 0) faults.at(entry, "config.problems.empty-list", {});
    else matrix.set(key, values);
  }
  return matrix.size === lists.size ? matrix : undefined;
}

export const sizeOf = (matrix: Matrix = new Map()): number =>
  [...matrix.values()].reduce((size, { length }) => size * length, 1);

/** The last key changes fastest, as in nested loops. */
export function expand(output: OutputSpec, matrix: Matrix, faults: ProblemList): OutputSpec[] {
  let combinations: Settings[] = [new Map()];
  for (const [key, values] of matrix)
    combinations = combinations.flatMap((earlier) => values.map((value) => new Map(earlier).set(key, value)));

  const out = output.out?.replace(ENDS_IN_KEY, "$&/");
  const names = Array.from(out?.matchAll(PLACEHOLDER) ?? [], ([, name]) => name);
  return combinations.flatMap((chosen) => {
    if (!names.every((name) => canFill(name, chosen, output, faults))) return [];
    const variant = [...chosen.values()]
      .map(({ value }) => (typeof value === "string" ? value : "…"))
      .join(", ");
    return {
      ...output,
      place: { ...output.place, key: `${output.place.key} (${variant})` },
      settings: new Map([...output.settings, ...chosen]),
      out: out?.replace(PLACEHOLDER, (_, name) => String(chosen.get(optionKey(name))?.value).trim()),
      variant,
    };
  });
}

function canFill(name: string, chosen: Settings, { outPlace }: OutputSpec, faults: ProblemList): boolean {
  const entry = chosen.get(optionKey(name));
  const value = typeof entry?.value === "string" ? entry.value : "";
  if (!entry)
    faults.at(outPlace, "config.problems.no-matrix-key", {
      name: quote(name),
      suggestion: suggestion(name, [...chosen.keys()].map(kebab)),
    });
  else if (!NOT_A_NAME.test(value)) return true;
  else
    faults.at(entry, "config.problems.not-a-name", {
      value: describe(entry.value ?? ""),
      placeholder: `{${name}}`,
    });
  return false;
}
