import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { kebab } from "../src/basics/letter-case.ts";
import { MATERIALS } from "../src/materials/registry.ts";
import { BIN, inProject, tempFolder } from "./support/cli.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(inProject("docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const read = (page) => readFileSync(inProject(page), "utf8");

/** Commands in shell blocks, and whole ones in a table's cell. */
function commandsIn(page) {
  const blocks = read(page).match(/```sh\n[^`]*```/g) ?? [];
  const cells = read(page).match(/(?<=\| `)dotbox \w+ -[^`&]*(?=` \|)/g) ?? [];
  return [...blocks.flatMap((block) => block.match(/(?<=^ *)dotbox .*/gm) ?? []), ...cells];
}

test
  .skipIf(process.platform === "win32")
  .each(PAGES.filter((page) => commandsIn(page).length > 0 && page !== "docs/ci.md"))(
  "the commands in %s run as written",
  (page) => {
    const cwd = tempFolder();
    for (const list of ["class.csv", "guests.csv"])
      writeFileSync(join(cwd, list), "Name,Level\nAda Alder,1\nBen Birch,3\n");
    writeFileSync(join(cwd, "sign-ups.csv"), /```csv\n([^`]*)```/.exec(read(page))?.[1] ?? "");
    const script = ['set -ex; node=$0 bin=$1; dotbox() { "$node" "$bin" "$@"; }', ...commandsIn(page)].join(
      "\n",
    );
    const { status, stderr } = spawnSync("sh", ["-c", script, process.execPath, BIN], {
      cwd,
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
  },
);

const linksIn = (pages) =>
  pages.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https:)([^)"#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    ),
  );

test("every link and picture leads somewhere", () => {
  const links = linksIn(PAGES);
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((link) => !existsSync(inProject(link)))).toEqual([]);
});

test("the package holds every page and picture that its docs link to", () => {
  const shipped = [...JSON.parse(read("package.json")).files, "README.md", "LICENSE"];
  const isShipped = (link) => shipped.some((top) => `${link}/`.startsWith(`${top}/`));
  expect(linksIn(PAGES).filter((link) => !isShipped(link))).toEqual([]);
});

test("every flag of every material is in the reference", async () => {
  const modules = await Promise.all(Object.values(MATERIALS).map(({ load }) => load()));
  const flags = modules
    .flatMap((module) => Object.keys(module.default.options))
    .map((key) => `\`--${kebab(key)}`);
  expect(flags.filter((flag) => !read("docs/commands.md").includes(flag))).toEqual([]);
});
