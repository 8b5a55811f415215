// The materials and their options as plain data, from which the page makes its forms. The build works it out.

import * as z from "zod/mini";
import type { FormLayout, Material } from "../../materials/material.ts";
import { MATERIALS, type MaterialName } from "../../materials/registry.ts";
import type { FormHints } from "../../options/form-hints.ts";
import { type Flag, flagOf, type Shape } from "../../options/option.ts";
import { RECORDS, type RecordName } from "./worker/records.ts";

export interface Field extends FormHints {
  readonly option: string;
  readonly kind: Flag["kind"];
  readonly default?: string;
  readonly min?: number;
  readonly max?: number;
}

/** One form. */
export interface Printable
  extends Required<Omit<FormLayout, "main" | "hidden" | "others" | "sample" | "wordsFrom">>,
    Pick<FormLayout, "sample" | "wordsFrom"> {
  /** Its address, and where its words are. It is its material's, unless that has several forms. */
  readonly name: string;
  readonly material: MaterialName | RecordName;
  readonly main: readonly Field[];
  readonly more: readonly Field[];
  /** The options that a config may set, and the form passes over without a word. */
  readonly unshown: readonly string[];
}

export async function describeMaterials(): Promise<Printable[]> {
  const names = Object.keys(MATERIALS).filter((name) => name !== "studio") as MaterialName[];
  const loaded = await Promise.all(names.map(async (name) => [name, (await MATERIALS[name].load()).default]));
  const setups = Object.entries(RECORDS).map(([name, { setup }]) => [name, setup]);
  const materials = [...setups, ...loaded] as [Printable["material"], Material][];
  return materials.flatMap(([material, { options, form = {} }]) =>
    Object.entries({ [material]: form, ...form.others }).map(([name, layout]) => ({
      name,
      material,
      ...describe(options, layout),
    })),
  );
}

function describe(options: Shape, form: FormLayout): Omit<Printable, "name" | "material"> {
  const {
    hidden = [],
    isTask = false,
    start = {},
    fileShown = 0,
    listColumns = [],
    sample,
    wordsFrom,
  } = form;
  const all = Object.entries(options).map(([option, schema]) => fieldOf(option, schema));
  // Named levels mean nothing to a material that reads no levels.
  const isShown = ({ option, isTerminalOnly }: Field): boolean =>
    !isTerminalOnly && !hidden.includes(option) && (option !== "levels" || listColumns.includes("level"));
  const fields = all.filter(isShown);
  const main = form.main ?? [...new Set([fields[0].option, "title", "paper"])];
  return {
    isTask,
    start,
    fileShown,
    listColumns,
    sample,
    wordsFrom,
    main: main.flatMap((option) => fields.filter((field) => field.option === option)),
    more: fields.filter(({ option }) => !main.includes(option)),
    unshown: all
      .filter((field) => !isShown(field) && !hidden.includes(field.option))
      .map(({ option }) => option),
  };
}

function fieldOf(option: string, schema: Shape[string]): Field {
  const { kind, choices, form } = flagOf(schema);
  const described = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return {
    ...form,
    option,
    kind,
    // The first of an option's choices is what it does if left out.
    default: described.default?.toString() ?? choices?.[0],
    min: described.minimum,
    max: described.maximum,
  };
}
