// The steps that attach a release's files, run as GitHub would run them, with a `gh` that copies what it is given.
import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { MATERIALS } from "../../src/materials/registry.ts";
import { inProject, succeed } from "../support/cli.ts";
import { project } from "./project.ts";

const read = (path) => readFileSync(inProject(path), "utf8");

const [CONFIG, RECIPE] = Array.from(read("docs/ci.md").matchAll(/```yaml\n([^`]*)```/g), ([, text]) => text);

const TOOLS = {
  "tools/gh": '#!/bin/sh\nmkdir -p downloads\nfor each; do [ ! -f "$each" ] || cp "$each" downloads; done',
  "tools/npm": '#!/bin/sh\nfor last; do :; done\necho package >"$last/dotbox.tgz"',
};

/** The files that the steps attach. Their sums must check beside them, and leave none out. */
function downloadsOf(steps, config) {
  const cwd = project({ "dotbox.yaml": config, ...TOOLS });
  for (const tool of Object.keys(TOOLS)) chmodSync(join(cwd, tool), 0o755);
  succeed("build --strict", { cwd });
  const env = { PATH: `${join(cwd, "tools")}:${process.env.PATH}`, GITHUB_REF_NAME: "v1" };
  for (const { run } of steps) execFileSync("bash", ["-e", "-c", run], { cwd, env });
  const checked = execFileSync("sha256sum", ["-c", "SHA256SUMS"], {
    cwd: join(cwd, "downloads"),
    encoding: "utf8",
  });
  const names = readdirSync(join(cwd, "downloads")).filter((name) => name !== "SHA256SUMS");
  expect(checked.trim().split("\n").sort()).toEqual(names.map((name) => `${name}: OK`));
  return names;
}

test("the guide's recipe attaches archives whose sums check", () => {
  expect(downloadsOf(parse(RECIPE).jobs.build.steps.slice(-1), CONFIG)).toEqual([
    "english.zip",
    "french.zip",
  ]);
});

test("this project's release attaches assets whose sums check", () => {
  const steps = parse(read(".github/workflows/release.yml")).jobs.release.steps.slice(-2);
  const config =
    "outputs: [{ make: studio }, { make: sheet }]\narchives: [{ out: printables.zip, files: . }]";
  expect(downloadsOf(steps, config)).toEqual(["dotbox.tgz", "printables.zip", "studio.html"]);
});

test("the release set has every printable", () => {
  const made = new Set(parse(read(".github/release-set.yaml")).outputs.map(({ make }) => make));
  const inKit = ["card", "rules", "board"];
  expect(Object.keys(MATERIALS).filter((name) => !made.has(name) && !inKit.includes(name))).toEqual([]);
});
