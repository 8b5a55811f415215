import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { configOf, project } from "./release/project.ts";
import { succeed } from "./support/cli.ts";

// Node itself loads the built bundle, by the package's own name.
const library = createRequire(import.meta.url)("dotbox");
const { build, make, readRoster, stream, solve, DotboxError } = library;

test("it exports no more than is promised", () => {
  expect(Object.keys(library).sort()).toEqual([
    "DotboxError",
    "build",
    "make",
    "openClass",
    "openEvent",
    "readRoster",
    "solve",
    "startClass",
    "startEvent",
    "stream",
  ]);
});

test("make gives the command's bytes and details", async () => {
  const { files, warnings, details } = await make("worksheet", { count: 2, seed: "a", largePrint: true });
  const { path, stdout } = succeed("worksheet --count 2 --seed a --large-print --json");
  const { files: written, ...rest } = JSON.parse(stdout);
  expect(files).toEqual(
    written.map(({ path: name, pages }) => ({ name, pages, bytes: readFileSync(path(name)) })),
  );
  expect({ warnings, ...details }).toEqual(rest);
});

test.each([
  ["kit", { title: "Ελένη" }],
  ["worksheet", { count: 3, seed: "a" }],
])("the streams of a %s give the same bytes when read together, last first", async (name, options) => {
  const made = (await make(name, options)).files.toReversed();
  const streams = (await stream(name, options)).files.toReversed();
  expect(await Promise.all(streams.map((file) => buffer(file.stream)))).toEqual(
    made.map((file) => file.bytes),
  );
});

test("build writes a release, and with check tells how the folder differs", async () => {
  const config = `${project({ "dotbox.yaml": configOf("make: sheet") })}/dotbox.yaml`;
  const { files, manifest } = await build(config);
  expect(JSON.parse(readFileSync(manifest, "utf8")).files[0].sha256).toBe(files[0].sha256);
  rmSync(files[0].path);
  expect(await build(config, { check: true })).toEqual({
    files,
    warnings: [],
    differences: [{ path: files[0].path, problem: "missing" }],
  });
});

test("readRoster gives the people in bytes", async () => {
  const bytes = new TextEncoder().encode("Name,Partner,Level\nAda Alder,Ben Birch,3\n");
  expect(await readRoster(bytes, { nameColumn: "Partner" })).toMatchObject({
    people: [{ name: "Ben Birch", level: 3 }],
    skipped: [],
  });
});

test("solve gives what the command's --json does", () => {
  const solution = solve({ dots: 3, lines: ["a1-b1", "b1-b2"] });
  expect(solution).toEqual(JSON.parse(succeed("solve --dots 3 a1-b1 b1-b2 --json").stdout));
  expect(solve({ code: solution.code })).toEqual(solution);
});

test.each([
  [() => make("crad"), /did you mean card/],
  [() => make("sheet", { perPag: 2 }), /did you mean per-page/],
  [() => stream("sheet", { dots: 12, perPage: 6 }), /try --per-page/],
  [async () => solve({ dots: 3, lines: ["a1-b2"] }), /one step/],
  [async () => solve(), /library.md/],
  [async () => solve(null), /library.md/],
  [async () => solve({ code: 1.5 }), /code/],
  [async () => solve({ lines: [{}] }), /give a list/],
  [() => make(), /use one of/],
  [() => make("sheet", true), /library.md/],
  [() => stream("sheet", new Map([["pages", 2]])), /library.md/],
  [() => make("sheet", { format: "gif" }), /pdf, svg, png/],
  [() => stream("sheet", { names: "王芳", strict: true }), /leave out --strict/],
  [() => build(), /library.md/],
  [() => build("dotbox.yaml", { chek: true }), /did you mean check/],
  [() => readRoster("class.csv"), /library.md/],
  [() => readRoster(Buffer.from("Ada Alder"), { nameColum: 1 }), /did you mean name-column/],
])("bad input is a DotboxError with a hint: %#", async (call, hint) => {
  const error = await call().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(DotboxError);
  expect(error.hint).toMatch(hint);
});
