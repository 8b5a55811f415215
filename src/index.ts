// The library. Whatever is exported here must keep working in every later release.
/// <reference types="node" preserve="true" />

import { Readable } from "node:stream";
import type * as z from "zod/mini";
import { isLazy } from "./basics/lazy.ts";
import { checkOptions, type Job, startJob } from "./engine/job.ts";
import { refuseWarnings, rehearse } from "./engine/strict.ts";
import type { Material } from "./materials/material.ts";
import { openRoster } from "./materials/people.ts";
import { isMaterial, MATERIALS, type MaterialName } from "./materials/registry.ts";
import { nodePlatform } from "./node/platform.ts";
import { chunksOf, writeChunks } from "./node/write.ts";
import { describe, list, listFlag, optional, path, text, textFlag, toggle } from "./options/option.ts";
import { rosterOptions } from "./options/roster.ts";
import { DotboxError, suggest } from "./problem/error.ts";
import type { Built, Checked } from "./release/disk/release.ts";
import type { Skipped } from "./roster/roster.ts";
import { positionOf, proven, type Report, reportOf } from "./solver/report.ts";

export { type Built, type Checked, DotboxError, type MaterialName, type Report as Solution };

type MaterialOf<Name extends MaterialName> = Awaited<ReturnType<(typeof MATERIALS)[Name]["load"]>>["default"];

/** A material's flags in camel case: `--per-page 2` is `{ perPage: 2 }`. */
export type Options<Name extends MaterialName> = z.input<z.ZodMiniObject<MaterialOf<Name>["options"]>>;

type Listed<Lazy> = {
  readonly [Key in keyof Lazy]: Lazy[Key] extends Generator<infer Item> ? Item[] : Lazy[Key];
};

/** What the command's --json adds, such as a worksheet's seed and answers. */
export type Details<Name extends MaterialName> = Name extends unknown
  ? Listed<ReturnType<NonNullable<Awaited<ReturnType<MaterialOf<Name>["make"]>>["details"]>>> &
      Readonly<Record<string, unknown>>
  : never;

export interface Made<Name extends MaterialName = MaterialName> {
  /** Under their default names. A web page has no pages. */
  readonly files: readonly { readonly name: string; readonly pages: number; readonly bytes: Uint8Array }[];
  readonly warnings: readonly string[];
  readonly details: Details<Name>;
}

export interface Streamed<Name extends MaterialName = MaterialName> {
  /** Each is made as it is read. */
  readonly files: readonly { readonly name: string; readonly stream: Readable }[];
  /** Complete once every file has been read. */
  warnings(): string[];
  /** As `Made` has them. Asking before the files are read does their work sooner. */
  details(): Details<Name>;
}

/** Makes a material's files in memory. Bad options reject with a DotboxError. */
export async function make<Name extends MaterialName>(
  name: Name,
  options?: Options<Name>,
): Promise<Made<Name>> {
  const job = await start(name, options);
  const files = [];
  for (const file of job.files) {
    const chunks: Uint8Array[] = [];
    const { pages } = await writeChunks({ path: file.name, file }, (chunk) => chunks.push(chunk));
    files.push({ name: file.name, pages, bytes: Buffer.concat(chunks) });
  }
  return { files, warnings: warningsOf(job), details: detailsOf<Name>(job) };
}

/** The same files as streams, which hold only a few pages in memory at a time. */
export async function stream<Name extends MaterialName>(
  name: Name,
  options?: Options<Name>,
): Promise<Streamed<Name>> {
  const job = await start(name, options);
  const files = job.files.map((file) => ({
    name: file.name,
    stream: Readable.from(chunksOf(file), { objectMode: false }),
  }));
  return { files, warnings: () => warningsOf(job), details: () => detailsOf<Name>(job) };
}

const positionOptions = {
  dots: optional(text(String), textFlag("CxR", "the grid")),
  code: optional(text(String), textFlag("CODE", "a position's code")),
  lines: optional(list(String), listFlag("the lines to play")),
};

