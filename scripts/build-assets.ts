// Copies the fonts and data that the bundles read, and measures the main font.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { COLOUR_ENGINE, RASTERISER, SRGB_PROFILE } from "../src/platform.ts";
import { Face } from "../src/typeset/text/face.ts";
import { measurePairs, pairsFile } from "../src/typeset/text/pairs.ts";
import { FALLBACKS, fontFile, MAIN_FAMILY } from "../src/typeset/text/shipped-fonts.ts";
import { withPlainZero } from "./plain-zero.ts";

export function buildAssets(): void {
  // fontkit looks for this beside its own code.
  cpSync("node_modules/unicode-properties/data.trie", "dist/node/data.trie");
  cpSync("node_modules/@resvg/resvg-wasm/index_bg.wasm", `dist/${RASTERISER}`);
  cpSync("node_modules/lcms-wasm/dist/lcms.wasm", `dist/${COLOUR_ENGINE}`);
  cpSync("node_modules/pdfkit/js/data/sRGB_IEC61966_2_1.icc", `dist/${SRGB_PROFILE}`);
  copyFonts();
  measureMainFont();
}

function copyFonts(): void {
  mkdirSync("dist/fonts", { recursive: true });
  for (const family of [MAIN_FAMILY, ...FALLBACKS.map(({ name }) => name)]) {
    const source = `node_modules/@expo-google-fonts/${family}`;
    for (const weight of ["400Regular", "700Bold"]) {
      const file = readdirSync(`${source}/${weight}`).find((name) => name.endsWith(".ttf"));
      const bytes = readFileSync(`${source}/${weight}/${file}`);
      const target = `dist/${fontFile(family, weight === "700Bold")}`;
      writeFileSync(target, family === MAIN_FAMILY ? withPlainZero(bytes) : bytes);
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
