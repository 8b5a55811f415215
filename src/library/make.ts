import { Readable } from "node:stream";
import type * as z from "zod/mini";
import { isLazy } from "../basics/lazy.ts";
import { type Job, run } from "../engine/run.ts";
import type { Material } from "../materials/material.ts";
import { isMaterial, MATERIALS, type MaterialName } from "../materials/registry.ts";
import { nodePlatform } from "../node/platform.ts";
import { chunksOf, writeChunks } from "../node/write.ts";
import { describe } from "../options/read.ts";
import { refusal } from "../problem/refusal.ts";
import { suggestion } from "../problem/suggest.ts";
import { warningText } from "../problem/terminal.ts";
import { checkObject } from "./arguments.ts";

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

export type Paperwork = Omit<Made, "details">;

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
  return {
    files: await filesMade(job),
    warnings: job.warnings().map(warningText),
    details: detailsOf<Name>(job),
  };
}

/** Makes the paper of an event or a class, which has no details. */
export async function makePaper(material: Material, options: Record<string, unknown>): Promise<Paperwork> {
  const job = await run(material, options, nodePlatform());
  return { files: await filesMade(job), warnings: job.warnings().map(warningText) };
}

async function filesMade(job: Job): Promise<Made["files"]> {
  const files = [];
  for (const file of job.files) {
    const chunks: Uint8Array[] = [];
    const { pages } = await writeChunks({ path: file.name, file }, (chunk) => chunks.push(chunk));
    files.push({ name: file.name, pages, bytes: Buffer.concat(chunks) });
  }
  return files;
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
  return { files, warnings: () => job.warnings().map(warningText), details: () => detailsOf<Name>(job) };
}

const detailsOf = <Name extends MaterialName>(job: Job): Details<Name> =>
  Object.fromEntries(
    Object.entries(job.details?.() ?? {}).map(([key, value]) => [key, isLazy(value) ? [...value] : value]),
  ) as Details<Name>;

async function start(name: unknown, options: unknown): Promise<Job> {
  if (typeof name !== "string" || !isMaterial(name)) {
    const nearest = suggestion(typeof name === "string" ? name : "", Object.keys(MATERIALS));
    throw refusal("config.problems.no-material", { name: describe(name), suggestion: nearest });
  }
  const material: Material = (await MATERIALS[name].load()).default;
  return run(material, checkObject(options ?? {}, name), nodePlatform());
}
