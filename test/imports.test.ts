import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "./support/cli.ts";

/** The folders in the table in docs/architecture.md, from the top. */
const LAYERS = Array.from(
  readFileSync(inProject("docs/architecture.md"), "utf8")
    .split("\n## ")[0]
    .matchAll(/^\| `(\w+)\/` \|/gm),
  ([, folder]) => folder,
);

const MAY_USE_NODE = /^(node|cli|library|release\/disk)\//;

/** Node's modules get their prefix, and the project's own their whole path. */
function resolve(target, file) {
  if (isBuiltin(target)) return target.replace(/^(node:)?/, "node:");
  return target.startsWith(".") ? posix.join("src", posix.dirname(file), target) : target;
}

const imports = readdirSync(inProject("src"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.includes("/") && /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(inProject(`src/${file}`), "utf8").matchAll(/(?:from |import[ (])"([^"]+)"/g)].map(
      ([, target]) => ({
        file,
        folder: file.split("/")[0],
        target: resolve(target, file),
      }),
    ),
  );

test("a folder imports only from those above it in the architecture's table", () => {
  expect(readdirSync(inProject("src")).filter((name) => !name.includes("."))).toEqual(LAYERS.toSorted());
  const strays = imports.filter(
    ({ folder, target }) => LAYERS.indexOf(/^src\/(\w+)\//.exec(target)?.[1]) > LAYERS.indexOf(folder),
  );
  expect(strays).toEqual([]);
});

test("no files import each other in a circle", () => {
  const targetsOf = (path) =>
    imports.filter(({ file }) => `src/${file}` === path).map(({ target }) => target);
  const [circles, done] = [[], new Set()];
  function visit(path, trail) {
    if (trail.includes(path)) circles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    else if (!done.has(path)) for (const target of targetsOf(path)) visit(target, [...trail, path]);
    done.add(path);
  }
  for (const { file } of imports) visit(`src/${file}`, []);
  expect(circles).toEqual([]);
});

test("only the PDF back end knows pdfkit, and only the edge knows Node", () => {
  const usersOf = (wanted) => imports.filter(({ target }) => wanted.test(target)).map(({ file }) => file);
  expect(usersOf(/^pdfkit$/).filter((file) => !file.startsWith("backends/pdf/"))).toEqual([]);
  expect(usersOf(/^node:|^src\/node\//).filter((file) => !MAY_USE_NODE.test(file))).toEqual([]);
});

/** These are bundled into the library. docs/developing.md says why. */
const BUNDLED = ["fast-png", "lcms-wasm", "pdfjs-dist", "pdfkit"];

test("the library's packages are its dependencies, and it has no others", () => {
  const packages = imports
    .filter(
      ({ file, target }) => !/^(cli|web)\/|^node\/open/.test(file) && !/^src\/|^node:|\.json$/.test(target),
    )
    .map(({ target }) => /^(@[^/]+\/)?[^/]+/.exec(target)[0]);
  const { dependencies } = JSON.parse(readFileSync(inProject("package.json"), "utf8"));
  expect(new Set(packages)).toEqual(new Set([...Object.keys(dependencies), ...BUNDLED]));
});
