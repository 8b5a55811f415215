import { sharedOptions } from "./material.ts";

/** The options that say how paper is printed, as they were typed. A record keeps them for its later paper. */
export type PrintOptions = Record<string, string | number | boolean | string[]>;

export const printOptionsIn = (given: Readonly<Record<string, unknown>>): PrintOptions =>
  Object.fromEntries(
    Object.entries(given).filter(([key]) => Object.hasOwn(sharedOptions, key)),
  ) as PrintOptions;
