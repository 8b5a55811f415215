import { resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";

const stableDeflate: Plugin = {
  name: "stable-deflate",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^zlib$/ }, ({ importer }) =>
      importer.includes("pdfkit") ? { path: resolve("scripts/deflate.ts") } : undefined,
    ),
};

/** Bundles for Node, unless the options say otherwise, and tells what went in. */
export async function bundle(options: BuildOptions): Promise<Metafile> {
  const shared = { bundle: true, platform: "node", target: "node20", legalComments: "none" } as const;
  return (await build({ ...shared, plugins: [stableDeflate], ...options, metafile: true })).metafile;
}
