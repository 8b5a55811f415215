import { refusal } from "../problem/refusal.ts";

const MEGABYTE = 2 ** 20;

export const LIMITS = {
  bytes: 20 * MEGABYTE,
  /** What a zipped workbook holds. */
  unpacked: 100 * MEGABYTE,
  /** In all worksheets, counting the empty cells above and to the left of a filled one. */
  cells: 10_000_000,
  /** As many as a worksheet has. */
  columns: 16_384,
  /** Those with anything in them. */
  rows: 200_000,
};

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  const unit = what === "bytes" || what === "unpacked" ? MEGABYTE : 1;
  throw refusal(`tables.problems.too-large.${what}`, { max: formatLimit(LIMITS[what] / unit) });
}

export const formatLimit = (limit: number): string => limit.toLocaleString("en");
