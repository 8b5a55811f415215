// Builds the library that other programs import.
import { dependencies } from "../package.json";
import { bundle } from "./bundle.ts";

/** It imports its dependencies as they are installed, so that `npm audit` speaks for the code that runs. */
export const buildLibrary = (): Promise<void> =>
  bundle({
    entryPoints: ["src/index.ts"],
    outdir: "dist/node",
    format: "esm",
    // What the source imports only when it is needed, such as the reader of workbooks, is loaded only then.
    splitting: true,
    chunkNames: "part-[hash]",
    external: Object.keys(dependencies),
  });
