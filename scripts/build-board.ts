// Builds dist/web/: the script and the style sheet that `dotbox board` writes into its page.
import { readFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import subsetFont from "subset-font";
import { bundle, FOR_BROWSERS } from "./bundle.ts";
import { withPlainZero } from "./plain-zero.ts";

export async function buildBoard(): Promise<void> {
  const worker = await build({
    ...FOR_BROWSERS,
    entryPoints: ["src/web/board/computer/worker.ts"],
    bundle: true,
    write: false,
    plugins: [withoutTerminalWords],
  });
  return bundle({
    ...FOR_BROWSERS,
    entryPoints: ["src/web/board/main.tsx", "src/web/board/style/index.css"],
    entryNames: "board",
    outdir: "dist/web",
    define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
    plugins: [inlineFonts, withoutTerminalWords],
  });
}

/** The board says in its own words that a code is wrong. The terminal's would be half of the page. */
const withoutTerminalWords: Plugin = {
  name: "without-terminal-words",
  setup: (bundler) =>
    bundler.onLoad({ filter: /terminal\.generated\.ts$/ }, () => ({
      contents: "export const TERMINAL_MESSAGES = {};",
    })),
};

const EVERY_LETTER = String.fromCharCode(...Array(0xd800).keys());

/** Writes each font that a style sheet names into it. As TTF, the two would fill a third of the page. */
const inlineFonts: Plugin = {
  name: "inline-fonts",
  setup: (bundler) =>
    bundler.onResolve({ filter: /\.ttf$/ }, async ({ path }) => {
      const font = await subsetFont(withPlainZero(readFileSync(`node_modules/${path}`)), EVERY_LETTER, {
        targetFormat: "woff2",
      });
      return { path: `data:font/woff2;base64,${font.toString("base64")}`, external: true };
    }),
};
