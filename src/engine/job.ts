// From a material and its options to the bytes of its files.

import { kebab } from "../basics/letter-case.ts";
import type { Material, Product } from "../materials/material.ts";
import { sharedOptions } from "../materials/material.ts";
import { type Options, readOptions, type Shape } from "../options/option.ts";
import type { Platform } from "../platform.ts";
import { DotboxError, type Remark } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { noticeText, warningText } from "../problem/terminal.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import type { Fonts } from "../typeset/text/fonts.ts";
import type { Wording } from "../wording/wording.ts";
import { createContext, openFonts } from "./context.ts";
import { filesOf, type LazyFile } from "./files.ts";
import { checkExtension, formatOf, stemOf } from "./formats.ts";

export type { LazyFile };

export interface Job extends Omit<Product, "outputs"> {
  readonly files: readonly LazyFile[];
  /** What the files' default names start with, and --out stands in for. */
  readonly stem: string;
  readonly paper: Paper;
  readonly words: Wording;
  /** The event's. */
  readonly title?: string;
  /** Whoever writes the files must first see that there are no warnings. */
  readonly strict: boolean;
  /** What any back end paints the documents with. */
  readonly fonts: Fonts;
  /** What it has read, by path. These must never be written. */
  readonly inputs: ReadonlyMap<string, Uint8Array>;
  /** Complete once the files are made. */
  warnings(): Remark[];
  notices(): Remark[];
}

/** The size of page of each of its files. */
export const paperNames = ({ files, paper }: Job): string[] =>
  files.map((file) => (file.paper ?? paper).name);

/** Reads a material's options, and throws for the first fault in them. */
export function checkOptions<S extends Shape>(
  { options }: { readonly options: S },
  given: Readonly<Record<string, unknown>>,
): Options<S> {
  const read = readOptions(options, given);
  if ("options" in read) return read.options;
  const [fault] = read.faults;
  throw new DotboxError(`--${kebab(fault.option)}: ${fault.message}`, fault.hint, fault);
}

/** Checks all that can be checked before a byte is written. `fileName` is what the user calls the first file. */
export async function startJob(
  material: Material,
  options: Record<string, unknown>,
  outside: Platform,
  fileName = "",
): Promise<Job> {
  const inputs = new Map<string, Uint8Array>();
  const platform: Platform = {
    ...outside,
    async read(path, maxBytes) {
      const bytes = await outside.read(path, maxBytes);
      inputs.set(path, bytes);
      return bytes;
    },
  };
  const [warnings, notices] = [new Map<string, Remark>(), new Map<string, Remark>()];
  // The studio declares none of the options that printables share.
  const shared = { ...checkOptions({ options: sharedOptions }, {}), ...options };
  const fonts = await openFonts(platform, shared);
  const context = await createContext(platform, shared, fonts, {
    warn: (problem, old) => {
      const message = typeof problem === "string" ? problem : warningText(problem);
      warnings.set(message, { ...(typeof problem === "string" ? old : (problem as object)), message });
    },
    notify: (problem, old) => {
      const message = typeof problem === "string" ? problem : noticeText(problem);
      notices.set(message, { ...(typeof problem === "string" ? old : (problem as object)), message });
    },
  });
  const { outputs, ...product } = await (shared.up > 1 || options.combine
    ? (await import("./printing.ts")).makeForPrinter(material, options, context, shared.up)
    : material.make(options, context));
  if (product.folder && "combine" in material.options && formatOf(fileName) === "pdf") {
    context.notify(`${quote(fileName)} is a folder of several files. For one PDF, add --combine.`, {
      option: "combine",
      key: "output.problems.is-a-folder",
    });
  }
  const named = product.folder === undefined ? fileName : "";
  const { format = formatOf(named) ?? "pdf", dpi, strict } = shared;
  checkExtension(named, outputs[0], format);
  return {
    ...product,
    files: await filesOf(outputs, { format, dpi, fonts, platform }),
    stem: stemOf(outputs[0].name),
    paper: context.paper,
    words: context.words,
    title: context.occasion.title,
    strict,
    fonts,
    inputs,
    notices: () => [...notices.values()],
    warnings: () => [...warnings.values(), ...fonts.warnings()],
  };
}
