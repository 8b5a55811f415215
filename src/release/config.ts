// The outline of a config file. The options in it are left to each material's own schema.

import { kebab } from "../basics/letter-case.ts";
import type { Faults, Place } from "../input/faults.ts";
import { type Entry, readYaml } from "../input/yaml.ts";
import type { Material } from "../materials/material.ts";
import { isMaterial, MATERIALS } from "../materials/registry.ts";
import { optionKey, readOptions, toggle } from "../options/option.ts";
import { outputOptions } from "../options/output.ts";
import { suggest } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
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
const SEE_EXAMPLE = "dotbox init -o - prints an example.";

/** As much of a config as can be read. What cannot be is among the faults. */
export async function readConfig(file: string, bytes: Uint8Array, faults: Faults): Promise<Config> {
  const root = readYaml(file, bytes, faults);
  if (!(root?.value instanceof Map)) {
    if (root)
      faults.add(root, root.value ? "this is not a config: it has no keys." : "this is empty.", SEE_EXAMPLE);
    throw faults.toError();
  }
  const top = root.value;
  for (const [key, entry] of top) {
    if (!TOP_KEYS.includes(key)) faults.add(entry, "there is no such key.", await suggestTopKey(key));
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
async function checkUnusedDefault(key: string, entry: Entry, faults: Faults): Promise<void> {
  const known = await allOptions();
  if (OUTPUT_KEYS.includes(key)) faults.add(entry, "this cannot have a default.", "give it to each output.");
  else if (!known.includes(kebab(key)))
    faults.add(entry, "no material has such an option.", suggest(entry.key, known));
}

async function readOutputs(list: Entry, defaults: Settings, faults: Faults): Promise<OutputSpec[]> {
  const read = await Promise.all(itemsOf(list, faults).map((item) => readOutput(item, defaults, faults)));
  const items = read.filter((item) => item !== undefined);
  const count = items.reduce((sum, { matrix }) => sum + sizeOf(matrix), 0);
  if (count > MAX_OUTPUTS) return tooMany(list, count, faults);
  return items.flatMap(({ output, matrix }) => (matrix ? expand(output, matrix, faults) : output));
}

function tooMany(list: Entry, count: number, faults: Faults): [] {
  const hint = "split the config. Each combination in a matrix counts as one.";
  faults.add(list, `there are ${count} outputs, and ${MAX_OUTPUTS} is the most.`, hint);
  return [];
}

function isOn(entry: Entry | undefined, faults: Faults): boolean {
  if (!entry?.value) return false;
  const read = readOptions(SWITCHES, { [entry.key]: entry.value });
  if ("faults" in read) faults.add(entry, read.faults[0].message, read.faults[0].hint);
  return "options" in read && Object.values(read.options).includes(true);
}

async function allOptions(): Promise<string[]> {
  const modules = await Promise.all(Object.values(MATERIALS).map(({ load }) => load()));
  return [...new Set(modules.flatMap((module) => Object.keys(module.default.options)))].map(kebab);
}

const suggestTopKey = async (key: string): Promise<string> =>
  (await allOptions()).includes(kebab(optionKey(key)))
    ? "indent it under defaults, or under one output."
    : suggest(key, TOP_KEYS);

function checkVersion(entry: Entry | undefined, faults: Faults): void {
  const version = textOf(entry, faults);
  if (!entry || version === undefined || Number(version) === CONFIG_VERSION) return;
  if (Number(version) > CONFIG_VERSION)
    faults.add(
      entry,
      `this config is version ${Number(version)}, and this dotbox reads only ${CONFIG_VERSION}.`,
      "install a newer dotbox.",
    );
  else faults.add(entry, `${quote(version)} is not a version.`, `use ${CONFIG_VERSION}.`);
}

function itemsOf(outputs: Entry, faults: Faults): Entry[] {
  const { value = [] } = outputs;
  if (!Array.isArray(value))
    faults.add(outputs, "this is not a list.", 'start each output with "- ", as in "- make: card".');
  else if (value.length === 0)
    faults.add(outputs, "there is nothing to make.", `list an output or more; ${SEE_EXAMPLE}`);
  else return value.length > MAX_OUTPUTS ? tooMany(outputs, value.length, faults) : value;
  return [];
}

async function readOutput(
  item: Entry,
  defaults: Settings,
  faults: Faults,
): Promise<{ output: OutputSpec; matrix?: Matrix } | undefined> {
  const names = Object.keys(MATERIALS);
  if (!(item.value instanceof Map))
    return faults.add(
      item,
      "an output needs keys.",
      'write it as in "- make: card", with a space after the colon.',
    );
  const own = settingsOf(item, faults);
  const [make, out, matrix] = OUTPUT_KEYS.map((key) => own.get(key));
  for (const key of OUTPUT_KEYS) own.delete(key);
  if (!make?.value) {
    const misspelt = [...own.values()].find(({ value }) => names.some((name) => name === value));
    if (misspelt) return faults.add(misspelt, "there is no such key.", "did you mean make?");
    return faults.add(
      { ...item, key: "make" },
      "this output does not say what to make.",
      `add make, with one of: ${names.join(", ")}.`,
    );
  }
  const name = textOf(make, faults)?.toLowerCase();
  if (name === undefined) return undefined;
  if (!isMaterial(name))
    return faults.add(make, `there is no material ${quote(name)}.`, suggest(name, names));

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

function settingsOf(parent: Entry | undefined, faults: Faults): Map<string, Entry> {
  const settings = new Map<string, Entry>();
  if (parent?.value instanceof Map) {
    for (const entry of parent.value.values()) {
      const earlier = settings.get(optionKey(entry.key));
      if (earlier)
        faults.add(
          entry,
          `this is the same as ${earlier.key}, on line ${earlier.line}.`,
          "keep one of the two.",
        );
      settings.set(optionKey(entry.key), entry);
    }
  } else if (parent?.value)
    faults.add(parent, "this has no keys.", 'indent keys under it, as in "paper: a4".');
  return settings;
}

function textOf(entry: Entry | undefined, faults: Faults): string | undefined {
  if (!entry?.value) return undefined;
  if (typeof entry.value !== "string") return faults.add(entry, "this is not text.", "give one value.");
  if (/\p{Cc}/u.test(entry.value.trim()))
    return faults.add(entry, `${quote(entry.value)} has a control character.`, "divide folders with /.");
  return entry.value.trim() || undefined;
}
