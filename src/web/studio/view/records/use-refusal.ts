import { useState } from "preact/hooks";
import type { Problem } from "../../../../problem/problem.ts";
import { problemsIn } from "../../problems.ts";

/** Says whether the change was made. */
export type Attempt = (change: Promise<unknown>) => Promise<boolean>;

/** A way to wait for a change to a record; and why the last one was refused, for as long as `subject` is the same. */
export function useRefusal(subject?: unknown): [Attempt, readonly Problem[] | undefined] {
  const [refused, setRefused] = useState<{ subject: unknown; problems: readonly Problem[] }>();
  async function attempt(change: Promise<unknown>): Promise<boolean> {
    const problems = await change.then(() => undefined, problemsIn);
    setRefused(problems && { subject, problems });
    return !problems;
  }
  return [attempt, refused?.subject === subject ? refused?.problems : undefined];
}
