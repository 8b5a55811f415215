// The address holds the screen and its settings, as in #sheet?dots=8x8&paper=letter.

import { kebab } from "../../../basics/letter-case.ts";
import { optionKey } from "../../../options/read.ts";
import type { Printable } from "../catalogue.ts";
import { isAddressed, pick, type Settings } from "./settings.ts";

export interface Route {
  /** A form's name, "wall", or nothing for the opening page. */
  readonly name: string;
  /** What follows it between slashes: "list" for the form's names, or a record and a screen of it. */
  readonly path: readonly string[];
  readonly settings?: Settings;
}

export function parseAddress(hash: string): Route {
  const [, whole, query] = /^#?([^?]*)\??(.*)/s.exec(hash) as RegExpExecArray;
  const [name, ...path] = whole.split("/");
  const parameters = new URLSearchParams(query);
  const entries = [...new Set(parameters.keys())].map((key) => {
    const values = parameters.getAll(key);
    return [optionKey(key), values.length > 1 ? values : values[0]];
  });
  return { name, path: path.filter(Boolean), settings: query ? Object.fromEntries(entries) : undefined };
}

/** Without settings, it leads to those that the form has already. */
export function formatAddress(printable: Printable, settings: Settings = {}): string {
  const pairs = Object.entries(pick(printable, settings, isAddressed)).flatMap(([option, setting]) =>
    [setting].flat().map((value) => [kebab(option), value]),
  );
  const query = String(new URLSearchParams(pairs)).replaceAll("%2C", ",").replaceAll("%3A", ":");
  return `#${printable.name}${query && `?${query}`}`;
}

export const listAddress = ({ name }: Printable): string => `#${name}/list`;
