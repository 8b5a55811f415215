import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { Staging } from "../src/node/staging.ts";
import { newPrefix } from "../src/node/temporary.ts";
import { textFile, writeFiles } from "../src/node/write.ts";
import { BIN, filesIn, inReadOnly, refusal, succeed, tempFolder } from "./support/cli.ts";

/** A folder with a score sheet in it, and a check that the sheet is still all that it holds. */
function withOldSheet() {
  const { cwd, path } = succeed("sheet");
  const old = readFileSync(path("score-sheet.pdf"));
  const expectUntouched = () => {
    expect(filesIn(cwd)).toEqual(["score-sheet.pdf"]);
    expect(readFileSync(path("score-sheet.pdf")).equals(old)).toBe(true);
  };
  return { cwd, path, expectUntouched };
}

const shell = (script, cwd) =>
  spawnSync("sh", ["-c", script, process.execPath, BIN], { cwd, encoding: "utf8" });

test("its own files and empty ones are replaced; anyone else's need --force", () => {
  const { cwd, path } = withOldSheet();
  writeFileSync(path("empty.pdf"), "");
  writeFileSync(path("thesis.pdf"), "%PDF-1.7\nmine");
  succeed("card -o score-sheet.pdf", { cwd });
  succeed("card -o empty.pdf", { cwd });
  expect(refusal("card -o thesis.pdf", { cwd })).toContain("--force");
  succeed("card -o thesis.pdf --force", { cwd });
  expect(readFileSync(path("thesis.pdf"))).toEqual(readFileSync(path("empty.pdf")));
});

test("an input is never overwritten, under any name", () => {
  const cwd = tempFolder();
  writeFileSync(`${cwd}/class.csv`, "Ada Alder\nBen Birch\n");
  symlinkSync("class.csv", `${cwd}/out-key.pdf`);
  expect(refusal("worksheet --roster class.csv -o ./class.csv --force", { cwd })).toContain("is an input");
  expect(refusal("worksheet --roster class.csv -o out.pdf --force", { cwd })).toContain("is an input");
});

test("sheets do not appear without their key", () => {
  const cwd = tempFolder();
  mkdirSync(`${cwd}/worksheet-key.pdf`);
  expect(refusal("worksheet", { cwd })).toContain("is a folder");
});

test("when a later file cannot be put in place, the earlier ones are put back", () => {
  const { cwd, path, expectUntouched } = withOldSheet();
  const staging = new Staging();
  for (const name of ["score-sheet.pdf", "more/new.pdf", "last/lost.pdf"])
    closeSync(staging.open(path(name)));
  rmSync(`${cwd}/last`, { recursive: true });
  expect(() => staging.commit(() => {})).toThrow();
  staging.discard();
  expectUntouched();
});

test("a file that another program makes during the run is kept", async () => {
  const cwd = tempFolder();
  const files = ["a.pdf", "b.pdf"].map((name) => textFile(`${cwd}/${name}`, () => "ours"));
  const intrude = () => writeFileSync(`${cwd}/a.pdf`, "theirs");
  await expect(writeFiles(files, { force: false, inputs: [] }, intrude)).rejects.toThrow("did not make it");
  expect([filesIn(cwd), readFileSync(`${cwd}/a.pdf`, "utf8")]).toEqual([["a.pdf"], "theirs"]);
});

test("a killed run's temporary files go, and a live one's stay", async () => {
  const cwd = tempFolder();
  const child = spawn(process.execPath, [BIN, "sheet", "--pages", "100000"], { cwd });
  await vi.waitUntil(() => filesIn(cwd).length > 0, { timeout: 60_000 });
  const write = () => writeFiles([textFile(`${cwd}/a.txt`, () => "")], { force: false, inputs: [] });
  await write();
  expect(filesIn(cwd)).toEqual([expect.stringMatching(/\.tmp$/), "a.txt"]);
  child.kill("SIGKILL");
  await once(child, "exit");
  await write();
  expect(filesIn(cwd)).toEqual(["a.txt"]);
});

