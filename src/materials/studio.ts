import { assetText } from "../platform.ts";
import type { PrintContext } from "./components/context.ts";
import type { Material } from "./material.ts";
import { scriptHash, webPage } from "./web-page.ts";

/** The studio has a form for every other material's options, and none of its own. */
const studio: Material = {
  options: {},
  examples: { "--open": "write studio.html, and open it", "-o site/index.html": "for any static host" },
  make: (_, context) => ({ outputs: [{ name: "studio.html", text: () => studioPage(context) }] }),
};

export default studio;

function studioPage({ platform, words }: PrintContext): string {
  const [script, style, assets, board] = ["studio.js", "studio.css", "studio-assets.json", "board.js"].map(
    (name) => assetText(platform, `web/${name}`),
  );
  return webPage({
    title: `${words.plain("common.game")} · dotbox`,
    language: words.language,
    needsScript: words.plain("studio.needs-script"),
    style,
    data: { id: "assets", json: assets },
    script,
    // The board's preview is in a frame, which inherits this page's policy. PNG files are made by WebAssembly.
    alsoRuns: [scriptHash(board), "'wasm-unsafe-eval'"],
  });
}
