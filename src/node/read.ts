import { createReadStream, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { tooLarge } from "../platform.ts";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { codeOf, orUndefined } from "./attempt.ts";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  ENOTDIR: "does not exist",
  EISDIR: "is a folder",
  EACCES: "may not be read",
};

/** A file's bytes, or standard input's for "-". It stops reading as soon as there are more than `maxBytes`. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const name = path === "-" ? "standard input" : quote(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new DotboxError(`${name} ${whyUnreadable(error)}.`, "check the path of the file.");
  }
  if (size > maxBytes) throw tooLarge(name, maxBytes);
  return Buffer.concat(chunks);
}

export const whyUnreadable = (error: unknown): string =>
  REASONS[codeOf(error)] ?? `cannot be read (${codeOf(error)})`;

/** What is at a path; or nothing, whatever the reason. */
export const statOf = (path: string): Stats | undefined => orUndefined(() => statSync(path));

export const isFolder = (path: string): boolean => statOf(path)?.isDirectory() ?? false;

/** The names in a folder, two levels deep. Hidden ones are left out, and so are pipes, which may never end. */
export function listFolder(folder: string): string[] {
  const namesIn = (path: string): string[] =>
    readdirSync(path, { withFileTypes: true })
      .flatMap((entry) => (entry.name.startsWith(".") || entry.isFIFO() ? [] : entry.name))
      .sort();
  try {
    return namesIn(folder).flatMap((name) =>
      isFolder(join(folder, name)) ? namesIn(join(folder, name)).map((file) => `${name}/${file}`) : name,
    );
  } catch (error) {
    const reason = codeOf(error) === "ENOTDIR" ? "is not a folder" : whyUnreadable(error);
    throw new DotboxError(
      `${quote(folder)} ${reason}.`,
      "give --templates a folder; dotbox templates makes one.",
    );
  }
}
