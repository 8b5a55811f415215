import { type BuildOptions, build } from "esbuild";

export const FOR_BROWSERS: BuildOptions = {
  platform: "browser",
  target: ["chrome110", "firefox115", "safari16"],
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
