// A problem is data: a refusal, a warning or a notice. Each front end puts it into words, with a voice of its own.
import type { PhraseValues, ProblemValues } from "./keys.generated.ts";

export type ProblemKey = keyof ProblemValues;
type PhraseKey = keyof PhraseValues;

/** Part of a sentence that is chosen apart from it, such as a reason or a suggestion. */
export interface Phrase {
  readonly key: PhraseKey | `${ProblemKey}.what`;
  readonly values: Values;
}

export type Value = string | number | Phrase;
export type Values = Readonly<Record<string, Value>>;

/** Where in a file something stands. Text has lines, and a table has rows. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly row?: number;
  readonly key?: string;
}

/** Just the place of something that also holds more, such as a config's entry with its value. */
export const plainPlace = ({ file, line, row, key }: Place): Place => ({ file, line, row, key });

export interface Whereabouts {
  /** The option to mend, as the library spells it. */
  readonly option?: string;
  /** Where the fault is, if it is in a file. */
  readonly place?: Place;
  /** The line of a config file that asked for the work. */
  readonly config?: Place;
}

/** The templates hold two messages under its key: `what` is wrong, and how to `mend` it. A notice needs no `mend`. */
export interface Problem extends Whereabouts {
  readonly key: ProblemKey;
  readonly values: Values;
  /** Lesser problems that this one sums up, to be listed under it. */
  readonly details?: readonly Problem[];
}

/** A value for each of a message's placeholders, so that a forgotten one fails the type check. */
export type Filling<Names extends string> = Readonly<Record<Names, Value>>;

export const problem = <Key extends ProblemKey>(
  key: Key,
  values: Filling<ProblemValues[Key]>,
  whereabouts: Whereabouts = {},
): Problem => ({ key, values, ...whereabouts });

export const phrase = <Key extends PhraseKey>(key: Key, values: Filling<PhraseValues[Key]>): Phrase => ({
  key,
  values,
});

/** One problem as the cause of another. */
export const asCause = ({ key, values }: Problem): Phrase => ({ key: `${key}.what`, values });

/** A user's text as it stands in a message: quoted, with control characters spelt out, and cut if long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 130 ? `${text.slice(0, 120)}…` : text);
}
