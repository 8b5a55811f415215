// Connects a material to real fonts and templates.

import type { PrintContext } from "../materials/components/context.ts";
import type { Options } from "../options/option.ts";
import type { pageOptions } from "../options/page.ts";
import type { Platform } from "../platform.ts";
import { problem } from "../problem/problem.ts";
import { forOption } from "../problem/refusal.ts";
import { loadWording } from "../templates/load.ts";
import { isPale } from "../typeset/frame/colour.ts";
import { landscape } from "../typeset/frame/paper.ts";
import { createTheme } from "../typeset/frame/theme.ts";
import type { Face } from "../typeset/text/face.ts";
import { openFaces } from "../typeset/text/font-file.ts";
import { Fonts } from "../typeset/text/fonts.ts";
import type { Wording } from "../wording/wording.ts";
import { openBrand } from "./brand.ts";

type PageOptions = Options<typeof pageOptions>;

/** The largest collections of Chinese, Japanese and Korean faces are about half of this. */
const MAX_FONT_BYTES = 256 * 2 ** 20;

export async function openFonts(
  platform: Platform,
  { font = [], lang }: PageOptions,
  warn?: PrintContext["warn"],
): Promise<Fonts> {
  const open = async (file: string | Uint8Array, index: number): Promise<Face[]> =>
    typeof file === "string"
      ? openFaces(await platform.read(file, MAX_FONT_BYTES), file)
      : openFaces(file, `font[${index}]`);
  return new Fonts(platform, await forOption("font", () => Promise.all([font].flat().map(open))), lang, warn);
}

export async function createContext(
  platform: Platform,
  options: PageOptions,
  fonts: Fonts,
  { warn, notify }: Pick<PrintContext, "warn" | "notify">,
): Promise<PrintContext> {
  const { title, date, colour, largePrint, accent } = options;
  if (accent && isPale(accent)) {
    warn(problem("form.problems.too-pale", {}, { option: "accent" }));
  }
  const paper = options.landscape ? landscape(options.paper) : options.paper;
  return {
    paper,
    theme: createTheme({ metrics: fonts, paper, colour, largePrint, accent }),
    words: await wordingFor(platform, options, warn),
    occasion: { title, host: options.host, date },
    brand: await openBrand(platform, options, warn),
    platform,
    warn,
    notify,
  };
}

/** Without templates of the user's, no YAML parser is loaded. */
export async function wordingFor(
  platform: Platform,
  { lang, templates }: Pick<PageOptions, "lang" | "templates">,
  warn?: PrintContext["warn"],
): Promise<Wording> {
  if (templates === undefined) return loadWording(platform, lang, undefined, warn);
  const { readTemplates } = await import("../templates/folder.ts");
  return loadWording(
    platform,
    lang,
    await forOption("templates", () => readTemplates(platform, templates)),
    warn,
  );
}
