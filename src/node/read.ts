import { createReadStream, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { tooLarge } from "../platform.ts";
import { type Phrase, phrase, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { codeOf, orUndefined } from "./attempt.ts";

const REASONS = { ENOENT: "missing", ENOTDIR: "missing", EISDIR: "folder", EACCES: "denied" } as const;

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
    throw refusal("files.problems.unreadable", { name, reason: whyUnreadable(error) });
  }
  if (size > maxBytes) throw tooLarge(name, maxBytes);
  return Buffer.concat(chunks);
}

export function whyUnreadable(error: unknown): Phrase {
  const code = codeOf(error);
  const reason = REASONS[code as keyof typeof REASONS];
  return reason
    ? phrase(`files.problems.reasons.${reason}`, {})
    : phrase("files.problems.reasons.unknown", { code });
}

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
    const reason =
      codeOf(error) === "ENOTDIR" ? phrase("files.problems.reasons.not-a-folder", {}) : whyUnreadable(error);
    throw refusal("files.problems.unreadable-templates", { name: quote(folder), reason });
  }
}
