import { type Problem, problem } from "../../problem/problem.ts";
import { Refusal } from "../../problem/refusal.ts";

/** What to tell the user of an error. Any but a refusal is a bug, whose details go to the browser's console. */
export function problemsIn(error: unknown): readonly Problem[] {
  if (error instanceof Refusal) return error.problems;
  reportError(error);
  return [problem("studio.problems.bug", {})];
}
