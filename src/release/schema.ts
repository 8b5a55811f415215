// The JSON Schema of a config, from the same zod schemas as the flags. Editors complete and check keys by it.
import * as z from "zod/mini";
import { kebab } from "../basics/letter-case.ts";
import { sharedOptions } from "../materials/material.ts";
import { MATERIALS } from "../materials/registry.ts";
import { flagOf, isRepeatable, type Shape } from "../options/option.ts";
import { ALIASES, SWITCH_WORDS, TYPED_NUMBER } from "../options/read.ts";
import { CONFIG_VERSION, DEFAULT_FOLDER, INDEX_NAME, MAX_OUTPUTS, SCHEMA_TITLE } from "./formats.ts";
import { ALIAS_KEY } from "./matrix.ts";
import { OUTPUT_KEYS } from "./outputs.ts";

type Properties = Record<string, object>;

interface Range {
  readonly minimum?: number;
  readonly maximum?: number;
}

const ref = (name: string): object => ({ $ref: `#/definitions/${name}` });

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

const ARCHIVE = closed(
  {
    out: {
      description: "its name within the output folder",
      type: "string",
      pattern: "\\.[zZ][iI][pP]\\s*$",
    },
    files: {
      description: "the files and folders that it holds",
      anyOf: [TEXT, { type: "array", minItems: 1, items: TEXT }],
    },
  },
  ["out", "files"],
);

const listOf = (items: object): object => ({ anyOf: [{ type: "array", items }, EMPTY] });

const switchFor = (description: string): object => ({ description, allOf: [ref("switch")] });

export async function configSchema(): Promise<object> {
  const options = new OptionSchemas();
  const materials = await Promise.all(
    Object.entries(MATERIALS).map(async ([name, { summary, load }]) => ({
      name,
      summary,
      ...(await load()).default,
    })),
  );
  const shared = options.propertiesOf(sharedOptions);
  const byMaterial = materials.map(({ name, summary, options: shape }) => ({
    if: { properties: { make: inAnyCase([name]) }, required: ["make"] },
    // biome-ignore lint/suspicious/noThenProperty: it is JSON Schema's own keyword.
    then: outputFor(summary, options.propertiesOf(shape), shared),
  }));
  const output = {
    type: "object",
    properties: {
      make: { description: "the material to make", ...oneOf(Object.keys(MATERIALS)) },
      out: { description: "its file or folder, within the output folder", ...TEXT },
      matrix: {
        description: "a list for each key: every combination is made",
        anyOf: [options.matrix(), EMPTY],
      },
      exclude: { description: "combinations to leave out", ...listOf({ type: "object", minProperties: 1 }) },
      publish: switchFor("let an output that is made from a roster into the index"),
    },
    required: ["make"],
    allOf: byMaterial,
  };
  const top = {
    $schema: {},
    version: {
      description: "the version of this format",
      enum: [CONFIG_VERSION, `${CONFIG_VERSION}`, `${CONFIG_VERSION}.0`, ...EMPTY.enum],
    },
    out: { description: "the output folder, relative to this file", ...TEXT, default: DEFAULT_FOLDER },
    index: switchFor(`also write ${INDEX_NAME}, a page that shows and links every file`),
    strict: shared.strict,
    defaults: { description: "for every output that has such a key", anyOf: [closed(options.all()), EMPTY] },
    outputs: {
      description: "what to make",
      type: "array",
      minItems: 1,
      maxItems: MAX_OUTPUTS,
      items: output,
    },
    archives: { description: "zip files of the outputs", ...listOf(ARCHIVE) },
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: SCHEMA_TITLE,
    ...closed(top, ["outputs"]),
    definitions: {
      text: TEXT,
      switch: { anyOf: [{ type: "boolean" }, inAnyCase([...SWITCH_WORDS.keys()]), EMPTY] },
      shared: { properties: shared },
      ...options.definitions,
    },
  };
}

/** The options that all printables share are referred to, which keeps the schema small. */
function outputFor(summary: string, properties: Properties, shared: Properties): object {
  const names = Object.keys(properties);
  const hasShared = Object.keys(shared).every((name) => names.includes(name));
  const own = names.filter(
    (name) => !hasShared || JSON.stringify(properties[name]) !== JSON.stringify(shared[name]),
  );
  return {
    ...(hasShared && { allOf: [ref("shared")] }),
    propertyNames: { enum: [...OUTPUT_KEYS, ...names] },
    properties: {
      make: { description: summary },
      matrix: { propertyNames: names.length > 0 && { enum: names } },
      ...Object.fromEntries(own.map((name) => [name, properties[name]])),
    },
  };
}

/** Defines each different option once. */
class OptionSchemas {
  readonly definitions: Properties = {};
  /** For each key, the names of its definitions: materials may take one key in different ways. */
  private readonly byKey = new Map<string, Map<string, string>>();

  propertiesOf(shape: Shape): Properties {
    return Object.fromEntries(
      Object.entries(shape).flatMap(([key, option]) => spellings(key, ref(this.define(key, option)))),
    );
  }

  /** Every key of any material, in any of the ways that it is taken. */
  all(shapeOf: (value: object, key: string) => object = (value) => value): Properties {
    return Object.fromEntries(
      [...this.byKey].flatMap(([key, names]) =>
        spellings(key, shapeOf({ anyOf: Array.from(names.values(), ref) }, key)),
      ),
    );
  }

  matrix(): object {
    const lists = this.all((value, key) => {
      const name = `${key}-in-matrix`;
      const withOwnKey = { anyOf: spellings(key, {}).map(([spelling]) => ({ required: [spelling] })) };
      const set = { type: "object", properties: { [ALIAS_KEY]: ref("text") }, ...withOwnKey };
      this.definitions[name] = { anyOf: [value, set] };
      return {
        anyOf: [
          { type: "array", minItems: 1, items: ref(name) },
          { allOf: [ref(name)], not: { type: "array" } },
        ],
      };
    });
    return closed(lists);
  }

  private define(key: string, option: z.ZodMiniType): string {
    const schema = schemaOf(option);
    const names = this.byKey.get(key) ?? new Map<string, string>();
    const name = names.get(JSON.stringify(schema)) ?? `${key}-${names.size + 1}`;
    this.byKey.set(key, names.set(JSON.stringify(schema), name));
    this.definitions[name] = schema;
    return name;
  }
}

/** A key may also be spelt as the library spells it, but editors do not offer that. */
function spellings(key: string, schema: object): [string, object][] {
  const aliases = Object.keys(ALIASES).filter((alias) => ALIASES[alias] === key);
  const offered = [kebab(key), ...aliases].map((name): [string, object] => [name, schema]);
  return key === kebab(key) ? offered : [...offered, [key, { allOf: [schema], doNotSuggest: true }]];
}

function schemaOf(option: z.ZodMiniType): object {
  const strict = z.toJSONSchema(option, { io: "input", target: "draft-7", unrepresentable: "any" });
  return { description: flagOf(option).help, default: strict.default, anyOf: waysToType(option, strict) };
}

/** `strict` is what the library takes. A config may also give it as text. */
function waysToType(
  option: z.ZodMiniType,
  { $schema: _, ...strict }: Range & { $schema?: string },
): object[] {
  const flag = flagOf(option);
  if (flag.choices) return [oneOf(flag.choices), EMPTY];
  if (flag.kind === "switch") return [ref("switch")];
  if (flag.kind === "number") return [strict, typedNumber(strict), EMPTY];
  const text = ref("text");
  return flag.kind === "list" || isRepeatable(flag) ? [text, { type: "array", items: text }] : [text];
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
