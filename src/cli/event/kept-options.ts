// The paper's options that an event keeps. Their paths start from its folder, so that its commands work from anywhere.
import { join, relative, resolve } from "node:path";
import { kebab } from "../../basics/letter-case.ts";
import { printOptionsIn } from "../../materials/event/start.ts";
import { sharedOptions } from "../../materials/material.ts";
import { destinationOf, withSlashes } from "../../node/paths.ts";
import { isFolder, statOf } from "../../node/read.ts";
import { flagOf, type Shape } from "../../options/option.ts";
import { readOptions } from "../../options/read.ts";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { errorText } from "../../problem/terminal.ts";
import { EVENT_FILE } from "../../records/event/file.ts";
import type { Log } from "../../records/event/log.ts";

type Given = Readonly<Record<string, unknown>>;

export const optionsToKeep = ({ strict: _, ...given }: Given, folder: string): Log["print"] =>
  withPaths(given, (path, key) => {
    const real = destinationOf(resolve(path));
    if (statOf(real)?.isFile() || isFolder(real))
      return withSlashes(relative(destinationOf(resolve(folder)), real));
    throw new DotboxError(
      `--${key}: each round reads it again, so it cannot come from a pipe.`,
      "give the path of a file.",
    );
  });

/** Those that were kept, under those that this run gives. */
export function optionsToUse(print: Log["print"], given: Given, folder: string): Given {
  const file = quote(join(folder, EVENT_FILE));
  const kept = withPaths(print, (path, key) => {
    const found = resolve(destinationOf(resolve(folder)), path);
    if (key in given || statOf(found)) return found;
    throw new DotboxError(
      `the event's --${key}, ${quote(found)}, does not exist.`,
      `put it back, give --${key} another, or change print.${key} in ${file}.`,
    );
  });
  const read = readOptions(sharedOptions, kept);
  if ("options" in read) return { ...kept, ...printOptionsIn(given) };
  const { message, hint } = errorText({ ...read.problems[0], option: undefined });
  const { option = "" } = read.problems[0];
  throw new DotboxError(`${file} is damaged: print.${kebab(option)}: ${message}`, hint);
}

/** The paper's options among `given`, with a change to each path in them. */
function withPaths(given: Given, move: (path: string, key: string) => string): Log["print"] {
  const entries = Object.entries(printOptionsIn(given)).map(([key, value]) => {
    if (!flagOf((sharedOptions as Shape)[key]).kind.startsWith("path")) return [key, value];
    return [key, Array.isArray(value) ? value.map((path) => move(path, key)) : move(String(value), key)];
  });
  return Object.fromEntries(entries);
}
