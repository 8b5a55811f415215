import { flagOf, type Shape } from "../options/option.ts";
import { sharedOptions } from "./material.ts";

/** The options that say how paper is printed, as they were typed. A record keeps them for its later paper. */
export type PrintOptions = Record<string, string | number | boolean | string[]>;

export const printOptionsIn = (given: Readonly<Record<string, unknown>>): PrintOptions =>
  Object.fromEntries(
    Object.entries(given).filter(([key]) => Object.hasOwn(sharedOptions, key)),
  ) as PrintOptions;

export const namesFile = (option: string): boolean =>
  flagOf((sharedOptions as Shape)[option]).kind.startsWith("path");

/** For a record that has no folder: a stored path must not make a program read its disk. */
export const withoutFiles = ({ strict: _, ...given }: Readonly<Record<string, unknown>>): PrintOptions =>
  Object.fromEntries(Object.entries(printOptionsIn(given)).filter(([option]) => !namesFile(option)));
