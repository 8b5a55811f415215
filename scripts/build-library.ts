// Builds the library that other programs import.
import { bundle } from "./bundle.ts";

/** The bundled packages that are CommonJS expect these two. */
const COMMON_JS = `
import { createRequire as bundleRequire } from "node:module";
import { fileURLToPath as bundlePath } from "node:url";
const require = bundleRequire(import.meta.url), __dirname = bundlePath(new URL(".", import.meta.url));`;

export const buildLibrary = (): Promise<void> =>
  bundle({
    entryPoints: ["src/index.ts"],
    outfile: "dist/node/index.js",
    format: "esm",
    minifyWhitespace: true,
    banner: { js: COMMON_JS },
  });