/** The exact value of every move, after `lines` are played on an empty grid or from a position code. */
export function solve(position: {
  dots?: string | number;
  code?: string;
  lines?: readonly string[];
}): Report {
  const { dots, code, lines } = checkObject(position, "solve");
  const given = checkOptions({ options: positionOptions }, { dots, code, lines });
  const reached = positionOf(given, given.lines ?? "");
  return reportOf(reached, proven(reached));
}

const buildOptions = {
  check: toggle("write nothing, and compare"),
  strict: toggle("refuse any warning"),
  force: toggle("replace a file that dotbox did not make"),
  out: optional(path, { kind: "path", help: "the folder to write, in place of the config's" }),
};

export type BuildOptions = z.input<z.ZodMiniObject<typeof buildOptions>>;

/** Writes every output in a config file; or, with `check`, tells how the folder differs from them. */
export function build(config: string, options: BuildOptions & { check: true }): Promise<Checked>;
export function build(config: string, options?: BuildOptions & { check?: false }): Promise<Built>;
export function build(config: string, options?: BuildOptions): Promise<Built | Checked>;
export async function build(config: string, options?: BuildOptions): Promise<Built | Checked> {
  if (typeof config !== "string") throw wrongArgument("build", "the path of a config", config);
  const request = checkOptions({ options: buildOptions }, checkObject(options ?? {}, "build"));
  const { planRelease } = await import("./release/disk/plan.ts");
  const { checkRelease, writeRelease } = await import("./release/disk/release.ts");
  return (request.check ? checkRelease : writeRelease)(await planRelease({ ...request, config }));
}

const { roster: _, ...readingOptions } = rosterOptions;

export type RosterOptions = z.input<z.ZodMiniObject<typeof readingOptions>>;

export interface Roster {
  readonly people: { readonly name: string; readonly level: number | null }[];
  readonly skipped: Skipped[];
}

/** The people in a CSV, xlsx or text file, and the rows that were left out. */
export async function readRoster(bytes: Uint8Array, options?: RosterOptions): Promise<Roster> {
  if (!(bytes instanceof Uint8Array))
    throw wrongArgument("readRoster", "a file's bytes, as a Uint8Array", bytes);
  const choice = checkOptions({ options: readingOptions }, checkObject(options ?? {}, "readRoster"));
  const { people, skipped } = await openRoster(nodePlatform().read, bytes, choice);
  return {
    people: people.map(({ name, level }) => ({ name, level })),
    skipped: skipped.map(({ problem, name, ...rest }) => rest),
  };
}

const warningsOf = (job: Job): string[] => job.warnings().map(({ message }) => message);

const detailsOf = <Name extends MaterialName>(job: Job): Details<Name> =>
  Object.fromEntries(
    Object.entries(job.details?.() ?? {}).map(([key, value]) => [key, isLazy(value) ? [...value] : value]),
  ) as Details<Name>;

async function start(name: unknown, options: unknown): Promise<Job> {
  if (typeof name !== "string" || !isMaterial(name)) {
    const hint = suggest(typeof name === "string" ? name : "", Object.keys(MATERIALS));
    throw new DotboxError(`there is no material ${describe(name)}.`, hint);
  }
  const material: Material = (await MATERIALS[name].load()).default;
  const job = await startJob(
    material,
    checkOptions(material, checkObject(options ?? {}, name)),
    nodePlatform(),
  );
  if (job.strict) {
    await rehearse(job);
    refuseWarnings(warningsOf(job));
  }
  return job;
}

/** Plain JavaScript may pass anything. A list, a Map or a promise would be read as having no options. */
function checkObject(value: unknown, taker: string): Record<string, unknown> {
  if (Object.prototype.toString.call(value) === "[object Object]") return value as Record<string, unknown>;
  throw wrongArgument(taker, "a plain object of options", value);
}

const wrongArgument = (taker: string, wanted: string, value: unknown): DotboxError =>
  new DotboxError(`${taker} takes ${wanted}, and was given ${describe(value)}.`, "see docs/library.md.");
