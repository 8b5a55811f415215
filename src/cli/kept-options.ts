// The paper's options that a record keeps under `print`. Their paths start from the record's folder, so that its
// commands work from anywhere. `file` is the path of the record.
import { dirname, relative, resolve } from "node:path";
import { kebab } from "../basics/letter-case.ts";
import { sharedOptions } from "../materials/material.ts";
import { namesFile, type PrintOptions, printOptionsIn } from "../materials/print-options.ts";
import { destinationOf, withSlashes } from "../node/paths.ts";
import { isFolder, statOf } from "../node/read.ts";
import { readOptions } from "../options/read.ts";
import { asCause, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

type Given = Readonly<Record<string, unknown>>;

const folderOf = (file: string): string => destinationOf(resolve(dirname(file)));

export const optionsToKeep = ({ strict: _, ...given }: Given, file: string): PrintOptions =>
  withPaths(given, (path, option) => {
    const real = destinationOf(resolve(path));
    if (statOf(real)?.isFile() || isFolder(real)) return withSlashes(relative(folderOf(file), real));
    throw refusal("record.problems.from-pipe", {}, { option });
  });

/** The options that were kept, with any that this run gives in their place. */
export function optionsToUse(print: PrintOptions, given: Given, file: string): Given {
  const placeOf = (option = "") => ({ place: { file, key: `print.${option}` } });
  const kept = withPaths(print, (path, option) => {
    const found = resolve(folderOf(file), path);
    if (option in given || statOf(found)) return found;
    throw refusal(
      "record.problems.lost-file",
      { flag: `--${kebab(option)}`, path: quote(found) },
      placeOf(option),
    );
  });
  const read = readOptions(sharedOptions, kept);
  if ("options" in read) return { ...kept, ...printOptionsIn(given) };
  const [first] = read.problems;
  throw refusal("record.problems.broken-rule", { cause: asCause(first) }, placeOf(first.option));
}

/** The paper's options among `given`, with a change to each path in them. */
function withPaths(given: Given, move: (path: string, option: string) => string): PrintOptions {
  const entries = Object.entries(printOptionsIn(given)).map(([key, value]) => {
    if (!namesFile(key)) return [key, value];
    return [key, Array.isArray(value) ? value.map((path) => move(path, key)) : move(String(value), key)];
  });
  return Object.fromEntries(entries);
}
