// Builds the library's declarations.
import { execFileSync } from "node:child_process";

export function buildTypes(): void {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.library.json"], {
    stdio: "inherit",
  });
}
