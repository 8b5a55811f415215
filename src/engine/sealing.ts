// Decides what the seal on each of a run's files says.
import { collect } from "../basics/bytes.ts";
import { checksumOf } from "../basics/checksum.ts";
import { endingOf, extensionOf } from "./formats.ts";
import type { LazyFile } from "./lazy-file.ts";
import { sealed, takesSeal } from "./seal.ts";

/** `stem` is what the files' default names start with. */
export async function withSeals(files: readonly LazyFile[], stem: string): Promise<LazyFile[]> {
  const unsealed = new Map<LazyFile, string>();
  for (const file of files)
    if (!takesSeal(extensionOf(file.name))) unsealed.set(file, checksumOf(await collect(file.chunks())));

  return files.map((file): LazyFile => {
    if (unsealed.has(file)) return { ...file, checksum: unsealed.get(file) };
    const { name, edition, isPrivate } = file;
    // Only private files vouch for private ones, so that pupils' sheets have the same bytes with or without a marks file.
    const covers = [...unsealed].filter(([other]) => !other.isPrivate === !isPrivate).map(([, sum]) => sum);
    const ending = edition && name.startsWith(stem) ? endingOf(name, stem) : undefined;
    const seal = { edition, ending, isPrivate, covers };
    return { ...file, chunks: (onPage) => sealed(file.chunks(onPage), extensionOf(name), seal) };
  });
}
