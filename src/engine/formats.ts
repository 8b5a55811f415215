// What a file's name says of its format.

import type { Output } from "../materials/material.ts";
import { FORMATS, type Format } from "../options/output.ts";
import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";

/** Every SVG file opens with this, by which dotbox knows a file that it may replace. */
export const SVG_SIGNATURE = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- Made by dotbox -->\n';

const EXTENSION = /\.(\w+)$/;

/** Extensions that promise a kind of content. Any other may just be part of a name. */
const WELL_KNOWN = /^(pdf|svg|png|html|jpe?g|gif|webp|tiff?|bmp|docx?|pptx?)$/;

export const extensionOf = (name: string): string => EXTENSION.exec(name)?.[1].toLowerCase() ?? "";

export const stemOf = (name: string): string => name.replace(EXTENSION, "");

export const formatOf = (name: string): Format | undefined =>
  FORMATS.find((format) => format === extensionOf(name));

/** No file is written under the name of another format, which nothing would open. */
export function checkExtension(name: string, output: Output, format: Format): void {
  const [named, real] = [extensionOf(name), "text" in output ? extensionOf(output.name) : format];
  if (named === real || !WELL_KNOWN.test(named)) return;
  throw new DotboxError(
    `${quote(name)} is named as ${named.toUpperCase()}, but it would hold ${real.toUpperCase()}.`,
    `end its name with .${real}${"text" in output ? "" : `, or choose among ${FORMATS.join(", ")} with --format`}.`,
  );
}
