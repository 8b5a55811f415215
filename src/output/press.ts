// Connects a material to real fonts, templates and files.
import { randomInt } from "node:crypto";
import { createTheme } from "../drawing/theme.ts";
import { landscape } from "../geometry/paper.ts";
import { readInput } from "../input/read.ts";
import type { Press } from "../materials/common/material.ts";
import type { Options } from "../materials/common/option.ts";
import type { pageOptions } from "../materials/common/shared-options.ts";
import { Fonts } from "../render/fonts.ts";
import { loadWording } from "../wording/load.ts";
import type { Wording } from "../wording/wording.ts";

export type PageOptions = Options<typeof pageOptions>;

/** What a run takes from its surroundings. */
export interface Surroundings {
  readonly systemFonts: boolean;
  /** For a run that is given no seed. Without it, one is picked at random. */
  readonly seed?: string;
  progress?(done: number, total: number): void;
}

/** A press, and what it keeps track of as it is used. */
interface OpenPress {
  readonly press: Press;
  readonly fonts: Fonts;
  readonly inputs: readonly string[];
  warnings(): string[];
}

export async function openPress(options: PageOptions, surroundings: Surroundings): Promise<OpenPress> {
  const { title, host, date, colour, largePrint } = options;
  const paper = options.landscape ? landscape(options.paper) : options.paper;
  const inputs = [options.font ?? []].flat();
  const fonts = new Fonts(inputs, surroundings.systemFonts);
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const press: Press = {
    paper,
    theme: createTheme({ metrics: fonts, paper, colour, largePrint }),
    words: await wordingFor(options, inputs, warn),
    event: { title, host, date },
    read(path, most) {
      inputs.push(path);
      return readInput(path, most);
    },
    newSeed: () => surroundings.seed ?? String(randomInt(100_000, 1_000_000)),
    warn,
    progress: surroundings.progress ?? (() => {}),
  };
  return { press, fonts, inputs, warnings: () => [...warnings, ...fonts.systemFontsUsed.map(borrowed)] };
}

const borrowed = (font: string): string =>
  `some letters are set in ${font}, from this computer. For the same file on any computer, name it with --font FILE.`;

/** Adds the files that it reads to `inputs`. Without any, no YAML parser is loaded. */
export async function wordingFor(
  { lang, templates }: Pick<PageOptions, "lang" | "templates">,
  inputs: string[] = [],
  warn?: Press["warn"],
): Promise<Wording> {
  if (templates === undefined) return loadWording(lang, undefined, warn);
  const { overrides, files } = await (await import("../wording/folder.ts")).readTemplates(templates);
  inputs.push(...files);
  return loadWording(lang, overrides, warn);
}
