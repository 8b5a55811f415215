// From a material and its options to its files. The command, a config, the library and the studio all come this way.

import { type Material, type Product, sharedOptions } from "../materials/material.ts";
import { checkOptions } from "../options/read.ts";
import type { Platform } from "../platform.ts";
import { type Problem, problem, quote } from "../problem/problem.ts";
import type { Paper } from "../typeset/frame/paper.ts";
import type { Fonts } from "../typeset/text/fonts.ts";
import type { Wording } from "../wording/wording.ts";
import { createContext, openFonts } from "./context.ts";
import { filesOf } from "./files.ts";
import { checkExtension, formatOf, stemOf } from "./formats.ts";
import type { LazyFile } from "./lazy-file.ts";
import { withSeals } from "./sealing.ts";
import { refuseWarnings, rehearse } from "./strict.ts";

/** A run whose options are sound. Its files are made as their bytes are asked for. */
export interface Job extends Omit<Product, "outputs"> {
  readonly files: readonly LazyFile[];
  /** What the files' default names start with, and --out stands in for. */
  readonly stem: string;
  readonly paper: Paper;
  readonly words: Wording;
  /** As the pages' headings give it. */
  readonly title?: string;
  /** What any back end paints the documents with. */
  readonly fonts: Fonts;
  /** The paths of the files that it has read. These must never be written. */
  readonly inputs: ReadonlySet<string>;
  /** Complete once the files are made. */
  warnings(): Problem[];
  notices(): Problem[];
}

/** What a front end knows of a run, beyond its options. */
export interface Circumstances {
  /** What the user calls the first file. Its extension may choose the format. */
  readonly fileName?: string;
  /** The front end's own warnings, such as of the folder that the files go in. They count for --strict too. */
  warningsFor?(job: Job): readonly Problem[];
}

/**
 * Checks all that can be checked before a byte is written, and refuses if any of it is wrong.
 * `given` holds the options as they were typed.
 */
export async function run(
  material: Material,
  given: Readonly<Record<string, unknown>>,
  platform: Platform,
  { fileName = "", warningsFor }: Circumstances = {},
): Promise<Job> {
  const options = checkOptions(material.options, given);
  const warnings = new Remarks();
  const job = await start(material, options, platform, fileName, warnings);
  for (const warning of warningsFor?.(job) ?? []) warnings.add(warning);
  if (options.strict) {
    await rehearse(job.files);
    refuseWarnings(job.warnings());
  }
  return job;
}

/** The name of the paper that each of a job's files is printed on. */
export const paperNames = ({ files, paper }: Job): string[] =>
  files.map((file) => (file.paper ?? paper).name);

async function start(
  material: Material,
  options: Record<string, unknown>,
  outside: Platform,
  fileName: string,
  warnings: Remarks,
): Promise<Job> {
  const inputs = new Set<string>();
  const platform: Platform = {
    ...outside,
    read(path, maxBytes) {
      inputs.add(path);
      return outside.read(path, maxBytes);
    },
  };
  const notices = new Remarks();
  // A material may declare only a few of the shared options, as `studio` does. The rest take their defaults.
  const shared = { ...checkOptions(sharedOptions, {}), ...options };
  const fonts = await openFonts(platform, shared, warnings.add);
  const context = await createContext(platform, shared, fonts, { warn: warnings.add, notify: notices.add });
  const { outputs, ...product } = await (shared.up > 1 || options.combine
    ? (await import("./printing.ts")).makeForPrinter(material, options, context, shared.up)
    : material.make(options, context));
  if (product.folder && "combine" in material.options && formatOf(fileName) === "pdf")
    context.notify(problem("output.problems.is-a-folder", { name: quote(fileName) }, { option: "combine" }));

  const named = product.folder === undefined ? fileName : "";
  const { format = formatOf(named) ?? "pdf", dpi } = shared;
  checkExtension(named, outputs[0], format);
  const stem = product.folder ?? stemOf(outputs[0].name);
  return {
    ...product,
    files: await withSeals(await filesOf(outputs, { format, dpi, fonts, platform }), stem),
    stem,
    paper: context.paper,
    words: context.words,
    title: context.occasion.title,
    fonts,
    inputs,
    warnings: warnings.all,
    notices: notices.all,
  };
}

/** Warnings or notices. A page may be laid out several times, and each is still given once. */
class Remarks {
  private readonly byContent = new Map<string, Problem>();

  readonly add = (remark: Problem): void => {
    this.byContent.set(JSON.stringify(remark), remark);
  };

  readonly all = (): Problem[] => [...this.byContent.values()];
}
