// From a material and its options to the bytes of its files.
import { randomInt } from "node:crypto";
import type { Page } from "../drawing/frame.ts";
import { createTheme } from "../drawing/theme.ts";
import { DotboxError } from "../error.ts";
import { landscape, type Paper } from "../geometry/paper.ts";
import type { Material, Output, Press, Product } from "../materials/common/material.ts";
import { kebab, type Options, readOptions } from "../materials/common/option.ts";
import type { pageOptions } from "../materials/common/options.ts";
import { MATERIALS, type MaterialName } from "../materials/registry.ts";
import { Fonts } from "../render/fonts.ts";
import { creationDate } from "../render/metadata.ts";
import { renderPdf } from "../render/pdf.ts";
import { loadWording } from "../wording/load.ts";
import type { Wording } from "../wording/wording.ts";
import { readInput } from "./input.ts";

/** What a run takes from its surroundings. */
export interface Surroundings {
  readonly systemFonts: boolean;
  /** For a run that is given no seed. Without it, one is picked at random. */
  readonly seed?: string;
  progress?(done: number, total: number): void;
}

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

export const isMaterial = (name: string): name is MaterialName => Object.hasOwn(MATERIALS, name);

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
  const shared = options as Options<typeof pageOptions>;
  const { title, host, date, colour, largePrint } = shared;
  const inputs = [shared.font ?? []].flat();
  const fonts = new Fonts(inputs, surroundings.systemFonts);
  const created = creationDate();
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const press: Press = {
    paper: shared.landscape ? landscape(shared.paper) : shared.paper,
    theme: createTheme({ metrics: fonts, colour, largePrint }),
    words: await wordingFor(shared, inputs, warn),
    event: { title, host, date },
    read(path, most) {
      inputs.push(path);
      return readInput(path, most);
    },
    newSeed: () => surroundings.seed ?? String(randomInt(100_000, 1_000_000)),
    warn,
    progress: surroundings.progress ?? (() => {}),
  };

  const { outputs, ...product } = await material.make(options, press);
  return {
    ...product,
    files: outputs.map((output) => pending(output, fonts, created)),
    paper: press.paper,
    inputs,
    warnings: () => [
      ...warnings,
      ...fonts.systemFontsUsed.map(
        (font) =>
          `some letters are set in ${font}, from this computer. For the same file on any computer, name it with --font FILE.`,
      ),
    ],
  };
}

/** Adds the files that it reads to `inputs`. Without any, no YAML parser is loaded. */
export async function wordingFor(
  { lang, templates }: { lang: string; templates?: string },
  inputs: string[] = [],
  warn?: Press["warn"],
): Promise<Wording> {
  if (templates === undefined) return loadWording(lang, undefined, warn);
  const { overrides, files } = await (await import("../wording/folder.ts")).readTemplates(templates);
  inputs.push(...files);
  return loadWording(lang, overrides, warn);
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
