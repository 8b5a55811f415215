// How an option is declared and read. One zod schema gives its flag, its help, its config key and its type.

import * as z from "zod/mini";
import { camel, kebab } from "../basics/letter-case.ts";
import { DotboxError, type Problem, suggest } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import type { FormHints } from "./form-hints.ts";

/** What a schema cannot say of an option. */
export interface Flag {
  /** How it is typed: a switch takes no value, and `paths` may be repeated. Paths are inputs. */
  readonly kind: "switch" | "number" | "text" | "list" | "path" | "paths";
  readonly help: string;
  /** What stands for the value in help, such as "N". */
  readonly value?: string;
  /** The flag may be given several times, and a config may give a list. */
  readonly repeatable?: boolean;
  /** The only words that it takes, in any letter case. */
  readonly choices?: readonly string[];
  readonly form?: FormHints;
}

export const isRepeatable = ({ kind, repeatable = kind === "paths" }: Flag): boolean => repeatable;

export const numberFlag = (help: string, form?: FormHints): Flag => ({
  kind: "number",
  value: "N",
  help,
  form,
});
export const listFlag = (help: string, form?: FormHints): Flag => ({
  kind: "list",
  value: "LIST",
  help,
  form,
});
export const textFlag = (value: string, help: string, form?: FormHints): Flag => ({
  kind: "text",
  value,
  help,
  form,
});

/** One thing wrong with a set of options, in words that do not name the option. */
export interface Fault extends Problem {
  readonly option: string;
  readonly message: string;
  readonly hint: string;
}

export type Shape = Readonly<Record<string, z.ZodMiniType>>;

/** The options of a shape once they are read: checked, parsed, and with their defaults. */
export type Options<S extends Shape> = z.output<z.ZodMiniObject<S>>;

const flags = z.registry<Flag>();

export const flagOf = (option: z.ZodMiniType): Flag => flags.get(option) as Flag;

export const ALIASES: Readonly<Record<string, string>> = { grid: "dots", color: "colour" };

/** An option that may be left out. */
export function optional<T extends z.ZodMiniType>(schema: T, flag: Flag): z.ZodMiniOptional<T> {
  const option = z.optional(schema);
  flags.add(option, flag);
  return option;
}

/** An option with a default, given as a user would type it. */
export function withDefault<T extends z.ZodMiniType>(
  typed: z.input<T>,
  schema: T,
  flag: Flag,
): z.ZodMiniPrefault<T> {
  const option = z.prefault(schema, typed);
  flags.add(option, flag.kind === "switch" ? flag : { ...flag, help: `${flag.help} (default: ${typed})` });
  return option;
}

/** One of a few words, or else unset. */
export const choice = <const Word extends string>(
  choices: readonly Word[],
  help: string,
): z.ZodMiniOptional<z.ZodMiniType<Word, Word>> =>
  optional(z.literal(choices), { ...textFlag(choices.join("|"), help), choices });

export const toggle = (help: string, form?: FormHints): z.ZodMiniPrefault<z.ZodMiniBoolean<boolean>> =>
  withDefault(false, z.boolean(), { kind: "switch", help, form });

export const integer = (min: number, max: number): z.ZodMiniNumberFormat =>
  z.int(`use a whole number from ${min} to ${max}.`).check(z.minimum(min), z.maximum(max));

const scalar = z.union([z.string(), z.number()]);

/** Text, read by a function that may throw a DotboxError. YAML takes `6` for a number, so numbers count too. */
export const text = <T>(parse: (text: string) => T): z.ZodMiniType<T, string | number> =>
  z.pipe(
    scalar,
    parsedBy((value: string | number) => parse(String(value))),
  );

type Items = string | number | (string | number)[];

const items = z.union([scalar, z.array(scalar)]);

