// From a material and its options to the bytes of its files.
import type { Page } from "../drawing/frame.ts";
import { DotboxError } from "../error.ts";
import type { Paper } from "../geometry/paper.ts";
import type { Material, Output, Product } from "../materials/common/material.ts";
import { kebab, readOptions } from "../materials/common/option.ts";
import type { Fonts } from "../render/fonts.ts";
import { creationDate } from "../render/metadata.ts";
import { renderPdf } from "../render/pdf.ts";
import { openPress, type PageOptions, type Surroundings } from "./press.ts";

/** A file that is ready to be made, once. */
export interface Pending {
  readonly name: string;
  chunks(): Iterable<Uint8Array>;
  /** How many pages it has, once it is made. A web page has none. */
  readonly pages: number;
}

export interface Job extends Omit<Product, "outputs"> {
  readonly files: readonly Pending[];
  readonly paper: Paper;
  /** The paths that it reads, which must never be written. */
  readonly inputs: readonly string[];
  /** Complete once the files are made. */
  warnings(): string[];
}

/** Reads a material's options, and throws for the first fault in them. */
export function checkOptions(
  material: Material,
  given: Readonly<Record<string, unknown>>,
): Record<string, unknown> {
  const read = readOptions(material.options, given);
  if ("options" in read) return read.options;
  const [{ key, message, hint }] = read.faults;
  throw new DotboxError(`--${kebab(key)}: ${message}`, hint);
}

/** Checks all that can be checked before a byte is written. */
export async function startJob(
  material: Material,
  options: Record<string, unknown>,
  surroundings: Surroundings,
): Promise<Job> {
  const created = creationDate();
  const { press, fonts, inputs, warnings } = await openPress(options as PageOptions, surroundings);
  const { outputs, ...product } = await material.make(options, press);
  const files = outputs.map((output) => pending(output, fonts, created));
  return { ...product, files, paper: press.paper, inputs, warnings };
}

function pending({ name, document, webPage }: Output, fonts: Fonts, created: Date): Pending {
  function* counted(): Generator<Page> {
    for (const page of document.pages) {
      file.pages++;
      yield page;
    }
  }
  const file = {
    name,
    pages: 0,
    chunks: (): Iterable<Uint8Array> =>
      webPage
        ? [Buffer.from(webPage(Buffer.concat([...renderPdf(document, fonts, created)])))]
        : renderPdf({ ...document, pages: counted() }, fonts, created),
  };
  return file;
}
