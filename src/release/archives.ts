// Reads a config's list of archives.

import type { Entry } from "../input/yaml.ts";
import type { ProblemList } from "../problem/list.ts";
import { type Place, quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { itemsOf, oneOrMore, settingsOf, textOf } from "./entries.ts";

/** A path as it was typed, and where. */
export interface TypedPath {
  readonly typed: string;
  readonly place: Place;
}

export interface ArchiveSpec {
  readonly out: TypedPath;
  /** Files and folders of the release. */
  readonly files: readonly TypedPath[];
}

const KEYS = ["out", "files"];
const EXAMPLE = "{ out: french.zip, files: [fr/] }";

export const readArchives = (list: Entry | undefined, faults: ProblemList): ArchiveSpec[] =>
  itemsOf(list, EXAMPLE, faults).flatMap((item) => readArchive(item, faults) ?? []);

function readArchive(item: Entry, faults: ProblemList): ArchiveSpec | undefined {
  const settings = item.value instanceof Map ? settingsOf(item, faults) : new Map<string, Entry>();
  const stray = [...settings.values()].find(({ key }) => !KEYS.includes(key));
  if (stray)
    return faults.at(stray, "yaml.problems.no-such-key", { suggestion: suggestion(stray.key, KEYS) });

  const pathsIn = (entries: readonly Entry[]): TypedPath[] =>
    entries.flatMap((place) => {
      const typed = textOf(place, faults);
      return typed ? { typed, place } : [];
    });
  const [outEntry, filesEntry] = KEYS.map((key) => settings.get(key));
  const [out] = pathsIn(outEntry ? [outEntry] : []);
  const files = pathsIn(filesEntry ? oneOrMore(filesEntry) : []);
  if (!out || files.length === 0)
    return faults.at(item, "config.problems.bare-archive", { example: EXAMPLE });
  if (/\.zip$/i.test(out.typed)) return { out, files };
  return faults.at(out.place, "config.problems.not-a-zip", { name: quote(out.typed) });
}
