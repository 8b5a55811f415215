// One output with a list for some of its keys, as an output for every combination.

import { kebab } from "../basics/letter-case.ts";
import type { Faults } from "../input/faults.ts";
import type { Entry } from "../input/yaml.ts";
import { optionKey } from "../options/option.ts";
import { suggest } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { PLACEHOLDER } from "../wording/wording.ts";
import type { OutputSpec, Settings } from "./config.ts";

/** The values that each option takes in turn. */
export type Matrix = ReadonlyMap<string, readonly Entry[]>;

/** What would make a value more, or less, than one name in a path. */
const NOT_A_NAME = /[\\/\p{Cc}]|^[.\s]*$/u;

/** A path that ends in a bare {key} names a folder: nobody wants a PDF that is called "a4". */
const ENDS_IN_KEY = /(?:^|[\\/])\{[^{}]*\}$/;

/** `own` are the settings that its output has besides. */
export function readMatrix(lists: Settings, own: Settings, faults: Faults): Matrix | undefined {
  const matrix = new Map<string, Entry[]>();
  for (const [key, entry] of lists) {
    const values = Array.isArray(entry.value) ? entry.value : [entry];
    const twin = own.get(key);
    if (twin)
      faults.add(entry, `this is also set on line ${twin.line}, outside the matrix.`, "keep one of the two.");
    else if (values.length === 0)
      faults.add(entry, "this list is empty.", "give it a value or more, as in [en, fr].");
    else matrix.set(key, values);
  }
  return matrix.size === lists.size ? matrix : undefined;
}

export const sizeOf = (matrix: Matrix = new Map()): number =>
  [...matrix.values()].reduce((size, { length }) => size * length, 1);

/** The last key changes fastest, as in nested loops. */
export function expand(output: OutputSpec, matrix: Matrix, faults: Faults): OutputSpec[] {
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

function canFill(name: string, chosen: Settings, { outPlace }: OutputSpec, faults: Faults): boolean {
  const entry = chosen.get(optionKey(name));
  const value = typeof entry?.value === "string" ? entry.value : "";
  if (!entry)
    faults.add(
      outPlace,
      `the matrix has no key ${quote(name)}.`,
      suggest(name, [...chosen.keys()].map(kebab)),
    );
  else if (!NOT_A_NAME.test(value)) return true;
  else
    faults.add(
      entry,
      `${value ? quote(value) : "a list or an empty value"} cannot fill {${name}} in out.`,
      "a value in a path must be one plain name, with no slash; or else list each output by itself.",
    );
  return false;
}
