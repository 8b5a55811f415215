import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "./support/cli.ts";

/** The table in docs/architecture.md: what each folder of src/ may import, besides the files at its top. */
const ALLOWED = Object.fromEntries(
  [
    ...readFileSync(inProject("docs/architecture.md"), "utf8").matchAll(/^\| `(\w+)\/` \|.*\| (.*) \|$/gm),
  ].map(([, folder, allowed]) => [folder, allowed.split(", ")]),
);

const IN_A_BROWSER = ["game", "session", "geometry", "solver", "puzzles", "drawing", "web"];

const imports = readdirSync(inProject("src"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.includes("/") && file.endsWith(".ts"))
  .flatMap((file) =>
    [...readFileSync(inProject(`src/${file}`), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(
      ([, target]) => ({
        file,
        folder: file.split("/")[0],
        target: target.startsWith(".") ? posix.join("src", posix.dirname(file), target) : target,
      }),
    ),
  );

test("imports run one way, as the architecture says", () => {
  const strays = imports.filter(({ folder, target }) => {
    const other = /^src\/(\w+)\//.exec(target)?.[1];
    return other && other !== folder && !ALLOWED[folder].includes(other);
  });
  expect(imports.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});

test("only the renderer knows pdfkit, and what runs in a browser needs nothing from Node", () => {
  expect(imports.filter(({ target }) => target === "pdfkit").map(({ file }) => file)).toEqual([
    "render/pdf.ts",
  ]);
  expect(
    imports.filter(({ folder, target }) => IN_A_BROWSER.includes(folder) && target.startsWith("node:")),
  ).toEqual([]);
});