test("another computer's temporary files go only once its whole run has been silent for long", async () => {
  const cwd = tempFolder();
  // No process here has these numbers.
  const live = [
    ".dotbox-4999991-elsewhere-0.tmp",
    ".dotbox-4999991-elsewhere-0.tmp.old",
    ".dotbox-4999991-elsewhere-1.tmp",
  ];
  const dead = [".dotbox-4999992-elsewhere-0.tmp", ".dotbox-4999992-elsewhere-0.tmp.old"];
  for (const name of [...live, ...dead]) writeFileSync(`${cwd}/${name}`, "part");
  const hoursAgo = new Date(Date.now() - 2 * 3600_000);
  for (const name of [...live.slice(0, 2), ...dead]) utimesSync(`${cwd}/${name}`, hoursAgo, hoursAgo);
  await writeFiles([textFile(`${cwd}/a.txt`, () => "")], { force: false, inputs: [] });
  expect(filesIn(cwd)).toEqual([...live, "a.txt"]);
});

test("the old copy that a run left, when it was killed as it renamed, goes at once", async () => {
  const cwd = tempFolder();
  const ended = spawnSync(process.execPath, ["-v"]).pid;
  writeFileSync(`${cwd}/${newPrefix().replace(String(process.pid), String(ended))}-0.tmp.old`, "old");
  await writeFiles([textFile(`${cwd}/a.txt`, () => "")], { force: false, inputs: [] });
  expect(filesIn(cwd)).toEqual(["a.txt"]);
});

test.skipIf(process.platform !== "linux").each([
  ["ulimit -f 20; dotbox board -o - > b.html", 1, /^error: .*disk is full.\nhint: .*\n$/],
  ["ulimit -f 1; dotbox sheet --help > help.txt", 1, /^error: .*standard output.*\nhint: .*\n$/],
  ["dotbox --help > /dev/full", 1, /^error: .*standard output.*\nhint: .*\n$/],
  ["dotbox --help | true", 0, /^$/],
  ["dotbox sheet --pages 0 2> /dev/full", 2, /^$/],
])("%s exits %i", (script, status, stderr) => {
  const run = shell(script.replace("dotbox", '"$0" "$1"'), tempFolder());
  expect(run).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
});

test.skipIf(process.platform === "win32")(
  "-o takes a folder, keeps a link a link, and keeps a file's permissions",
  () => {
    const { cwd, path } = withOldSheet();
    chmodSync(path("score-sheet.pdf"), 0o600);
    symlinkSync("score-sheet.pdf", path("link.pdf"));
    succeed("card -o link.pdf", { cwd });
    expect([
      lstatSync(path("link.pdf")).isSymbolicLink(),
      statSync(path("score-sheet.pdf")).mode & 0o777,
    ]).toEqual([true, 0o600]);
    expect(succeed("card -o new/", { cwd }).stdout).toMatch(/^new.host-card.pdf/);
    expect(refusal("card -o link.pdf/card.pdf", { cwd, status: 1 })).toContain("is a file, not a folder");
  },
);

describe.skipIf(process.platform === "win32")("leaves the old file whole", () => {
  test("when the disk fills up", () => {
    const { cwd, expectUntouched } = withOldSheet();
    const run = shell('trap "" XFSZ; ulimit -f 40; "$0" "$1" sheet --pages 200', cwd);
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: .*disk is full.\nhint: .*\n$/),
    });
    expectUntouched();
  });

  test("when the folder is read-only", () => {
    const { cwd, expectUntouched } = withOldSheet();
    chmodSync(`${cwd}/score-sheet.pdf`, 0o666);
    const run = inReadOnly(cwd, "sheet --pages 2");
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/the folder ".*dotbox-test-\w+": it is read-only/),
    });
    expectUntouched();
  });

  test("on Ctrl-C", async () => {
    const { cwd, expectUntouched } = withOldSheet();
    const child = spawn(process.execPath, [BIN, "sheet", "--pages", "100000"], { cwd });
    await vi.waitUntil(() => filesIn(cwd).length > 1, { timeout: 60_000 });
    child.kill("SIGINT");
    expect((await once(child, "exit"))[0]).toBe(130);
    expectUntouched();
  });
});

test("a closed pipe gets one message", async () => {
  const child = spawn(process.execPath, [BIN, "sheet", "--pages", "5000", "-o", "-"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, "exit")]);
  expect([status, stderr.join("")]).toEqual([
    1,
    expect.stringMatching(/^error: .*pipe was closed.\nhint: .*\n$/),
  ]);
});

test.skipIf(process.platform !== "linux" || !existsSync("/usr/bin/script"))(
  "a PDF is never written to a terminal",
  () => {
    for (const out of ["-", "/dev/stdout"]) {
      const { status, stdout } = shell(`script -qec "'$0' '$1' sheet -o ${out}" /dev/null`, tempFolder());
      expect([status, stdout]).toEqual([2, expect.stringMatching(/^error: .*terminal/)]);
    }
  },
);
