// Windows as Node shows it: path.win32, and a stand-in for an NTFS disk.

import { win32 } from "node:path";
import { expect, test, vi } from "vitest";
import { openFile } from "../src/node/open.ts";
import { besideConfig, placementOf } from "../src/node/paths.ts";
import { Staging } from "../src/node/staging.ts";
import { checkTarget } from "../src/node/targets.ts";

const calls = vi.hoisted(() => []);
const scanner = vi.hoisted(() => ({ holds: 0 }));

vi.mock("node:path", async (original) => (await original()).win32);
vi.mock("open", () => ({ default: async (path) => calls.push(`start ${path}`) }));
vi.mock("node:fs", async (original) => {
  // As doubles, these two file numbers are equal.
  const numbers = { "E:\\class.csv": 2n ** 60n, "E:\\class.pdf": 2n ** 60n + 1n };
  return {
    ...(await original()),
    existsSync: (path) => path === "E:\\",
    mkdirSync(path) {
      if (path === "E:\\") throw Object.assign(new Error("mkdir"), { code: "EPERM" });
      calls.push(`mkdir ${path}`);
    },
    openSync(path) {
      if (path.startsWith("R:")) throw Object.assign(new Error("open"), { code: "EPERM" });
      calls.push(`open in ${win32.dirname(path)}`);
    },
    renameSync(_, path) {
      if (scanner.holds-- > 0) throw Object.assign(new Error("rename"), { code: "EPERM" });
      calls.push(`rename to ${path}`);
    },
    accessSync() {},
    realpathSync: (path) => path,
    statSync: (path, { bigint } = {}) => ({
      dev: 1,
      ino: bigint ? numbers[path] : Number(numbers[path]),
      isDirectory: () => false,
      isFile: () => true,
    }),
  };
});

test("a drive's root is written in, and never made", () => {
  for (const path of ["E:\\kit.pdf", "E:/club/a4/kit.pdf"]) new Staging().open(path);
  expect(calls).toEqual(["open in E:\\", "mkdir E:\\club\\a4", "open in E:\\club\\a4"]);
});

test("a folder that cannot be written in is named", () => {
  expect(() => new Staging().open("R:\\kit.pdf")).toThrow('the folder "R:\\\\": it is read-only');
});

test("a rename waits for a virus scanner to let go", () => {
  const staging = new Staging();
  staging.open("E:\\kit.pdf");
  scanner.holds = 2;
  staging.commit(() => {});
  expect(calls.at(-1)).toBe("rename to E:\\kit.pdf");
});

test("a path with a comma is opened whole", async () => {
  expect(await openFile("E:\\Year 4, spring\\kit.pdf")).toBe(true);
  expect(calls.at(-1)).toBe("start E:\\Year 4, spring\\kit.pdf");
});

test.each([
  ["E:\\Year 4\\", ["E:\\Year 4\\Ada.pdf", "E:\\Year 4-key.pdf"]],
  ["E:\\", ["E:\\worksheet\\Ada.pdf", "E:\\worksheet-key.pdf"]],
  [".", ["worksheet\\Ada.pdf", "worksheet-key.pdf"]],
])("the key to the folder %s lies outside it", (out, paths) => {
  const files = [{ name: "Ada.pdf" }, { name: "worksheet-key.pdf", isPrivate: true }];
  expect(placementOf({ files, stem: "worksheet", folder: "worksheet" }, out).paths).toEqual(paths);
});

test("two files are told apart by the whole of their numbers", () => {
  const guard = { force: true, inputs: ["E:\\class.csv"] };
  expect(checkTarget("E:\\class.pdf", guard).path).toBe("E:\\class.pdf");
  expect(() => checkTarget("E:\\class.csv", guard)).toThrow("is an input");
});

test.each([
  ["E:\\class.PDF", ["E:\\class.PDF", "E:\\class-key.pdf", "E:\\class-marks.csv"]],
  ["v1.2\\week.3", ["v1.2\\week.3", "v1.2\\week.3-key.pdf", "v1.2\\week.3-marks.csv"]],
  ["E:\\", ["E:\\worksheet.pdf", "E:\\worksheet-key.pdf", "E:\\worksheet-marks.csv"]],
])("--out %s names the companions", (out, paths) => {
  const files = ["worksheet.pdf", "worksheet-key.pdf", "worksheet-marks.csv"].map((name) => ({ name }));
  expect(placementOf({ files, stem: "worksheet" }, out).paths).toEqual(paths);
});

test.each([
  ["lists/a.csv", "C:\\club\\lists\\a.csv"],
  ["..\\a.csv", "C:\\a.csv"],
  ["\\\\school\\share\\a.csv", "\\\\school\\share\\a.csv"],
])("a config's input %s is found", (typed, path) => {
  expect(besideConfig("C:\\club\\dotbox.yaml", typed)).toBe(path);
});
