// The address holds the screen and its settings, as in #sheet?dots=8x8&paper=letter.

import { kebab } from "../../../basics/letter-case.ts";
import { optionKey } from "../../../options/read.ts";
import type { Printable } from "../catalogue.ts";
import { forAddress, type Settings } from "./settings.ts";

export interface Route {
  /** A material's name, "wall", or nothing for the opening page. */
  readonly name: string;
  /** Whether the class list is open. */
  readonly isList: boolean;
  readonly settings?: Settings;
}

export function parseAddress(hash: string): Route {
  const [, name, list, query] = /^#?([^/?]*)(\/list)?[^?]*\??(.*)/s.exec(hash) as RegExpExecArray;
  const parameters = new URLSearchParams(query);
  const entries = [...new Set(parameters.keys())].map((key) => {
    const values = parameters.getAll(key);
    return [optionKey(key), values.length > 1 ? values : values[0]];
  });
  return { name, isList: !!list, settings: query ? Object.fromEntries(entries) : undefined };
}

/** Without settings, it leads to those that the material has already. */
export function formatAddress(printable: Printable, { isList, settings = {} }: Partial<Route> = {}): string {
  const pairs = Object.entries(forAddress(printable, settings)).flatMap(([option, value]) =>
    [value].flat().map((item) => [kebab(option), item]),
  );
  // Commas and colons are safe here, and lists are easier to read with them.
  const query = String(new URLSearchParams(pairs)).replace(/%2C|%3A/g, decodeURIComponent);
  return `#${printable.name}${isList ? "/list" : ""}${query && `?${query}`}`;
}
