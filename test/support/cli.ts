import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const BIN = inProject("bin/dotbox.js");

/** An empty folder that lasts for one test. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dotbox-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/** Runs the built command. Arguments are a list, or one string with spaces between them. */
export function dotbox(args, { cwd = tempFolder(), input = undefined, env = {} } = {}) {
  const words = typeof args === "string" ? args.split(" ").filter(Boolean) : args;
  const run = spawnSync(process.execPath, [BIN, ...words], {
    cwd,
    input,
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, SOURCE_DATE_EPOCH: undefined, ...env },
    maxBuffer: 2 ** 28,
  });
  const [stdout, stderr] = [String(run.stdout), String(run.stderr)];
  return { status: run.status, stdout, stderr, bytes: run.stdout, cwd, path: (name) => join(cwd, name) };
}

/** Runs a command that must succeed. */
export function succeed(args, settings = {}) {
  const run = dotbox(args, settings);
  expect(run.status, run.stderr).toBe(0);
  return run;
}

/** Runs a command that must be refused with one error and one hint, leaving its folder as it was. */
export function refusal(args, { cwd = tempFolder(), status = 2, ...settings } = {}) {
  const before = filesIn(cwd);
  const run = dotbox(args, { cwd, ...settings });
  expect(run).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(/^error: .+\nhint: .+\n$/) });
  expect(filesIn(cwd)).toEqual(before);
  return run.stderr;
}

/** Runs a command in a folder that it cannot write. Root may write anywhere, so it runs as nobody, from a copy. */
export function inReadOnly(cwd, command) {
  const copy = tempFolder();
  for (const part of ["bin", "dist", "package.json"])
    cpSync(inProject(part), join(copy, part), { recursive: true });
  chmodSync(copy, 0o755);
  chmodSync(cwd, 0o555);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const args = [join(copy, "bin/dotbox.js"), ...command.split(" ")];
  const run = spawnSync(process.execPath, args, { cwd, encoding: "utf8", ...user });
  chmodSync(cwd, 0o755);
  return run;
}
