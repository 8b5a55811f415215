// Builds what bin/ loads: the command's bundle, and the code that V8 compiles from it.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.ts";

const COMMAND = "dist/node/cli.cjs";

export async function buildCommand(): Promise<void> {
  await bundle({
    entryPoints: ["src/cli/main.ts"],
    outfile: COMMAND,
    format: "cjs",
    minifyWhitespace: true,
    // ExifReader would load this for XMP, which dotbox does not read.
    external: ["@xmldom/xmldom"],
    // Its build for Node differs only in loading worker threads, which dotbox does not use.
    alias: { fflate: "fflate/browser" },
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
    define: { "import.meta.url": "bundleUrl" },
    // A script that is run from its code cache has no `import()`.
    supported: { "dynamic-import": false },
  });
  // bin/load.js reads it as one byte a letter, which is quicker. esbuild escapes all but regular expressions.
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(COMMAND, readFileSync(COMMAND, "utf8").replace(/[\u0080-\uffff]/g, escaped));
  // V8 would accept the caches of an older bundle that had the same length.
  for (const name of readdirSync("dist/node")) if (name.endsWith(".cache")) rmSync(`dist/node/${name}`);
}

export function buildCodeCaches(): void {
  execFileSync(process.execPath, ["scripts/code-cache.cjs"], { stdio: ["ignore", "ignore", "inherit"] });
}
