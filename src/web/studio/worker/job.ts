// What the page asks the engine to make, and how a refusal comes back.

import { collect } from "../../../basics/bytes.ts";
import type { LazyFile } from "../../../engine/files.ts";
import { type Job, run } from "../../../engine/run.ts";
import type { Material } from "../../../materials/material.ts";
import { MATERIALS, type MaterialName } from "../../../materials/registry.ts";
import type { Platform } from "../../../platform.ts";
import { DotboxError, type Remark } from "../../../problem/error.ts";
import type { Problem } from "../../../problem/problem.ts";
import { Refusal } from "../../../problem/refusal.ts";
import { warningText } from "../../../problem/terminal.ts";
import type { Files } from "../../platform.ts";
import { type EventPaper, eventMaterial } from "./event.ts";

export interface Request {
  readonly material: MaterialName | "event";
  readonly options: Readonly<Record<string, unknown>>;
  readonly files: Files;
  readonly paper?: EventPaper;
}

export const remarkOf = (problem: Problem): Remark => ({
  message: warningText(problem),
  option: problem.option,
});

/** An error loses its fields between threads, and a plain object does not. */
export function asRemark(error: unknown): Remark {
  if (!(error instanceof DotboxError)) return { message: String(error), key: "studio.problems.bug" };
  if (error instanceof Refusal) return remarkOf(error.problems[0]);
  const { message, hint, option, key, values } = error;
  return { message: `${message} (${hint})`, option, key, values };
}

export async function jobFor({ material: name, options, paper }: Request, platform: Platform): Promise<Job> {
  const material: Material = name === "event" ? eventMaterial(paper) : (await MATERIALS[name].load()).default;
  return run(material, options, platform);
}

export const bytesOf = (file: LazyFile): Promise<Uint8Array<ArrayBuffer>> => collect(file.chunks());
