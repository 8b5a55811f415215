// Which paths a release takes up. Each must lie in its folder, and clash with no other on any system.
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Faults, Place } from "../../input/faults.ts";
import { destinationOf } from "../../node/paths.ts";
import { quote } from "../../problem/problem.ts";
import type { OutputSpec } from "../config.ts";

/** The steps from a folder down to where a path really leads; or nothing if that is outside it. */
export function stepsWithin(folder: string, path: string): string[] | undefined {
  const within = relative(destinationOf(resolve(folder)), destinationOf(resolve(folder, path)));
  const steps = within.split(sep).filter(Boolean);
  return steps[0] === ".." || isAbsolute(within) ? undefined : steps;
}

/** Windows and macOS do not tell letter cases apart, nor macOS the forms of an accent. */
const fold = (path: string): string => path.normalize("NFD").toLowerCase().toUpperCase();

interface Claim {
  readonly path: string;
  /** As in "the output on line 4". */
  readonly owner: string;
}

export class OutputPaths {
  private readonly files = new Map<string, Claim>();
  private readonly folders = new Map<string, Claim>();

  constructor(
    private readonly folder: string,
    private readonly faults: Faults,
  ) {}

  /** One clash is enough to tell of: a folder may have thousands. */
  takeAll(paths: readonly string[], { place, outPlace, variant }: OutputSpec): boolean {
    const owner = `the output on line ${place.line}${variant ? ` (${variant})` : ""}`;
    const remedy = variant ? 'put each key of the matrix in out, as in "{lang}/{paper}".' : undefined;
    return paths.every((path) => this.take({ path, owner }, outPlace, remedy));
  }

  /** Takes a path, relative to the folder. If it cannot be had, that is a fault at `place`. */
  take(claim: Claim, place: Place, remedy = "give this output an out of its own."): boolean {
    const steps = stepsWithin(this.folder, claim.path);
    if (!steps?.length) {
      this.faults.add(
        place,
        `${quote(claim.path)} leads out of the output folder by a link.`,
        "remove the link, or choose another path.",
      );
      return false;
    }
    const [file, ...folders] = steps.map((_, index) => fold(steps.slice(0, steps.length - index).join("/")));
    const clash = this.clashOf(claim.path, file, folders);
    if (clash) {
      this.faults.add(place, `${quote(claim.path)} ${clash}.`, remedy);
      return false;
    }
    this.files.set(file, claim);
    for (const folder of folders) this.folders.set(folder, claim);
    return true;
  }

  private clashOf(path: string, file: string, folders: readonly string[]): string | undefined {
    const twin = this.files.get(file);
    if (twin?.path === path) return `is also written by ${twin.owner}`;
    if (twin) return `can be the same file as ${quote(twin.path)}, written by ${twin.owner}`;
    const below = this.folders.get(file);
    if (below) return `is a file, but ${below.owner} needs it as a folder`;
    const above = folders.map((folder) => this.files.get(folder)).find(Boolean);
    return above && `needs a folder ${quote(above.path)}, but that is a file of ${above.owner}`;
  }
}
