// Packs dotbox, installs the tarball in a project outside the checkout, and uses it as a user would.
// With --git it installs the last commit from a git URL instead, which builds it there.
import { deepEqual } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { devDependencies } from "../package.json";

const PROGRAM = `
import { createWriteStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { build, DotboxError, type Made, make, type Options, solve, stream, type Streamed } from "dotbox";

const options: Options<"rules"> = { paper: "a4", largePrint: false };
const { files } = await make("rules", options);
writeFileSync("made.pdf", files[0].bytes);
await pipeline((await stream("rules")).files[0].stream, createWriteStream("streamed.pdf"));

// @ts-expect-error: a card has no such option.
const refusal: unknown = await make("card", { perPage: 2 }).catch((error) => error);
// @ts-expect-error: pages are counted in numbers.
const wrong: Options<"sheet"> = { pages: "two" };
const value: number = solve({ dots: 3 }).value;

const { details } = await make("worksheet");
const code: string = details.sheets[0].puzzles[0].code;
const bye: string | null = (await make("tournament", { count: 3 })).details.rounds[0].bye;
// @ts-expect-error: a seed is text.
const seed: number = details.seed;
// Types that name no material take any.
const made: Made = await make("worksheet");
const streamed: Streamed = await stream("tournament", { count: 2 });
const anything: Record<string, unknown> = { ...made.details, rounds: streamed.details().rounds };

// These load the dependencies that nothing else here does.
await make("worksheet", { roster: "class.xlsx", logo: "logos/cmyk.jpg", marks: true });
const picture = await make("sheet", { logo: "logos/shapes.svg", link: "example.org", format: "png" });
writeFileSync("made.png", picture.files[0].bytes);

const { differences } = await build("dotbox.yaml", { check: true });
console.log(refusal instanceof DotboxError, value, differences.length);
`;

/** Takes a class list and answers with a picture. It runs with leave to read files, and none to write them. */
const SERVER = `
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { DotboxError, readRoster, stream } from "dotbox";

const server = createServer(async (request, response) => {
  try {
    const { people } = await readRoster(await buffer(request));
    const { files } = await stream("sheet", { names: people.map(({ name }) => name), format: "png", strict: true });
    await pipeline(files[0].stream, response);
  } catch (error) {
    response.writeHead(error instanceof DotboxError ? 400 : 500).end();
  }
});
await once(server.listen(0, "127.0.0.1"), "listening");
const url = "http://127.0.0.1:" + (server.address() as AddressInfo).port;
for (const body of ["Name\\nAda Alder\\nBen Birch", ""]) {
  const response = await fetch(url, { method: "POST", body });
  console.log(response.status, (await response.text()).slice(1, 4));
}
server.close();
server.closeAllConnections();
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

function pack(): string {
  run("npm", ["pack", "--silent", "--pack-destination", project], ".");
  return `./${readdirSync(project)[0]}`;
}

const gitUrl = (): string => `git+${pathToFileURL(".")}#${run("git", ["rev-parse", "HEAD"], ".").trim()}`;

try {
  const source = process.argv.includes("--git") ? gitUrl() : pack();
  writeFileSync(inProject("package.json"), JSON.stringify({ private: true, type: "module" }));
  const tools = (["typescript", "@types/node"] as const).map((name) => `${name}@${devDependencies[name]}`);
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source, ...tools]);

  for (const command of ["kit", "init", "build", "templates"]) run("node_modules/.bin/dotbox", [command]);

  cpSync("test/logos", inProject("logos"), { recursive: true });
  cpSync("fixtures/rosters/simple.xlsx", inProject("class.xlsx"));
  run("node_modules/.bin/dotbox", [
    "sheet",
    "--logo=logos/shapes.svg",
    "--link=example.org",
    "--out=logo.png",
  ]);

  writeFileSync(inProject("program.ts"), PROGRAM);
  writeFileSync(inProject("server.ts"), SERVER);
  writeFileSync(
    inProject("tsconfig.json"),
    JSON.stringify({ compilerOptions, files: ["program.ts", "server.ts"] }),
  );
  run("node_modules/.bin/tsc", []);
  deepEqual(run("node", ["program.js"]), "true 2 0\n");
  const readOnly = ["--permission", "--experimental-permission"].find((flag) =>
    process.allowedNodeEnvironmentFlags.has(flag),
  );
  const network = process.allowedNodeEnvironmentFlags.has("--allow-net") ? ["--allow-net"] : [];
  deepEqual(run("node", [`${readOnly}`, "--allow-fs-read=*", ...network, "server.js"]), "200 PNG\n400 \n");
  for (const name of ["made.pdf", "streamed.pdf"])
    deepEqual(
      readFileSync(inProject(name)),
      readFileSync(inProject("kit/rules.pdf")),
      `${name} is not the command's`,
    );
  deepEqual(
    readFileSync(inProject("made.png")),
    readFileSync(inProject("logo.png")),
    "made.png is not the command's",
  );
  deepEqual(run("node", ["--print", 'typeof require("dotbox").make']), "function\n");
  console.log("The package works.");
} finally {
  rmSync(project, { recursive: true, force: true });
}
