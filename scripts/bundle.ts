import { type BuildOptions, build } from "esbuild";
import { OLDEST_BROWSERS } from "../src/web/shared/browsers.ts";

export const FOR_BROWSERS: BuildOptions = {
  platform: "browser",
  target: Object.entries(OLDEST_BROWSERS).map(([browser, release]) => browser + release),
  minify: true,
  // lcms-wasm imports this only when it runs in Node.
  external: ["module"],
  // pdfkit names its colour profile by an address, which it never fetches.
  define: { "import.meta.url": '"file:///"' },
};

/** Every file that has gone into a bundle, for the list of licences. */
export const bundled = new Set<string>();

/** Bundles for Node, unless the options say otherwise. */
export async function bundle(options: BuildOptions): Promise<void> {
  const shared = { bundle: true, platform: "node", target: "node20", legalComments: "none" } as const;
  const { metafile } = await build({
    ...shared,
    ...options,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) bundled.add(path);
}
