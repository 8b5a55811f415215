// The engine, on a thread of its own so that the page never freezes.

import { expose } from "comlink";
import { zipSync } from "fflate";
import type { Job } from "../../../engine/run.ts";
import { type Platform, randomSeed } from "../../../platform.ts";
import { DotboxError } from "../../../problem/error.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import type { Document, Page } from "../../../typeset/frame/frame.ts";
import { browserPlatform } from "../../platform.ts";
import { type PackedAssets, unpacker } from "../assets.ts";
import { formatConfig, parseConfig } from "./config.ts";
import { logOf } from "./event.ts";
import { asRemark, bytesOf, jobFor, type Request } from "./job.ts";
import { readList } from "./list.ts";
import { type Picture, Preview, paint, type Shown, type Summary } from "./preview.ts";

export type Progress = (fraction: number) => void;

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

/** A browser holds every printed page as a picture at once. A PDF viewer does not. */
const MAX_PRINTED = 300;

let asset: Platform["asset"];
let current: { id: number; preview: Preview } | undefined;

function start(request: Request, progress?: Progress): Promise<Job> {
  let shown = 0;
  const onProgress = (done: number, total: number): void => {
    const percent = Math.floor((100 * done) / total);
    if (percent > shown) progress?.(percent / 100);
    shown = percent;
  };
  return jobFor(request, browserPlatform(asset, request.files, { progress: onProgress }));
}

async function startPreview(request: Request): Promise<Preview> {
  let seed: string | undefined;
  const job = await jobFor(
    request,
    browserPlatform(asset, request.files, { newSeed: () => (seed ??= randomSeed()) }),
  );
  return new Preview(job, seed);
}

const engine = {
  async load(packed: PackedAssets): Promise<void> {
    asset = unpacker(packed);
  },

  /** A request keeps its `id` while its pages are turned, so that it is laid out once. */
  async show(id: number, request: Request, file: number, page: number): Promise<Shown> {
    if (current?.id !== id) current = { id, preview: await startPreview(request) };
    return current.preview.show(file, page);
  },

  /** Goes on with the request that was last shown. */
  countMore: async (): Promise<Summary | undefined> => current?.preview.countMore(),

  /** One file, or without `index` all of them in a zip. */
  async download(request: Request, index: number | undefined, progress: Progress): Promise<Download> {
    const { files, folder = request.material } = await start(request, progress);
    if (index !== undefined) return { name: files[index].name, bytes: await bytesOf(files[index]) };
    const entries: Record<string, Uint8Array> = {};
    for (const file of files) entries[file.name] = await bytesOf(file);
    return { name: `${folder}.zip`, bytes: zipSync(entries, { level: 0 }) };
  },

  async print(request: Request, index: number, progress: Progress): Promise<Picture[]> {
    const job = await start(request, progress);
    const document = job.files[index].document as Document;
    const pages: Page[] = [];
    for (const page of document.pages()) {
      if (pages.push(page) <= MAX_PRINTED) continue;
      throw new DotboxError("there are too many pages to print.", "download them.", {
        key: "studio.problems.long-print",
        values: { max: MAX_PRINTED },
      });
    }
    return pages.map((page) => paint(page, document, job));
  },

  startEvent: async (request: Request): Promise<EventRecord> => logOf(await start(request), request.options),

  formatConfig,
  parseConfig,
  readList,
};

export type Engine = typeof engine;

const withPlainFaults =
  (method: (...args: never[]) => Promise<unknown>) =>
  (...args: never[]): Promise<unknown> =>
    method(...args).catch((error) => Promise.reject(asRemark(error)));

expose(Object.fromEntries(Object.entries(engine).map(([name, method]) => [name, withPlainFaults(method)])));
