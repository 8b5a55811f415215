import { DotboxError } from "./error.ts";
import type { ProblemValues } from "./keys.generated.ts";
import { type Filling, type Problem, type ProblemKey, problem, type Whereabouts } from "./problem.ts";
import { errorText } from "./terminal.ts";

/** Stops work for one problem or several. Its `message` and `hint` are the library's English for them. */
export class Refusal extends DotboxError {
  constructor(
    readonly problems: readonly Problem[],
    exitCode: 1 | 2 = 2,
  ) {
    super(problems.map((each) => errorText(each).message).join("\n"), errorText(problems[0]).hint, exitCode);
  }
}

/** For bad input. */
export const refusal = <Key extends ProblemKey>(
  key: Key,
  values: Filling<ProblemValues[Key]>,
  whereabouts?: Whereabouts,
): Refusal => new Refusal([problem(key, values, whereabouts)]);

/** For what is no fault of the input, such as a full disk. */
export const failure = <Key extends ProblemKey>(key: Key, values: Filling<ProblemValues[Key]>): Refusal =>
  new Refusal([problem(key, values)], 1);

/** Tells a refusal's problems what their caller knows and they do not, such as their file. Other errors pass. */
export function located(error: unknown, whereabouts: Whereabouts): unknown {
  if (!(error instanceof Refusal)) return error;
  return new Refusal(
    error.problems.map((each) => ({
      ...each,
      option: each.option ?? whereabouts.option,
      place: each.place ?? whereabouts.place,
      config: each.config ?? whereabouts.config,
    })),
    error.exitCode,
  );
}

/** Does work that one option calls for, such as reading its file. A problem that names no option gets this one. */
export async function forOption<T>(option: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw located(error, { option });
  }
}
