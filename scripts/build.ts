// Builds dist/. After one whole build, name the parts to build again: `npm run build -- command studio`.
import { rmSync } from "node:fs";
import { buildMessages } from "./build-messages.ts";

/** In the order of building. Each is loaded in its turn, because the source imports what `buildMessages` writes. */
const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  assets: async () => (await import("./build-assets.ts")).buildAssets(),
  command: async () => (await import("./build-command.ts")).buildCommand(),
  library: async () => (await import("./build-library.ts")).buildLibrary(),
  types: async () => (await import("./build-types.ts")).buildTypes(),
  schema: async () => (await import("./build-schema.ts")).buildSchema(),
  board: async () => (await import("./build-board.ts")).buildBoard(),
  studio: async () => (await import("./build-studio.ts")).buildStudio(),
  caches: async () => (await import("./build-command.ts")).buildCodeCaches(),
};

const named = process.argv.slice(2);
const isWhole = named.length === 0;
if (named.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

if (isWhole) rmSync("dist", { recursive: true, force: true });
buildMessages();
for (const [name, build] of Object.entries(PARTS)) if (isWhole || named.includes(name)) await build();
if (isWhole) (await import("./build-licences.ts")).collectLicences();
