// Reads a config's list of outputs. The options in them are left to each material's own schema.

import type { Entry } from "../input/yaml.ts";
import type { Material } from "../materials/material.ts";
import { isMaterial, MATERIALS } from "../materials/registry.ts";
import type { ProblemList } from "../problem/list.ts";
import { phrase, quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { combined, withDefaultsFilled } from "./braces.ts";
import { isOn, itemsOf, type Settings, settingsOf, textOf } from "./entries.ts";
import { MAX_OUTPUTS } from "./formats.ts";
import { combinationsOf, type Matrix, optionsIn, readMatrix, sizeOf } from "./matrix.ts";
import type { OutputSpec } from "./output.ts";

/** The keys of an output that are not options of its material. */
export const OUTPUT_KEYS = ["make", "out", "matrix", "exclude", "publish"];

const NAMES = Object.keys(MATERIALS);

/** An item of the list, before its matrix is written out. */
interface Item {
  readonly output: OutputSpec;
  readonly matrix?: Matrix;
  readonly exclude?: Entry;
}

export async function readOutputs(
  list: Entry,
  defaults: Settings,
  faults: ProblemList,
): Promise<OutputSpec[]> {
  const entries = itemsOf(list, "make: card", faults);
  if (entries.length === 0 && (!list.value || Array.isArray(list.value)))
    faults.at(list, "config.problems.nothing-to-make", {});
  if (isTooMany(list, entries.length, faults)) return [];

  const read = await Promise.all(entries.map((entry) => readItem(entry, defaults, faults)));
  const items = read.filter((item) => item !== undefined);
  const count = items.reduce((sum, { matrix }) => sum + sizeOf(matrix), 0);
  if (isTooMany(list, count, faults)) return [];

  const everyKey = new Set(items.flatMap(({ matrix }) => [...optionsIn(matrix)]));
  return items.flatMap(({ output, matrix, exclude }) =>
    matrix
      ? combinationsOf(matrix, exclude, faults).flatMap(
          (combination) => combined(output, combination, everyKey, faults) ?? [],
        )
      : (withDefaultsFilled(output, defaults, everyKey, faults) ?? []),
  );
}

function isTooMany(list: Entry, count: number, faults: ProblemList): boolean {
  if (count > MAX_OUTPUTS) faults.at(list, "config.problems.too-many", { count, max: MAX_OUTPUTS });
  return count > MAX_OUTPUTS;
}

async function readItem(item: Entry, defaults: Settings, faults: ProblemList): Promise<Item | undefined> {
  if (!(item.value instanceof Map)) return faults.at(item, "config.problems.bare-output", {});
  const own = settingsOf(item, faults);
  const [make, out, lists, exclude, publish] = OUTPUT_KEYS.map((key) => own.get(key));
  for (const key of OUTPUT_KEYS) own.delete(key);
  if (!make?.value) return lacksMake(item, own, faults);
  const name = textOf(make, faults)?.toLowerCase();
  if (name === undefined) return undefined;
  if (!isMaterial(name))
    return faults.at(make, "config.problems.no-material", {
      name: quote(name),
      suggestion: suggestion(name, NAMES),
    });

  const material: Material = (await MATERIALS[name].load()).default;
  const inherited = [...defaults].filter(([key]) => Object.hasOwn(material.options, key));
  const output = {
    place: { ...item, key: name },
    name,
    material,
    settings: new Map([...inherited, ...own]),
    out: textOf(out, faults),
    outPlace: out ?? { ...item, key: "out" },
    publish: isOn(publish, faults),
  };
  if (!lists?.value) return exclude?.value ? faults.at(exclude, "config.problems.no-matrix", {}) : { output };
  const matrix = readMatrix(settingsOf(lists, faults), own, faults);
  return matrix && { output, matrix, exclude };
}

function lacksMake(item: Entry, own: Settings, faults: ProblemList): undefined {
  const misspelt = [...own.values()].find(({ value }) => NAMES.some((name) => name === value));
  if (!misspelt)
    return faults.at({ ...item, key: "make" }, "config.problems.no-make", { names: NAMES.join(", ") });
  const nearest = phrase("output.problems.did-you-mean", { nearest: "make" });
  return faults.at(misspelt, "yaml.problems.no-such-key", { suggestion: nearest });
}
