// The JSON Schema of a config, from the same zod schemas as the flags. Editors complete and check keys by it.
import * as z from "zod/mini";
import { kebab } from "../basics/letter-case.ts";
import { MATERIALS } from "../materials/registry.ts";
import { flagOf, isRepeatable, type Shape } from "../options/option.ts";
import { ALIASES, SWITCH_WORDS, TYPED_NUMBER } from "../options/read.ts";
import { SWITCHES } from "./config.ts";
import { CONFIG_VERSION, DEFAULT_FOLDER, MAX_OUTPUTS, SCHEMA_TITLE } from "./formats.ts";

type Properties = Record<string, object>;

interface Range {
  readonly minimum?: number;
  readonly maximum?: number;
}

/** Any key may be left empty. */
const EMPTY = { enum: [null, ""] };

/** dotbox reads a value as it was typed, where an editor takes `2027` for a number and `true` for a switch. */
const TEXT = { type: ["string", "number", "boolean", "null"] };

const closed = (properties: Properties, required: string[] = []): object => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

/** A pattern has no flag for letter case. */
const inAnyCase = (words: readonly string[]): object => ({
  type: "string",
  pattern: `^(${words.join("|").replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`)})$`,
});

/** Editors offer the words of the list. */
const oneOf = (words: readonly string[]): object => ({ anyOf: [{ enum: words }, inAnyCase(words)] });

export async function configSchema(): Promise<object> {
  const materials = await Promise.all(
    Object.entries(MATERIALS).map(async ([name, { summary, load }]) => ({
      name,
      summary,
      properties: propertiesOf((await load()).default.options),
    })),
  );
  const output = {
    type: "object",
    properties: {
      make: { description: "the material to make", ...oneOf(Object.keys(MATERIALS)) },
      out: { description: "its file or folder, within the output folder", ...TEXT },
      matrix: { description: "a list for each key: every combination is made, and fills {key} in out" },
    },
    required: ["make"],
    allOf: materials.map(({ name, summary, properties }) => ({
      if: { properties: { make: inAnyCase([name]) }, required: ["make"] },
      // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's own keyword.
      then: closed({ make: { description: summary }, out: {}, matrix: matrixOf(properties), ...properties }),
    })),
  };
  const top = {
    $schema: {},
    version: {
      description: "the version of this format",
      enum: [CONFIG_VERSION, `${CONFIG_VERSION}`, `${CONFIG_VERSION}.0`, ...EMPTY.enum],
    },
    out: { description: "the output folder, relative to this file", ...TEXT, default: DEFAULT_FOLDER },
    ...propertiesOf(SWITCHES),
    defaults: {
      description: "for every output that has such a key",
      anyOf: [closed(inAny(materials.map(({ properties }) => properties))), EMPTY],
    },
    outputs: {
      description: "what to make",
      type: "array",
      minItems: 1,
      maxItems: MAX_OUTPUTS,
      items: output,
    },
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: SCHEMA_TITLE,
    ...closed(top, ["outputs"]),
  };
}

function matrixOf(properties: Properties): object {
  const lists = Object.entries(properties).map(([name, items]) => [
    name,
    {
      anyOf: [
        { type: "array", minItems: 1, items },
        { ...items, not: { type: "array" } },
      ],
    },
  ]);
  return { anyOf: [closed(Object.fromEntries(lists)), EMPTY] };
}

/** A key may also be spelt as the library spells it, but editors do not offer that. */
function propertiesOf(shape: Shape): Properties {
  const keys = Object.keys(shape).map((key) => [kebab(key), key]);
  const aliases = Object.entries(ALIASES).filter(([, key]) => Object.hasOwn(shape, key));
  return Object.fromEntries([
    ...Object.keys(shape).map((key) => [key, { ...propertyOf(shape[key]), doNotSuggest: true }]),
    ...[...keys, ...aliases].map(([name, key]) => [name, propertyOf(shape[key])]),
  ]);
}

function propertyOf(option: z.ZodMiniType): object {
  const { $schema: _, ...strict } = z.toJSONSchema(option, {
    io: "input",
    target: "draft-7",
    unrepresentable: "any",
  });
  return {
    description: flagOf(option).help,
    default: strict.default,
    anyOf: [...waysToType(option, strict), EMPTY],
  };
}

/** `strict` is what the library takes. A config may also give it as text. */
function waysToType(option: z.ZodMiniType, strict: Range): object[] {
  const flag = flagOf(option);
  if (flag.choices) return [oneOf(flag.choices)];
  if (flag.kind === "switch") return [strict, inAnyCase([...SWITCH_WORDS.keys()])];
  if (flag.kind === "number") return [strict, typedNumber(strict)];
  return flag.kind === "list" || isRepeatable(flag) ? [TEXT, { type: "array", items: TEXT }] : [TEXT];
}

/** A number in quotes is text to an editor, so its range has to be a pattern. */
const typedNumber = ({ minimum = 0, maximum = Number.MAX_SAFE_INTEGER }: Range): object => ({
  type: "string",
  allOf: [{ pattern: TYPED_NUMBER.source }, below(maximum + 1), { not: below(minimum) }],
});

/** A smaller number has fewer digits than the limit, or else starts as it does and then has a lower digit. */
function below(limit: number): object {
  const digits = String(limit);
  const lower = [...digits].flatMap((digit, index) =>
    digit === "0" ? [] : `${digits.slice(0, index)}[0-${Number(digit) - 1}]\\d{${digits.length - index - 1}}`,
  );
  return { pattern: `^\\s*(?=\\d)0*(${[`\\d{0,${digits.length - 1}}`, ...lower].join("|")})(\\D|$)` };
}

/** A key that materials take in different ways may be given in any of them. */
function inAny(all: readonly Properties[]): Properties {
  const waysOf = (name: string): object[] => [
    ...new Map(
      all.filter((each) => name in each).map((each) => [JSON.stringify(each[name]), each[name]]),
    ).values(),
  ];
  const names = [...new Set(all.flatMap(Object.keys))];
  return Object.fromEntries(
    names.map((name) => [name, waysOf(name).length > 1 ? { anyOf: waysOf(name) } : waysOf(name)[0]]),
  );
}
