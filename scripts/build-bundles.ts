// The bundles in dist/, and the fonts, data and licences that go with them.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { Metafile } from "esbuild";
import { create, type Font } from "fontkit";
import { RASTERISER } from "../src/backends/png/render.ts";
import { ZLIB } from "../src/backends/zlib.ts";
import { Face } from "../src/typeset/text/face.ts";
import { measurePairs, pairsFile } from "../src/typeset/text/pairs.ts";
import { FALLBACKS, fontFile, MAIN_FAMILY } from "../src/typeset/text/shipped-fonts.ts";
import { buildBoard } from "./build-board.ts";
import { buildLibrary } from "./build-library.ts";
import { buildStudio } from "./build-studio.ts";
import { bundle } from "./bundle.ts";

const ZLIB_SOURCE = "node_modules/zlib-streams/dist/zlib-streams.wasm";

function copyFonts(): void {
  for (const family of [MAIN_FAMILY, ...FALLBACKS.map(({ name }) => name)]) {
    const source = `node_modules/@expo-google-fonts/${family}`;
    for (const weight of ["400Regular", "700Bold"]) {
      const file = readdirSync(`${source}/${weight}`).find((name) => name.endsWith(".ttf"));
      cpSync(`${source}/${weight}/${file}`, `dist/${fontFile(family, weight === "700Bold")}`);
    }
    cpSync(`${source}/LICENSE_FONT`, `dist/fonts/${family}-licence.txt`);
  }
}

function measureMainFont(): void {
  for (const bold of [false, true]) {
    const font = create(readFileSync(`dist/${fontFile(MAIN_FAMILY, bold)}`)) as Font;
    writeFileSync(`dist/${pairsFile(bold)}`, measurePairs(new Face(font)));
  }
}

/** The bundles hold other people's code, so their licences travel with them. */
function collectLicences(metafiles: readonly Metafile[]): void {
  const inputs = [...metafiles.flatMap((metafile) => Object.keys(metafile.inputs)), ZLIB_SOURCE];
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license, repository, author } = JSON.parse(
      readFileSync(`${folder}/package.json`, "utf8"),
    );
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file
      ? readFileSync(`${folder}/${file}`, "utf8")
      : `By ${author?.name ?? author ?? "its authors"}.\n`;
    const source = repository?.url ?? repository ?? `the npm package ${name}`;
    return `${name} ${version} (${license})\nSource: ${source}\n\n${text}`;
  });
  writeFileSync("dist/third-party-licences.txt", notices.join(`\n${"-".repeat(80)}\n`));
}

const metafiles = await Promise.all([
  buildBoard(),
  buildLibrary(),
  bundle({
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/node/cli.cjs",
    format: "cjs",
    minifyWhitespace: true,
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "bundleUrl" },
    // A script that is run from its code cache has no `import()`.
    supported: { "dynamic-import": false },
  }),
]);
// bin/load.js reads it as one byte a letter, which is quicker. esbuild escapes all but regular expressions.
const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(
  "dist/node/cli.cjs",
  readFileSync("dist/node/cli.cjs", "utf8").replace(/[\u0080-\uffff]/g, escaped),
);
// fontkit looks for this beside its own code.
cpSync("node_modules/unicode-properties/data.trie", "dist/node/data.trie");
cpSync("node_modules/@resvg/resvg-wasm/index_bg.wasm", `dist/${RASTERISER}`);
cpSync(ZLIB_SOURCE, `dist/${ZLIB}`);
copyFonts();
measureMainFont();
collectLicences([...metafiles, ...(await buildStudio())]);
execFileSync(process.execPath, ["scripts/code-cache.cjs"], { stdio: ["ignore", "ignore", "inherit"] });
