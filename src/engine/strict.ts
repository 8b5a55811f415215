// With --strict, a warning must be known before the first byte goes out.
import { collect } from "../basics/bytes.ts";
import { type Problem, problem } from "../problem/problem.ts";
import { Refusal } from "../problem/refusal.ts";
import type { LazyFile } from "./lazy-file.ts";
import { countPages } from "./pages.ts";

export class WarningsRefused extends Refusal {
  constructor(readonly warnings: readonly Problem[]) {
    super([{ ...problem("output.problems.strict", {}), details: warnings }], 1);
  }
}

export function refuseWarnings(warnings: readonly Problem[]): void {
  if (warnings.length > 0) throw new WarningsRefused(warnings);
}

/** Lays out every page without painting any, which brings all the warnings to light. */
export async function rehearse(files: readonly LazyFile[]): Promise<void> {
  for (const file of files) await (file.document ? countPages(file.document) : collect(file.chunks()));
}
