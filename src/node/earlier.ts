// Files that a run would replace, and that must not be lost. They are kept under other names.
//
// A key may be the only one to sheets that are on desks. So when a run has other puzzles, the earlier key is kept,
// with its sheets. So is a file from an older release that may have been edited.
import { basename, dirname, join, sep } from "node:path";
import { stemOf } from "../engine/formats.ts";
import type { Job } from "../engine/run.ts";
import type { Edition } from "../materials/edition.ts";
import { isCovered, olderState, ownFilesIn, sealOf } from "./own-files.ts";
import type { Placement } from "./paths.ts";
import { statOf } from "./read.ts";

interface Renaming {
  readonly from: string;
  readonly to: string;
}

/** Files that belong together, and their new names. */
export interface Kept {
  readonly moves: readonly Renaming[];
  /** Files with no edition come from an older release. */
  readonly edition?: Edition;
}

/** Stands in for a seed that is not known. */
const EARLIER = "earlier";

export function filesToKeep(job: Job, placement: Placement): Kept[] {
  const editions = outgoingEditions(job, placement);
  const sets = [
    ...editions.map((edition) => ({ edition, paths: filesOfEdition(edition, placement) })),
    { edition: undefined, paths: olderFiles(job, placement) },
  ];
  return sets
    .filter(({ paths }) => paths.length > 0)
    .map(({ edition, paths }) => ({
      edition,
      moves: newNames(paths, placement.base, edition?.seed || EARLIER, edition),
    }));
}

/** The editions that the run would overwrite with other puzzles. A folder of sheets holds no key, so it is passed over. */
function outgoingEditions({ files }: Job, { paths, base }: Placement): Edition[] {
  const incoming = new Set(files.map(({ edition }) => edition?.id));
  const found = paths.filter((path) => !isWithin(base, path)).flatMap((path) => sealOf(path)?.edition ?? []);
  return [...new Map(found.map((edition) => [edition.id, edition])).values()].filter(
    ({ id }) => !incoming.has(id),
  );
}

/** All of an edition, whether or not the run would replace each file; or nothing, if it has no key. */
function filesOfEdition({ id }: Edition, { paths, base }: Placement): string[] {
  const inFolder = (folder: string, start = ""): string[] =>
    ownFilesIn(folder, (name) => name.startsWith(start)).map((name) => join(folder, name));
  // A copy that somebody made under a name of their own stays where it is.
  const namesakes = (base: string): string[] =>
    inFolder(dirname(base), basename(base)).filter((path) => path === base + sealOf(path)?.ending);
  const near = new Set([...paths, ...(base ? [...namesakes(base), ...inFolder(base)] : [])]);
  const sealed = [...near].filter((path) => sealOf(path)?.edition?.id === id);
  const keys = sealed.filter((path) => sealOf(path)?.isPrivate);
  return keys.length > 0
    ? [...sealed, ...paths.filter((path) => !sealOf(path) && isCovered(path, keys))]
    : [];
}

/** Older releases did not say which puzzles a file holds, and put a folder's key inside it. */
function olderFiles({ files, fillsFolder }: Job, { paths, base }: Placement): string[] {
  const keys = files.filter(({ edition, isPrivate }) => edition && isPrivate);
  if (keys.length === 0) return paths.filter((path) => olderState(path) === "signed");
  const inside = base && fillsFolder ? keys.map(({ name }) => join(base, name)) : [];
  return [...paths, ...inside].filter(olderState);
}

const isWithin = (folder: string | undefined, path: string): boolean =>
  !!folder && path.startsWith(folder + sep);

/** worksheet-key.pdf becomes worksheet-482913-key.pdf; or worksheet-482913-2-key.pdf, if other puzzles have that. */
export function newNames(
  paths: readonly string[],
  base: string | undefined,
  seed: string,
  edition?: Edition,
): Renaming[] {
  const isFree = ({ to }: Renaming): boolean =>
    !statOf(to) || (!!edition && sealOf(to)?.edition?.id === edition.id);
  for (let number = 1; ; number++) {
    const label = number === 1 ? seed : `${seed}-${number}`;
    const moves = paths.map((from) => {
      const start = base && from.startsWith(base) ? base : stemOf(from);
      return { from, to: `${start}-${label}${from.slice(start.length)}` };
    });
    if (moves.every(isFree)) return moves;
  }
}
