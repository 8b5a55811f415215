// What a file's name says of its format.

import type { Output } from "../materials/material.ts";
import { FORMATS, type Format } from "../options/output.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

const EXTENSION = /\.(\w+)$/;

/** Extensions that promise a kind of content. Any other may just be part of a name. */
const WELL_KNOWN = /^(pdf|svg|png|html|jpe?g|gif|webp|tiff?|bmp|docx?|pptx?)$/;

export const extensionOf = (name: string): string => EXTENSION.exec(name)?.[1].toLowerCase() ?? "";

export const stemOf = (name: string): string => name.replace(EXTENSION, "");

/** What follows the part that a run's names share: "-key.pdf" in worksheet-key.pdf. */
export const endingOf = (name: string, stem: string): string =>
  name.startsWith(stem) ? name.slice(stem.length) : `-${name}`;

export const formatOf = (name: string): Format | undefined =>
  FORMATS.find((format) => format === extensionOf(name));

/** No file is written under the name of another format, which nothing would open. */
export function checkExtension(name: string, output: Output, format: Format): void {
  const [named, real] = [extensionOf(name), "document" in output ? format : extensionOf(output.name)];
  if (named === real || !WELL_KNOWN.test(named)) return;
  const values = { name: quote(name), named: named.toUpperCase(), real: real.toUpperCase(), extension: real };
  throw !("document" in output)
    ? refusal("output.problems.wrong-extension", values)
    : refusal("output.problems.wrong-format", { ...values, formats: FORMATS.join(", ") });
}
