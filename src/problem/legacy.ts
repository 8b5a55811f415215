// For the errors and warnings that are still worded where they arise. It goes with the last of them.
import type { DotboxError } from "./error.ts";
import { type Problem, problem } from "./problem.ts";

export const legacy = (what: string, mend = "", option?: string): Problem =>
  problem("output.problems.legacy", { what, mend }, { option });

export const problemsOf = (error: DotboxError): readonly Problem[] =>
  "problems" in error ? (error.problems as Problem[]) : [legacy(error.message, error.hint, error.option)];
