// The two listings of a release: manifest.json and SHA256SUMS.

import { createHash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { version } from "../../../package.json";
import { orUndefined } from "../../node/attempt.ts";
import { isCovered, olderState } from "../../node/own-files.ts";
import { MANIFEST_NAME, MANIFEST_VERSION, SUMS_NAME } from "../formats.ts";

export const formatManifest = (config: string, files: readonly Listed[]): string =>
  `${JSON.stringify({ version: MANIFEST_VERSION, dotbox: version, config, files }, null, 2)}\n`;

export const formatSums = (files: readonly Listed[]): string =>
  files.map(({ sha256, path }) => `${sha256}  ${path}\n`).join("");

const listedSchema = z.object({
  path: z.string(),
  pages: z.prefault(z.int(), 0),
  bytes: z.prefault(z.int(), 0),
  sha256: z.string(),
  /** A fingerprint of the words on its pages. */
  text: z.optional(z.string()),
});

const manifestSchema = z.object({
  dotbox: z.string(),
  config: z.optional(z.string()),
  files: z.array(listedSchema),
});

/** A file as the manifest lists it. */
export type Listed = z.output<typeof listedSchema>;

/** That of the release that is in a folder now; or nothing if it has none of dotbox's. */
export const readManifest = (folder: string): z.output<typeof manifestSchema> | undefined =>
  orUndefined(() => manifestSchema.parse(JSON.parse(textIn(join(folder, MANIFEST_NAME)))));

/** Recognises dotbox's files that have no seal: the two listings, CSV files, and the files of older releases. */
export function vouchFor(
  folder: string,
  paths: readonly string[],
  previous?: readonly Listed[],
): (path: string) => boolean {
  const hashes = new Map(previous?.map(({ path, sha256 }) => [join(folder, path), sha256]));
  return (path) => {
    if (path === join(folder, MANIFEST_NAME)) return previous !== undefined;
    if (path === join(folder, SUMS_NAME))
      return listsOnly(path, new Set([...paths, ...(previous ?? []).map((file) => file.path)]));
    const isListed = hashes.get(path) === createHash("sha256").update(readFileSync(path)).digest("hex");
    if (!path.endsWith(".csv")) return isListed && !!olderState(path);
    return (
      isListed ||
      isCovered(
        path,
        paths.map((each) => join(folder, each)),
      )
    );
  };
}

function listsOnly(sums: string, paths: ReadonlySet<string>): boolean {
  const lines = textIn(sums).trim().split(/\r?\n/);
  return lines.every((line) => paths.has(/^[\da-f]{64} {2}(.+)$/.exec(line)?.[1] ?? ""));
}

/** A file's hash; or nothing if there is no such file to read. */
export async function hashOf(path: string): Promise<string | undefined> {
  try {
    if (!statSync(path).isFile()) return undefined;
    const hash = createHash("sha256");
    for await (const chunk of createReadStream(path)) hash.update(chunk);
    return hash.digest("hex");
  } catch {
    return undefined;
  }
}

/** Anything but an ordinary file counts as empty, since reading a pipe would wait for ever. */
const textIn = (path: string): string => (statSync(path).isFile() ? readFileSync(path, "utf8") : "");
