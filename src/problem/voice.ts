// Puts a problem into words.
import type { MessageKey } from "../wording/keys.generated.ts";
import { placeholdersOf, type Wording } from "../wording/wording.ts";
import type { Phrase, Place, Problem, Value } from "./problem.ts";

/** How one front end speaks. */
export interface Voice {
  readonly words: Wording;
  /** What its users call the option that a message writes as {--per-page}. It is given "per-page". */
  nameOption(name: string): string;
}

/** Whole sentences. `mend` is empty where there is nothing to do. */
export interface Said {
  readonly what: string;
  readonly mend: string;
}

export function say({ key, values }: Problem, voice: Voice): Said {
  const has = (part: string): boolean => Object.hasOwn(voice.words.messages, `${key}.${part}`);
  const [what, mend] = ["what", "mend"].map((part) =>
    has(part) ? fill(`${key}.${part}`, values, voice) : "",
  );
  return { what, mend };
}

export const sayPhrase = ({ key, values }: Phrase, voice: Voice): string => fill(key, values, voice);

/** "dotbox.yaml:7: paper", which editors and terminals can follow; or "class.csv, row 7". */
export function sayPlace({ file, line, row, key }: Place, voice: Voice): string {
  const where = row ? fill("output.problems.at-row", { file, row }, voice) : line ? `${file}:${line}` : file;
  return key ? `${where}: ${key.length > 60 ? `${key.slice(0, 60)}…` : key}` : where;
}

function fill(key: string, values: Problem["values"], voice: Voice): string {
  const worded = (value: Value): string | number =>
    typeof value === "object" ? sayPhrase(value, voice) : value;
  const options = placeholdersOf(voice.words.messages[key]).filter((name) => name.startsWith("--"));
  return voice.words.plain(key as MessageKey, {
    ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, worded(value)])),
    ...Object.fromEntries(options.map((name) => [name, voice.nameOption(name.slice(2))])),
  });
}
