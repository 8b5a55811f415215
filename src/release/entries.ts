// Reads a config's entries as the kinds of value that they should be.
import type { Entry } from "../input/yaml.ts";
import { toggle } from "../options/option.ts";
import { optionKey, readOptions } from "../options/read.ts";
import type { ProblemList } from "../problem/list.ts";
import { plainPlace, quote } from "../problem/problem.ts";

/** Entries by the option that they set, however it was spelt. */
export type Settings = ReadonlyMap<string, Entry>;

export function settingsOf(parent: Entry | undefined, faults: ProblemList): Map<string, Entry> {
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

export function textOf(entry: Entry | undefined, faults: ProblemList): string | undefined {
  if (!entry?.value) return undefined;
  if (typeof entry.value !== "string") return faults.at(entry, "yaml.problems.not-text", {});
  if (/\p{Cc}/u.test(entry.value.trim()))
    return faults.at(entry, "config.problems.control-character", { text: quote(entry.value) });
  return entry.value.trim() || undefined;
}

const SWITCH = { isOn: toggle("") };

export function isOn(entry: Entry | undefined, faults: ProblemList): boolean {
  if (!entry?.value) return false;
  const read = readOptions(SWITCH, { isOn: entry.value });
  if ("options" in read) return read.options.isOn;
  faults.add(read.problems.map((each) => ({ ...each, config: plainPlace(entry) })));
  return false;
}

/** The items of a list. `example` is how one of them starts. */
export function itemsOf(list: Entry | undefined, example: string, faults: ProblemList): Entry[] {
  if (Array.isArray(list?.value)) return list.value;
  if (list?.value) faults.at(list, "config.problems.not-a-list", { example });
  return [];
}

/** A list's items, or else the one value that stands in its place. */
export const oneOrMore = (entry: Entry): Entry[] => (Array.isArray(entry.value) ? entry.value : [entry]);

/** A value as one piece of text, for a message or a comparison. */
export const typedAs = ({ value }: Entry): string =>
  Array.isArray(value) ? value.map(typedAs).join() : typeof value === "string" ? value.trim() : "";
