import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dotbox } from "../support/cli.ts";
import { copyOfProject, recorded } from "./released.ts";
import { shapeOf } from "./shape.ts";

// The first flag that a command does not know is the one that it names.
test.each(Object.entries(recorded("flags")))("%s takes every flag that it took", (command, flags) => {
  const { status, stderr } = dotbox(`${command} ${flags.replaceAll("=", " 2")} --never-a-flag`);
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^error: .*--never-a-flag/),
  });
});

test("commands keep their exit codes, their files' names and their JSON's types", () => {
  const cwd = copyOfProject();
  for (const { args, status, files = [], shape } of recorded("runs")) {
    const run = dotbox(args, { cwd });
    expect.soft(run.status, `${args}\n${run.stderr}`).toBe(status);
    if (shape) expect.soft(shapeOf(JSON.parse(run.stdout)), args).toMatchObject(shape);
    expect
      .soft(
        files.filter((file) => !existsSync(run.path(file))),
        args,
      )
      .toEqual([]);
  }
});

test("a config builds the same set of files, over an old release whose leftovers go", () => {
  const { stdout, stderr, status, path } = dotbox("build --json", { cwd: copyOfProject() });
  expect(status, stderr).toBe(0);
  const { report, manifest, paths } = recorded("build");
  expect(shapeOf(JSON.parse(stdout))).toMatchObject(report);

  const written = JSON.parse(readFileSync(path("release/manifest.json"), "utf8"));
  expect(written.version).toBe(1);
  expect(shapeOf(written)).toMatchObject(manifest);
  // A key no longer lies in the folder that is shared with pupils.
  const today = paths.map((path) => path.replace("each/worksheet-key", "each-key"));
  const added = ["kit/run-sheet.pdf"];
  expect(written.files.map((file) => file.path).filter((path) => !added.includes(path))).toEqual(today);
  expect(readFileSync(path("release/SHA256SUMS"), "utf8")).toBe(
    written.files.map((file) => `${file.sha256}  ${file.path}\n`).join(""),
  );
  expect(existsSync(path("release/dropped"))).toBe(false);
});
