import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterEach, expect, test, vi } from "vitest";
import { withLock } from "../../src/node/lock.ts";
import { withRecord } from "../../src/node/record-file.ts";
import { writeFiles } from "../../src/node/write.ts";
import { filesIn, tempFolder } from "../support/cli.ts";

afterEach(() => vi.restoreAllMocks());

/** Adds a letter to a file. `before` runs once it is read, and `during` once the lock is taken. */
const add = (path, letter, { before = () => {}, during = () => {} } = {}) =>
  withRecord(path, async ({ text = "", inTurn }) => {
    await before();
    await inTurn(async (record) => {
      await during();
      await writeFiles([record(text + letter)], { force: true, inputs: [] });
    });
  });

test("two runs that both find a stale lock still take turns", async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, ".dotbox.lock"));
  utimesSync(join(folder, ".dotbox.lock"), 0, 0);
  // Each removal of the lock is slower than the one before, so a second run would remove the first one's new lock.
  const fs = createRequire(import.meta.resolve("proper-lockfile"))("graceful-fs");
  const { rmdir } = fs;
  let removals = 0;
  vi.spyOn(fs, "rmdir").mockImplementation(async (path, done) => {
    if (path.endsWith(".dotbox.lock")) await setTimeout(30 * ++removals);
    rmdir(path, done);
  });
  const steps = [];
  async function work() {
    steps.push("in");
    await setTimeout(150);
    steps.push("out");
  }
  await Promise.all([withLock(folder, work), withLock(folder, work)]);
  expect(steps).toEqual(["in", "out", "in", "out"]);
  expect(filesIn(folder)).toEqual([]);
});

test("runs at once lose no change", async () => {
  const path = join(tempFolder(), "new/record.json");
  await Promise.all([..."abcde"].map((letter) => add(path, letter)));
  expect([...readFileSync(path, "utf8")].sort().join("")).toBe("abcde");
});

test("long work holds no lock, and starts again if another run gets in first", async () => {
  const path = join(tempFolder(), "record.json");
  await add(path, "a", { before: vi.fn().mockImplementationOnce(() => add(path, "b")) });
  expect(readFileSync(path, "utf8")).toBe("ba");
});

test("a run that lost its lock does not write over the run that took it", async () => {
  const path = join(tempFolder(), "record.json");
  await add(path, "a", { during: vi.fn().mockImplementationOnce(() => writeFileSync(path, "b")) });
  expect(readFileSync(path, "utf8")).toBe("ba");
});

test("a run that fails leaves neither its lock nor the folders made for it", async () => {
  const folder = tempFolder();
  const run = add(join(folder, "a/b/record.json"), "a", { during: () => Promise.reject(new Error("no")) });
  await expect(run).rejects.toThrow("no");
  expect(filesIn(folder)).toEqual([]);
});
