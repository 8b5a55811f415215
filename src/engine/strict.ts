// With --strict, a warning must be known before the first byte goes out.
import { DotboxError } from "../problem/error.ts";
import type { Job } from "./job.ts";
import { countPages } from "./pages.ts";

/** Lays out all of a job, after which its warnings are complete. */
export async function rehearse({ files }: Job): Promise<void> {
  for (const file of files) await (file.document ? countPages(file.document) : [...file.chunks()]);
}

export function refuseWarnings(warnings: readonly string[]): void {
  if (warnings.length === 0) return;
  throw new DotboxError(
    `--strict allows no warning, so nothing is written:${warnings.map((warning) => `\n  ${warning}`).join("")}`,
    "mend what it names, or leave out --strict.",
    1,
  );
}
