// A record as JSON text, and back.
import { parse } from "lossless-json";
import * as z from "zod/mini";
import { toDotPath } from "zod/v4/core";
import { asCause, type Place } from "../problem/problem.ts";
import { Refusal, refusal } from "../problem/refusal.ts";
import type { RecordKind, Replayed } from "./log.ts";

export const MAX_RECORD_BYTES = 50 * 2 ** 20;

/** One change a line, so that a person can follow it. */
export function formatRecord<Start extends object, Change, State>(
  kind: RecordKind<Start, Change, State>,
  record: Replayed<Start, Change, State>,
): string {
  const version = kind.versionFor?.(record) ?? kind.version;
  const fields = Object.entries({ version, ...record.start })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`);
  const changes = record.changes.map((change) => `    ${JSON.stringify(change)}`);
  return `{\n${fields.join("")}  "changes": [\n${changes.join(",\n")}\n  ]\n}\n`;
}

const versioned = z.looseObject({ version: z.int().check(z.minimum(1)) });

/** A damaged or newer file is refused under the name `file`, with the line or the key of its first fault. */
export function parseRecord<Start, Change, State>(
  kind: RecordKind<Start, Change, State>,
  text: string,
  file: string,
): Replayed<Start, Change, State> {
  const { version, ...stored } = checked(versioned, parseJson(text.replace(/^\ufeff/, ""), file), file);
  if (version > kind.version)
    throw refusal("record.problems.newer", { version, newest: kind.version }, { place: { file } });
  const { changes: list, ...keys } = (version < kind.version && kind.migrate?.(stored, version)) || stored;

  const start = checked(kind.start, keys, file);
  const listSchema = z.array(z.unknown()).check(z.minLength(kind.openingChanges));
  const changes = checked(listSchema, list, file, ["changes"]).map((change, index) =>
    checked(kind.change, change, file, ["changes", index]),
  );
  const state = changes.reduce(
    (before, change, index) => obeying({ file, key: `changes[${index}]` }, () => kind.apply(before, change)),
    obeying({ file }, () => kind.begin(start)),
  );
  return { start, changes, state };
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal("record.problems.not-json", {}, { place: { file, line: lineOfSyntaxFault(text) } });
  }
}

/** Browsers and releases of Node do not all say where JSON goes wrong, so a parser that does reads it again. */
function lineOfSyntaxFault(text: string): number | undefined {
  try {
    parse(text, null, Number);
  } catch (error) {
    const position = /at position (\d+)$/.exec(String(error))?.[1];
    if (position) return text.slice(0, Number(position)).split("\n").length;
  }
}

/** `path` is where the value stands in the file. */
function checked<T>(schema: z.ZodMiniType<T>, value: unknown, file: string, path: PropertyKey[] = []): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [issue] = error.issues;
  const strays = issue.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const key = toDotPath([...path, ...issue.path, ...strays]) || "version";
  throw refusal("record.problems.bad-key", {}, { place: { file, key } });
}

/** In a file, a broken rule is damage. */
function obeying<T>(place: Place, step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw refusal("record.problems.broken-rule", { cause: asCause(error.problems[0]) }, { place });
  }
}
