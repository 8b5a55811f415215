// Which paths a release takes up. Each must lie in its folder, and clash with no other on any system.
import { isAbsolute, relative, resolve, sep } from "node:path";
import { destinationOf } from "../../node/paths.ts";
import type { ProblemList } from "../../problem/list.ts";
import { type Phrase, type Place, phrase, quote } from "../../problem/problem.ts";
import type { OutputSpec } from "../output.ts";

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
  readonly owner: Phrase;
}

export class OutputPaths {
  private readonly files = new Map<string, Claim>();
  private readonly folders = new Map<string, Claim>();

  constructor(
    private readonly folder: string,
    private readonly faults: ProblemList,
  ) {}

  /** Takes all of an output's paths. It stops at the first clash, since a folder may have thousands. */
  takeAll(paths: readonly string[], { place, outPlace, variant }: OutputSpec): boolean {
    const owner = phrase("build.problems.the-output", {
      line: `${place.line}${variant ? ` (${variant})` : ""}`,
    });
    const remedy = variant
      ? phrase("build.problems.matrix-in-out", { example: "{lang}/{paper}" })
      : undefined;
    return paths.every((path) => this.take({ path, owner }, outPlace, remedy));
  }

  /** Takes a path, relative to the folder. If it cannot be had, that is a fault at `place`. */
  take(claim: Claim, place: Place, remedy = phrase("build.problems.own-out", {})): boolean {
    const steps = stepsWithin(this.folder, claim.path);
    if (!steps?.length) {
      this.faults.at(place, "build.problems.link-out", { path: quote(claim.path) });
      return false;
    }
    const [file, ...folders] = steps.map((_, index) => fold(steps.slice(0, steps.length - index).join("/")));
    const clash = this.clashOf(claim.path, file, folders);
    if (clash) {
      this.faults.at(place, "build.problems.clash", { path: quote(claim.path), clash, remedy });
      return false;
    }
    this.files.set(file, claim);
    for (const folder of folders) this.folders.set(folder, claim);
    return true;
  }

  private clashOf(path: string, file: string, folders: readonly string[]): Phrase | undefined {
    const twin = this.files.get(file);
    if (twin?.path === path) return phrase("build.problems.also-written", { owner: twin.owner });
    if (twin) return phrase("build.problems.same-file", { path: quote(twin.path), owner: twin.owner });
    const below = this.folders.get(file);
    if (below) return phrase("build.problems.needed-as-folder", { owner: below.owner });
    const above = folders.map((folder) => this.files.get(folder)).find(Boolean);
    return above && phrase("build.problems.needs-folder", { path: quote(above.path), owner: above.owner });
  }
}
