// The materials and their options as plain data, from which the page makes its forms. The build works it out.

import * as z from "zod/mini";
import eventSetup from "../../materials/event/start.ts";
import type { FormLayout, Material } from "../../materials/material.ts";
import { MATERIALS, type MaterialName } from "../../materials/registry.ts";
import type { FormHints } from "../../options/form-hints.ts";
import { type Flag, flagOf, type Shape } from "../../options/option.ts";

export interface Field extends FormHints {
  readonly option: string;
  readonly kind: Flag["kind"];
  readonly default?: string;
  readonly min?: number;
  readonly max?: number;
}

export interface Printable extends Required<Omit<FormLayout, "main" | "hidden" | "others">> {
  readonly name: MaterialName | "event";
  readonly main: readonly Field[];
  readonly more: readonly Field[];
  /** The options that a config may set, and the form passes over without a word. */
  readonly unshown: readonly string[];
}

export async function describeMaterials(): Promise<Printable[]> {
  const names = Object.keys(MATERIALS).filter((name) => name !== "studio") as MaterialName[];
  const described = names.map(async (name) => describe(name, (await MATERIALS[name].load()).default));
  return Promise.all([...described, describe("event", eventSetup)]);
}

function describe(name: Printable["name"], { options, form = {} }: Material): Printable {
  const { hidden = [], isTask = false, start = {}, fileShown = 0, listColumns = [] } = form;
  const all = Object.entries(options).map(([option, schema]) => fieldOf(option, schema));
  // Named levels mean nothing to a material that reads no levels.
  const isShown = ({ option, isTerminalOnly }: Field): boolean =>
    !isTerminalOnly && !hidden.includes(option) && (option !== "levels" || listColumns.includes("level"));
  const fields = all.filter(isShown);
  const main = form.main ?? [...new Set([fields[0].option, "title", "paper"])];
  return {
    name,
    isTask,
    start,
    fileShown,
    listColumns,
    main: main.flatMap((option) => fields.filter((field) => field.option === option)),
    more: fields.filter(({ option }) => !main.includes(option)),
    unshown: all.filter((field) => !isShown(field)).map(({ option }) => option),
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
