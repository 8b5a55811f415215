import { closest, distance } from "fastest-levenshtein";
import type { MessageKey } from "../wording/keys.generated.ts";
import type { Values } from "../wording/wording.ts";

/** What a config file or a form needs to know of a fault or a warning, beyond the terminal's English. */
export interface Problem {
  /** The option to mend, as the library spells it. */
  readonly option?: string;
  /** The same problem and its remedy in the templates, with no word of flags. */
  readonly key?: MessageKey;
  readonly values?: Values;
}

/** A warning or a notice. */
export interface Remark extends Problem {
  readonly message: string;
}

/** A fault that the user can mend: what is wrong, and a hint at how. Any other error is a bug. */
export class DotboxError extends Error implements Problem {
  override readonly name = "DotboxError";
  /** 2 for bad flags or input; 1 for anything else, such as a full disk. */
  readonly exitCode: 1 | 2 = 2;
  option?: string;
  readonly key?: MessageKey;
  readonly values?: Values;

  constructor(
    message: string,
    readonly hint: string,
    problemOrExitCode: Problem | 1 | 2 = 2,
  ) {
    super(message);
    if (typeof problemOrExitCode === "number") this.exitCode = problemOrExitCode;
    else ({ option: this.option, key: this.key, values: this.values } = problemOrExitCode);
  }
}

/** A hint for a word that is not among `choices`: the nearest, if it is near, or else all of them. */
export function suggest(word: string, choices: readonly string[]): string {
  const typed = word.toLowerCase().slice(0, 100);
  const nearest = closest(typed, choices);
  const isNear = nearest !== undefined && distance(typed, nearest) <= Math.max(2, nearest.length / 3);
  return isNear ? `did you mean ${nearest}?` : `use one of: ${choices.join(", ")}.`;
}
