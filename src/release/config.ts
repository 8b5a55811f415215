// The top level of a config file.

import { kebab } from "../basics/letter-case.ts";
import { type Entry, readYaml } from "../input/yaml.ts";
import { MATERIALS } from "../materials/registry.ts";
import { optionKey } from "../options/read.ts";
import type { ProblemList } from "../problem/list.ts";
import { type Phrase, phrase, quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { type ArchiveSpec, readArchives } from "./archives.ts";
import { isOn, settingsOf, textOf } from "./entries.ts";
import { CONFIG_VERSION, DEFAULT_FOLDER } from "./formats.ts";
import type { OutputSpec } from "./output.ts";
import { OUTPUT_KEYS, readOutputs } from "./outputs.ts";

export interface Config {
  /** Relative to the config file. */
  readonly folder: string;
  readonly outputs: readonly OutputSpec[];
  readonly archives: readonly ArchiveSpec[];
  readonly index: boolean;
  readonly strict: boolean;
}

const TOP_KEYS = ["version", "out", "defaults", "outputs", "archives", "index", "strict", "$schema"];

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
  const defaults = settingsOf(top.get("defaults"), faults);
  const list = top.get("outputs") ?? { ...root, key: "outputs", value: undefined };
  const outputs = await readOutputs(list, defaults, faults);
  for (const [key, entry] of defaults)
    if (!outputs.some(({ material }) => Object.hasOwn(material.options, key)))
      await checkUnusedDefault(key, entry, faults);

  const index = isOn(top.get("index"), faults);
  if (index) for (const output of outputs) checkPublishable(output, faults);
  return {
    folder: textOf(top.get("out"), faults) ?? DEFAULT_FOLDER,
    outputs,
    archives: readArchives(top.get("archives"), faults),
    index,
    strict: isOn(top.get("strict"), faults),
  };
}

/** An index is made to go on the web, where a roster's names, keys and marks must not land by oversight. */
function checkPublishable({ settings, publish, place, name }: OutputSpec, faults: ProblemList): void {
  if (settings.get("roster")?.value && !publish)
    faults.at({ ...place, key: name }, "config.problems.names-in-index", {});
}

/** It may be for a material that the config does not make, so this loads them all. */
async function checkUnusedDefault(key: string, entry: Entry, faults: ProblemList): Promise<void> {
  const known = await allOptions();
  if (OUTPUT_KEYS.includes(key)) faults.at(entry, "config.problems.no-default", {});
  else if (!known.includes(kebab(key)))
    faults.at(entry, "config.problems.unknown-default", { suggestion: suggestion(entry.key, known) });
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
