import { parseLanguage } from "../options/language.ts";
import { optional, text, textFlag } from "../options/option.ts";
import { pageOptions } from "../options/page.ts";
import { assetText } from "../platform.ts";
import type { PrintContext } from "./components/context.ts";
import type { Material } from "./material.ts";
import { type PackedHouseStyle, packHouseStyle } from "./studio/house-style.ts";
import { scriptHash, webPage } from "./web-page.ts";

const { templates, logo, accent, font } = pageOptions;

/** The studio has a form for every other material's options. Its own are what those forms start with. */
const options = {
  templates,
  lang: optional(
    text(parseLanguage),
    textFlag("CODE", "the language that it opens in (default: the browser's)"),
  ),
  logo,
  accent,
  font,
};

const studio: Material<typeof options> = {
  options,
  examples: {
    "--open": "write studio.html, and open it",
    "-o site/index.html": "for any static host",
    '--logo school.png --accent "#004488" --lang fr': "a studio of your own",
  },
  async make(given, context) {
    const houseStyle = await packHouseStyle(given, context.platform);
    return { outputs: [{ name: "studio.html", text: () => studioPage(context, houseStyle) }] };
  },
};

export default studio;

function studioPage({ platform, words }: PrintContext, houseStyle: PackedHouseStyle): string {
  const files = ["studio.js", "studio.css", "studio-assets.json", "studio-page.js", "board.js"];
  const [script, style, assets, ...packedScripts] = files.map((name) => assetText(platform, `web/${name}`));
  return webPage({
    title: `${words.plain("common.game")} · dotbox`,
    language: words.language,
    needsScript: words.plain("studio.needs-script"),
    style,
    data: { id: "carried", json: `{"assets":${assets},"houseStyle":${JSON.stringify(houseStyle)}}` },
    script,
    // The board's preview is in a frame, which inherits this page's policy. PNG files are made by WebAssembly.
    alsoRuns: [...packedScripts.map(scriptHash), "'wasm-unsafe-eval'"],
  });
}
