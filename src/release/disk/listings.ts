import { join } from "node:path";
import { type FileAtPath, textFile } from "../../node/write.ts";
import { MANIFEST_NAME, SUMS_NAME } from "../formats.ts";
import type { Maker } from "./maker.ts";
import { formatManifest, formatSums, type Listed } from "./manifest.ts";
import type { Plan } from "./plan.ts";

/** The manifest and the sums. Their text must not be asked for until the selected files are made. */
export function listingsOf(
  { config, folder, listed, previous, isSelected }: Plan,
  maker: Maker,
): FileAtPath[] {
  // What --only leaves alone stays listed as it was, even if the config no longer has it.
  const others = new Map(previous.filter(({ path }) => !isSelected(path)).map((file) => [file.path, file]));
  const files = (): Listed[] =>
    [...new Set([...listed, ...others.keys()])].flatMap((path) =>
      isSelected(path) ? maker.listing(path) : (others.get(path) ?? []),
    );
  return [
    textFile(join(folder, MANIFEST_NAME), () => formatManifest(config, files())),
    textFile(join(folder, SUMS_NAME), () => formatSums(files())),
  ];
}
