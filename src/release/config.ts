// The outline of a config file. The options in it are left to each material's own schema.

import { kebab } from "../basics/letter-case.ts";
import { type Entry, readYaml } from "../input/yaml.ts";
import type { Material } from "../materials/material.ts";
import { isMaterial, MATERIALS } from "../materials/registry.ts";
import { toggle } from "../options/option.ts";
import { outputOptions } from "../options/output.ts";
import { optionKey, readOptions } from "../options/read.ts";
import type { ProblemList } from "../problem/list.ts";
import { type Phrase, type Place, phrase, plainPlace, quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { CONFIG_VERSION, DEFAULT_FOLDER, INDEX_NAME, MAX_OUTPUTS } from "./formats.ts";
import { expand, type Matrix, readMatrix, sizeOf } from "./matrix.ts";

/** Entries by the option that they set, however it was spelt. */
export type Settings = ReadonlyMap<string, Entry>;

/** One item of `outputs`, or one combination of its matrix. */
export interface OutputSpec {
  readonly place: Place;
  readonly material: Material;
  /** Its own, over the defaults that apply to it. */
  readonly settings: Settings;
  readonly out?: string;
  /** Where to report a fault in its paths. */
  readonly outPlace: Place;
  /** The values that its matrix gave it, as in "fr, a4". */
  readonly variant?: string;
}

export interface Config {
  /** Relative to the config file. */
  readonly folder: string;
  readonly outputs: readonly OutputSpec[];
  readonly index: boolean;
  readonly strict: boolean;
}

export const SWITCHES = {
  index: toggle(`also write ${INDEX_NAME}, a page that shows and links every file`),
  strict: outputOptions.strict,
};

const TOP_KEYS = ["version", "out", "defaults", "outputs", "$schema", ...Object.keys(SWITCHES)];
const OUTPUT_KEYS = ["make", "out", "matrix"];

/** As much of a config as can be read. What cannot be is among the faults. */
export async function readConfig(file: string, bytes: Uint8Array, faults: ProblemList): Promise<Config> {
  const root = readYaml(file, bytes, faults);
  if (!(root?.value instanceof Map)) {
    if (root) faults.at(root, root.value ? "config.problems.not-a-config" : "config.problems.empty", {});
    throw faults.toRefusal();
  }
  const top = root.value;
  for (const [key, entry] of top) {
    if (!TOP_KEYS.includes(key))
      faults.at(entry, "yaml.problems.no-such-key", { suggestion: await suggestTopKey(key) });
  }
  checkVersion(top.get("version"), faults);
  const folder = textOf(top.get("out"), faults) ?? DEFAULT_FOLDER;

  const [index, strict] = [isOn(top.get("index"), faults), isOn(top.get("strict"), faults)];
  const defaults = settingsOf(top.get("defaults"), faults);
  const list = top.get("outputs") ?? { ...root, key: "outputs", value: undefined };
  const outputs = await readOutputs(list, defaults, faults);
  for (const [key, entry] of defaults)
    if (!outputs.some(({ material }) => Object.hasOwn(material.options, key)))
      await checkUnusedDefault(key, entry, faults);
  return { folder, outputs, index, strict };
}

/** It may be for a material that the config does not make, so this loads them all. */
async function checkUnusedDefault(key: string, entry: Entry, faults: ProblemList): Promise<void> {
  const known = await allOptions();
  if (OUTPUT_KEYS.includes(key)) faults.at(entry, "config.problems.no-default", {});
  else if (!known.includes(kebab(key)))
    faults.at(entry, "config.problems.unknown-default", { suggestion: suggestion(entry.key, known) });
}

async function readOutputs(list: Entry, defaults: Settings, faults: ProblemList): Promise<OutputSpec[]> {
  const read = await Promise.all(itemsOf(list, faults).map((item) => readOutput(item, defaults, faults)));
  const items = read.filter((item) => item !== undefined);
  const count = items.reduce((sum, { matrix }) => sum + sizeOf(matrix), 0);
  if (count > MAX_OUTPUTS) return tooMany(list, count, faults);
  return items.flatMap(({ output, matrix }) => (matrix ? expand(output, matrix, faults) : output));
}

function tooMany(list: Entry, count: number, faults: ProblemList): [] {
  faults.at(list, "config.problems.too-many", { count, max: MAX_OUTPUTS });
  return [];
}

function isOn(entry: Entry | undefined, faults: ProblemList): boolean {
  if (!entry?.value) return false;
  const read = readOptions(SWITCHES, { [entry.key]: entry.value });
  if ("problems" in read) faults.add(read.problems.map((each) => ({ ...each, config: plainPlace(entry) })));
  return "options" in read && Object.values(read.options).includes(true);
}

async function allOptions(): Promise<string[]> {
  const modules = await Promise.all(Object.values(MATERIALS).map(({ load }) => load()));
  return [...new Set(modules.flatMap((module) => Object.keys(module.default.options)))].map(kebab);
}

const suggestTopKey = async (key: string): Promise<Phrase> =>
  (await allOptions()).includes(kebab(optionKey(key)))
    ? phrase("config.problems.indent-it", {})
    : suggestion(key, TOP_KEYS);

function checkVersion(entry: Entry | undefined, faults: ProblemList): void {
  const version = textOf(entry, faults);
  if (!entry || version === undefined || Number(version) === CONFIG_VERSION) return;
  if (Number(version) > CONFIG_VERSION)
    faults.at(entry, "config.problems.newer", { version: Number(version), known: CONFIG_VERSION });
  else faults.at(entry, "config.problems.not-a-version", { version: quote(version), known: CONFIG_VERSION });
}

function itemsOf(outputs: Entry, faults: ProblemList): Entry[] {
  const { value = [] } = outputs;
  if (!Array.isArray(value)) faults.at(outputs, "config.problems.not-a-list", { example: "make: card" });
  else if (value.length === 0) faults.at(outputs, "config.problems.nothing-to-make", {});
  else return value.length > MAX_OUTPUTS ? tooMany(outputs, value.length, faults) : value;
  return [];
}

async function readOutput(
  item: Entry,
  defaults: Settings,
  faults: ProblemList,
): Promise<{ output: OutputSpec; matrix?: Matrix } | undefined> {
  const names = Object.keys(MATERIALS);
  if (!(item.value instanceof Map)) return faults.at(item, "config.problems.bare-output", {});
  const own = settingsOf(item, faults);
  const [make, out, matrix] = OUTPUT_KEYS.map((key) => own.get(key));
  for (const key of OUTPUT_KEYS) own.delete(key);
  if (!make?.value) {
    const misspelt = [...own.values()].find(({ value }) => names.some((name) => name === value));
    if (misspelt)
      return faults.at(misspelt, "yaml.problems.no-such-key", {
        suggestion: phrase("output.problems.did-you-mean", { nearest: "make" }),
      });
    return faults.at({ ...item, key: "make" }, "config.problems.no-make", { names: names.join(", ") });
  }
  const name = textOf(make, faults)?.toLowerCase();
  if (name === undefined) return undefined;
  if (!isMaterial(name))
    return faults.at(make, "config.problems.no-material", {
      name: quote(name),
      suggestion: suggestion(name, names),
    });

  const material: Material = (await MATERIALS[name].load()).default;
  const inherited = [...defaults].filter(([key]) => Object.hasOwn(material.options, key));
  const output = {
    place: { ...item, key: name },
    material,
    settings: new Map([...inherited, ...own]),
    out: textOf(out, faults),
    outPlace: out ?? { ...item, key: "out" },
  };
  if (!matrix?.value) return { output };
  const axes = readMatrix(settingsOf(matrix, faults), own, faults);
  return axes && { output, matrix: axes };
}

function settingsOf(parent: Entry | undefined, faults: ProblemList): Map<string, Entry> {
  const settings = new Map<string, Entry>();
  if (parent?.value instanceof Map) {
    for (const entry of parent.value.values()) {
      const earlier = settings.get(optionKey(entry.key));
      if (earlier)
        faults.at(entry, "config.problems.same-option", { key: earlier.key, line: earlier.line ?? 0 });
      settings.set(optionKey(entry.key), entry);
    }
  } else if (parent?.value) faults.at(parent, "config.problems.no-keys", {});
  return settings;
}

function textOf(entry: Entry | undefined, faults: ProblemList): string | undefined {
  if (!entry?.value) return undefined;
  if (typeof entry.value !== "string") return faults.at(entry, "yaml.problems.not-text", {});
  if (/\p{Cc}/u.test(entry.value.trim()))
    return faults.at(entry, "config.problems.control-character", { text: quote(entry.value) });
  return entry.value.trim() || undefined;
}
