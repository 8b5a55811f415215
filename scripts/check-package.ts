// Packs dotbox, installs the tarball in a project outside the checkout, and uses it as a user would.
import { deepEqual } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { devDependencies } from "../package.json";

const PROGRAM = `
import { createWriteStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { DotboxError, make, type Options, solve, stream } from "dotbox";

const options: Options<"rules"> = { paper: "a4", largePrint: false };
const { files } = await make("rules", options);
writeFileSync("made.pdf", files[0].bytes);
await pipeline((await stream("rules")).files[0].stream, createWriteStream("streamed.pdf"));

// @ts-expect-error: a card has no such option.
const refusal: unknown = await make("card", { perPage: 2 }).catch((error) => error);
// @ts-expect-error: pages are counted in numbers.
const wrong: Options<"sheet"> = { pages: "two" };
const value: number = solve({ dots: 3 }).value;
console.log(refusal instanceof DotboxError, value);
`;

const compilerOptions = {
  strict: true,
  skipLibCheck: false,
  module: "nodenext",
  target: "es2022",
  lib: ["es2022"],
};

const project = mkdtempSync(join(tmpdir(), "dotbox-package-"));
const inProject = (name: string): string => join(project, name);

function run(command: string, args: string[], cwd = project): string {
  console.log(`$ ${command} ${args.join(" ")}`);
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

try {
  run("npm", ["pack", "--silent", "--pack-destination", project], ".");
  const [tarball] = readdirSync(project);
  writeFileSync(inProject("package.json"), JSON.stringify({ private: true, type: "module" }));
  const tools = (["typescript", "@types/node"] as const).map((name) => `${name}@${devDependencies[name]}`);
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", `./${tarball}`, ...tools]);

  for (const command of ["kit", "init", "build", "templates"]) run("node_modules/.bin/dotbox", [command]);

  writeFileSync(inProject("program.ts"), PROGRAM);
  writeFileSync(inProject("tsconfig.json"), JSON.stringify({ compilerOptions, files: ["program.ts"] }));
  run("node_modules/.bin/tsc", []);
  deepEqual(run("node", ["program.js"]), "true 2\n");
  for (const name of ["made.pdf", "streamed.pdf"])
    deepEqual(
      readFileSync(inProject(name)),
      readFileSync(inProject("kit/rules.pdf")),
      `${name} is not the command's`,
    );
  deepEqual(run("node", ["--print", 'typeof require("dotbox").make']), "function\n");
  console.log("The package works.");
} finally {
  rmSync(project, { recursive: true, force: true });
}
