// Builds the library's declarations.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";

export async function buildTypes(): Promise<void> {
  await promisify(execFile)(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "-p",
    "tsconfig.library.json",
  ]);
  hideFontkit();
}

/** Declarations that the public ones lead to name fontkit's types, and it is bundled, so a user does not have them. */
function hideFontkit(): void {
  for (const name of readdirSync("dist/types", { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".d.ts")) continue;
    const path = `dist/types/${name}`;
    const unknown = (_: string, names: string): string =>
      names.replace(/(?:type )?(\w+),?/g, "type $1 = unknown;");
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(/^import (?:type )?\{ (.*) \} from "fontkit";/gm, unknown),
    );
  }
}
