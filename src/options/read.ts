// Reads options as flags, a config file, a form or a program gives them.

import * as z from "zod/mini";
import { camel, kebab } from "../basics/letter-case.ts";
import { type Phrase, type Problem, phrase, problem, quote, type Value } from "../problem/problem.ts";
import { Refusal } from "../problem/refusal.ts";
import { suggestion } from "../problem/suggest.ts";
import { type Flag, flagOf, isRepeatable, type Options, type Shape } from "./option.ts";

export const ALIASES: Readonly<Record<string, string>> = { grid: "dots", color: "colour" };

/** The key that a name stands for, however it is spelt: "per-page", "perPage" or an alias. */
export function optionKey(name: string): string {
  const key = camel(name);
  return Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
}

type Given = Readonly<Record<string, unknown>>;

/** The options, or else every problem with them. Each problem names its option. */
export function readOptions<S extends Shape>(
  shape: S,
  given: Given,
): { options: Options<S> } | { problems: Problem[] } {
  const problems: Problem[] = [];
  const values: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    const option = optionKey(name);
    if (Object.hasOwn(shape, option)) values[option] = asTyped(value, flagOf(shape[option]));
    else problems.push(unknownOption(name, shape));
  }
  const result = z.object(shape).safeParse(values);
  for (const issue of result.error?.issues ?? []) {
    const option = String(issue.path[0]);
    if (problems.some((each) => each.option === option)) continue;
    const own: Problem[] | undefined = issue.code === "custom" ? issue.params?.problems : undefined;
    problems.push({ ...(own?.[0] ?? notAllowed(values[option], shape[option])), option });
  }
  return result.success && problems.length === 0 ? { options: result.data as Options<S> } : { problems };
}

/** The options, or else a refusal. */
export function checkOptions<S extends Shape>(shape: S, given: Given): Options<S> {
  const read = readOptions(shape, given);
  if ("options" in read) return read.options;
  throw new Refusal(read.problems);
}

export const TYPED_NUMBER = /^\s*\d+(\.0)?\s*$/;

export const SWITCH_WORDS: ReadonlyMap<string, boolean> = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

/** Flags and config files give text, whatever the option takes. */
function asTyped(value: unknown, { kind, choices }: Flag): unknown {
  if (typeof value !== "string") return value ?? undefined;
  if (kind === "number" && TYPED_NUMBER.test(value)) return Number(value);
  if (kind === "switch") return SWITCH_WORDS.get(value.toLowerCase()) ?? value;
  return choices ? value.toLowerCase() : value;
}

function unknownOption(name: string, shape: Shape): Problem {
  const values = { suggestion: suggestion(name, Object.keys(shape).map(kebab)) };
  return problem("output.problems.unknown-option", values, { option: optionKey(name) });
}

const notAllowed = (value: unknown, option: z.ZodMiniType): Problem =>
  problem("output.problems.not-allowed", { value: describe(value), expected: expectedBy(option) });

function expectedBy(option: z.ZodMiniType): Phrase {
  const flag = flagOf(option);
  if (flag.choices) return phrase("output.problems.one-of", { choices: flag.choices.join(", ") });
  if (flag.kind === "paths" || isRepeatable(flag)) return phrase("output.problems.expects-several", {});
  if (flag.kind !== "number") return phrase(`output.problems.expects-${flag.kind}`, {});
  const { minimum = 0, maximum = 0, enum: choices } = z.toJSONSchema(option, { io: "input" });
  return choices
    ? phrase("output.problems.one-of", { choices: choices.join(", ") })
    : phrase("output.problems.expects-number", { min: minimum, max: maximum });
}

/** A value of the wrong kind, as a message names it. */
export function describe(value: unknown): Value {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return phrase("output.problems.a-list", {});
  return value && typeof value === "object" ? phrase("output.problems.a-mapping", {}) : String(value);
}
