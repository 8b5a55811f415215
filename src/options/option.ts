// How an option is declared. One zod schema gives its flag, its help, its config key and its type.

import * as z from "zod/mini";
import { Refusal } from "../problem/refusal.ts";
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

export type Shape = Readonly<Record<string, z.ZodMiniType>>;

/** The options of a shape once they are read: checked, parsed, and with their defaults. */
export type Options<S extends Shape> = z.output<z.ZodMiniObject<S>>;

const flags = z.registry<Flag>();

export const flagOf = (option: z.ZodMiniType): Flag => flags.get(option) as Flag;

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
  form?: FormHints,
): z.ZodMiniOptional<z.ZodMiniType<Word, Word>> =>
  optional(z.literal(choices), { ...textFlag(choices.join("|"), help, form), choices });

export const toggle = (help: string, form?: FormHints): z.ZodMiniPrefault<z.ZodMiniBoolean<boolean>> =>
  withDefault(false, z.boolean(), { kind: "switch", help, form });

export const integer = (min: number, max: number): z.ZodMiniNumberFormat =>
  z.int().check(z.minimum(min), z.maximum(max));

const scalar = z.union([z.string(), z.number()]);

/** Text, read by a function that may refuse it. YAML takes `6` for a number, so numbers count too. */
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
      if (!(error instanceof Refusal)) throw error;
      context.issues.push({ code: "custom", input, params: { problems: error.problems } });
      return z.NEVER;
    }
  });
