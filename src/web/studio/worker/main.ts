// The engine, on a thread of its own so that the page never freezes.

import { expose } from "comlink";
import { zipSync } from "fflate";
import type { Job } from "../../../engine/run.ts";
import type { Platform } from "../../../platform.ts";
import { browserPlatform } from "../../platform.ts";
import type { PackedAssets } from "../assets.ts";
import { problemsIn } from "../problems.ts";
import { unpackerOfAll } from "./assets.ts";
import { checkClassSettings, deal, readMarks } from "./class.ts";
import { formatConfig, parseConfig } from "./config.ts";
import { bytesOf, jobFor, type Request } from "./job.ts";
import { readList } from "./list.ts";
import { type Picture, Preview, type Shown, type Summary } from "./preview.ts";
import { RECORDS, type RecordName } from "./records.ts";

export type Progress = (fraction: number) => void;

export interface Download {
  readonly name: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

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

/** A request keeps its `id` while its pages are turned, so that it is laid out once. */
async function previewOf(id: number, request: Request): Promise<Preview> {
  if (current?.id !== id) current = { id, preview: new Preview(await start(request)) };
  return current.preview;
}

const engine = {
  async load(packed: PackedAssets): Promise<void> {
    asset = unpackerOfAll(packed);
  },

  show: async (id: number, request: Request, file: number, page: number): Promise<Shown> =>
    (await previewOf(id, request)).show(file, page),

  /** There is none past the file's end. */
  pageToPrint: async (
    id: number,
    request: Request,
    file: number,
    page: number,
  ): Promise<Picture | undefined> => (await previewOf(id, request)).toPrint(file, page),

  /** Goes on with the request that was last shown. */
  countMore: async (): Promise<Summary | undefined> => current?.preview.countMore(),

  /** One file, or without `index` all of them in a zip. */
  async download(request: Request, index: number | undefined, progress: Progress): Promise<Download> {
    // A run tells how far all of its files have come, which says nothing of one among several.
    let isWhole = true;
    const { files, folder = request.material } = await start(
      request,
      (fraction) => isWhole && progress(fraction),
    );
    isWhole = index === undefined || files.length === 1;
    if (index !== undefined) return { name: files[index].name, bytes: await bytesOf(files[index]) };
    const entries: Record<string, Uint8Array> = {};
    for (const file of files) {
      // The folder of pupils' files gets shared, so the key lies beside it.
      const isShared = request.options.split && !file.isPrivate;
      entries[isShared ? `${folder}/${file.name}` : file.name] = await bytesOf(file);
    }
    return { name: `${folder}.zip`, bytes: zipSync(entries, { level: 0 }) };
  },

  /** The text of a new class or event. */
  startRecord: async (request: Request): Promise<string> =>
    RECORDS[request.material as RecordName].begunBy(await start(request), request.options),

  checkClassSettings,
  deal,
  readMarks,
  formatConfig,
  parseConfig,
  readList,
};

export type Engine = typeof engine;

const withPlainProblems =
  (method: (...args: never[]) => Promise<unknown>) =>
  (...args: never[]): Promise<unknown> =>
    method(...args).catch((error) => Promise.reject(problemsIn(error)));

expose(Object.fromEntries(Object.entries(engine).map(([name, method]) => [name, withPlainProblems(method)])));