/** A list, or text with commas between its items. */
export const list = <T>(parse: (items: string[]) => T): z.ZodMiniType<T, Items> =>
  z.pipe(
    items,
    parsedBy((value: Items) => parse(Array.isArray(value) ? value.map(String) : String(value).split(","))),
  );

/** Text whose flag may be repeated. A comma divides nothing, since a name may hold one. */
export const repeated = <T>(
  parse: (text: string) => T,
  flag: Flag,
): z.ZodMiniOptional<z.ZodMiniType<T[], Items>> =>
  optional(
    z.pipe(
      items,
      parsedBy((value: Items) => [value].flat().map((item) => parse(String(item)))),
    ),
    { ...flag, repeatable: true },
  );

export const path = z.string().check(z.minLength(1));

/** A program may give a file's content in place of its path. A config cannot, so its schema knows only the path. */
export function pathOr<T>(isContent: (value: unknown) => value is T): z.ZodMiniType<string | T, string | T> {
  const schema = z.union([path, z.custom<T>(isContent)]);
  schema._zod.toJSONSchema = () => ({ type: "string", minLength: 1 });
  return schema;
}

const parsedBy = <In, Out>(parse: (value: In) => Out): z.ZodMiniTransform<Out, In> =>
  z.transform((input: In, context) => {
    try {
      return parse(input);
    } catch (error) {
      if (!(error instanceof DotboxError)) throw error;
      context.issues.push({ code: "custom", input, message: error.message, params: { error } });
      return z.NEVER;
    }
  });

/** The key that a name stands for, however it is spelt: "per-page", "perPage" or an alias. */
export function optionKey(name: string): string {
  const key = camel(name);
  return Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
}

/** Reads options from flags, a config file or a program, and finds every fault in them. */
export function readOptions<S extends Shape>(
  shape: S,
  given: Readonly<Record<string, unknown>>,
): { options: Options<S> } | { faults: Fault[] } {
  const faults: Fault[] = [];
  const values: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    const key = optionKey(name);
    if (Object.hasOwn(shape, key)) values[key] = asTyped(value, flagOf(shape[key]));
    else
      faults.push({
        option: key,
        message: "there is no such option.",
        hint: suggest(name, Object.keys(shape).map(kebab)),
        key: "output.problems.unknown-option",
        values: { name },
      });
  }
  const result = z.object(shape).safeParse(values);
  for (const issue of result.error?.issues ?? []) {
    const key = String(issue.path[0]);
    if (!faults.some((fault) => fault.option === key))
      faults.push(explain(key, values[key], issue, flagOf(shape[key])));
  }
  return result.success && faults.length === 0 ? { options: result.data } : { faults };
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

const EXPECTED = {
  switch: "use true or false.",
  text: "give one value; for several, use a matrix in a config.",
  list: "give a list, or text with commas between the items.",
  path: "give one path.",
  paths: "give a path, or a list of them.",
};

function explain(option: string, value: unknown, issue: z.core.$ZodIssue, flag: Flag): Fault {
  if (issue.code === "custom") return { ...issue.params?.error, option, message: issue.message };
  const fault = { option, message: `${describe(value)} is not allowed.` };
  if (flag.kind === "number") return { ...fault, hint: issue.message, ...numberProblem(issue) };
  const hint = flag.choices
    ? `use one of: ${flag.choices.join(", ")}.`
    : flag.repeatable
      ? "give one value, or a list of them."
      : EXPECTED[flag.kind];
  return { ...fault, hint, key: "output.problems.not-allowed" };
}

function numberProblem(issue: z.core.$ZodIssue): Problem {
  if (issue.code === "too_small")
    return { key: "output.problems.too-small", values: { min: `${issue.minimum}` } };
  if (issue.code === "too_big")
    return { key: "output.problems.too-big", values: { max: `${issue.maximum}` } };
  return { key: "output.problems.not-whole" };
}

/** A value of the wrong kind, as a message names it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return "a list";
  return value && typeof value === "object" ? "a mapping" : String(value);
}
