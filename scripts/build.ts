// Builds dist/.
import { rmSync } from "node:fs";
import { buildMessages } from "./build-messages.ts";

rmSync("dist", { recursive: true, force: true });
buildMessages();
// This loads the source, which imports what `buildMessages` has just written.
await import("./build-bundles.ts");
