import { readFileSync } from "node:fs";
import { DEFAULT_DATE, type Platform, RASTERISER, randomSeed } from "../platform.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { inPackage } from "./package.ts";
import { listFolder, readInput } from "./read.ts";

const LAST_SECOND = Date.UTC(9999, 11, 31) / 1000;

/** Every platform has this one function, so what is parsed from an asset can be kept under it. */
const asset = (path: string): Uint8Array => readFileSync(inPackage(`dist/${path}`));

export const nodePlatform = (own: Partial<Platform> = {}): Platform => ({
  asset,
  read: readInput,
  list: listFolder,
  rasteriser: async () => (await import("./rasteriser.ts")).freshRasteriser(asset(RASTERISER)),
  newSeed: randomSeed,
  created: creationDate(process.env.SOURCE_DATE_EPOCH),
  ...own,
});

function creationDate(epoch?: string): Date {
  if (!epoch) return DEFAULT_DATE;
  if (/^\d+$/.test(epoch) && Number(epoch) <= LAST_SECOND) return new Date(Number(epoch) * 1000);
  throw refusal("files.problems.bad-epoch", { value: quote(epoch) });
}
