// Fills each {key} in an output's path and options from its matrix.

import { kebab } from "../basics/letter-case.ts";
import type { Entry } from "../input/yaml.ts";
import { describe, optionKey } from "../options/read.ts";
import type { ProblemList } from "../problem/list.ts";
import { type Place, quote } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { type Settings, typedAs } from "./entries.ts";
import type { Combination } from "./matrix.ts";
import type { OutputSpec } from "./output.ts";

/** A key in braces, or a brace that is doubled to stand for itself. */
const BRACES = /\{\{|\}\}|\{([^{}]*)\}/g;

/** What would make a value more, or less, than one name in a path. */
const NOT_A_NAME = /[\\/\p{Cc}]|^[.\s]*$/u;

/** A path that ends in a bare {key} names a folder: nobody wants a PDF that is called "a4". */
const ENDS_IN_KEY = /(?:^|[\\/])\{[^{}]*\}$/;

/** The output for one combination, or nothing if its braces cannot be filled. `keys` are those that they may hold. */
export function combined(
  output: OutputSpec,
  { settings: chosen, words }: Combination,
  keys: ReadonlySet<string>,
  faults: ProblemList,
): OutputSpec | undefined {
  const settings = new Map([...output.settings, ...chosen]);
  const filler = new Filler(new Map([...settings, ...words]), keys, faults);
  const variant = Array.from(words.values(), typedAs).join(", ");
  const filled = {
    ...output,
    place: { ...output.place, key: `${output.name} (${variant})` },
    settings: new Map(Array.from(settings, ([option, entry]) => [option, filler.entry(entry)])),
    out: output.out && filler.path(output.out.replace(ENDS_IN_KEY, "$&/"), output.outPlace),
    variant,
  };
  return filler.hasFailed ? undefined : filled;
}

/**
 * In an output with no matrix, braces are plain text. But a default that was written for other outputs' matrices
 * would print them, so it is filled from this output's own settings.
 */
export function withDefaultsFilled(
  output: OutputSpec,
  defaults: Settings,
  keys: ReadonlySet<string>,
  faults: ProblemList,
): OutputSpec | undefined {
  const filler = new Filler(output.settings, keys, faults);
  const namesKey = (entry: Entry): boolean =>
    [...typedAs(entry).matchAll(BRACES)].some(([, name = ""]) => keys.has(optionKey(name)));
  const settings = new Map(output.settings);
  for (const [option, entry] of output.settings)
    if (entry === defaults.get(option) && namesKey(entry)) settings.set(option, filler.entry(entry));
  return filler.hasFailed ? undefined : { ...output, settings };
}

class Filler {
  hasFailed = false;

  constructor(
    private readonly values: Settings,
    private readonly keys: ReadonlySet<string>,
    private readonly faults: ProblemList,
  ) {}

  entry(entry: Entry): Entry {
    const { value } = entry;
    if (Array.isArray(value)) return { ...entry, value: value.map((item) => this.entry(item)) };
    return typeof value === "string" ? { ...entry, value: this.fill(value, entry, typedAs) } : entry;
  }

  path(path: string, place: Place): string {
    return this.fill(path, place, (entry, placeholder) => {
      if (typeof entry.value === "string" && !NOT_A_NAME.test(entry.value)) return typedAs(entry);
      this.faults.at(entry, "config.problems.not-a-name", {
        value: describe(entry.value ?? ""),
        placeholder,
      });
      this.hasFailed = true;
      return "";
    });
  }

  private fill(text: string, place: Place, wordOf: (entry: Entry, placeholder: string) => string): string {
    return text.replace(BRACES, (placeholder, name?: string) => {
      if (name === undefined) return placeholder[0];
      const key = optionKey(name);
      const entry = this.values.get(key);
      if (this.keys.has(key) && entry) return wordOf(entry, placeholder);
      if (this.keys.has(key)) this.faults.at(place, "config.problems.no-value", { placeholder, key: name });
      else {
        const values = { name: quote(name), suggestion: suggestion(name, [...this.keys].map(kebab)) };
        this.faults.at(place, "config.problems.no-matrix-key", values);
      }
      this.hasFailed = true;
      return "";
    });
  }
}
