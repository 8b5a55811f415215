// What the page asks the engine to make.

import { collect } from "../../../basics/bytes.ts";
import type { LazyFile } from "../../../engine/lazy-file.ts";
import { type Job, run } from "../../../engine/run.ts";
import type { Material } from "../../../materials/material.ts";
import { MATERIALS, type MaterialName } from "../../../materials/registry.ts";
import type { Platform } from "../../../platform.ts";
import type { Files } from "../../platform.ts";
import { isRecord, type Paper, RECORDS, type RecordName } from "./records.ts";

export interface Request {
  readonly material: MaterialName | RecordName;
  readonly options: Readonly<Record<string, unknown>>;
  readonly files: Files;
  readonly paper?: Paper;
}

export async function jobFor({ material: name, options, paper }: Request, platform: Platform): Promise<Job> {
  if (isRecord(name))
    return run(paper ? RECORDS[name].paperOf(paper) : RECORDS[name].setup, options, platform);
  return run((await MATERIALS[name].load()).default as Material, options, platform);
}

export const bytesOf = (file: LazyFile): Promise<Uint8Array<ArrayBuffer>> => collect(file.chunks());
