// No run loses an edit, or the only key to sheets that may be on desks.
import { appendFileSync, copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { Image } from "mupdf";
import { expect, test } from "vitest";
import { isUntouched, sealOf } from "../src/node/own-files.ts";
import { filesIn, succeed, tempFolder } from "./support/cli.ts";
import { readPdf } from "./support/pdf.ts";
import { writeIn } from "./support/writing.ts";

const SMALL = { level: 1, puzzles: 1, roster: [{ name: "Ada Alder" }, { name: "Ben Birch" }] };
const worksheet = (cwd, options) => writeIn(cwd, "worksheet", { ...SMALL, ...options });

test("a second run with no seed keeps the first one's sheets and key, and says so", () => {
  const { cwd, path, stdout } = succeed("worksheet --json");
  const { seed } = JSON.parse(stdout);
  const before = ["worksheet.pdf", "worksheet-key.pdf"].map((name) => readFileSync(path(name)));
  const kept = [`worksheet-${seed}.pdf`, `worksheet-${seed}-key.pdf`];
  expect(succeed("worksheet", { cwd }).stderr).toContain(`kept, as "${kept[0]}", "${kept[1]}"`);
  expect(kept.map((name, index) => readFileSync(path(name)).equals(before[index]))).toEqual([true, true]);
  expect(filesIn(cwd)).toHaveLength(4);
});

test.each([
  ["another level", { level: 2 }, ["worksheet-a-key.pdf", "worksheet-a.pdf"]],
  ["another list", { roster: [{ name: "Cy Cedar" }] }, ["worksheet-a-key.pdf", "worksheet-a.pdf"]],
  ["a reprint over them", { only: "1", out: "worksheet.pdf" }, ["worksheet-a-key.pdf", "worksheet-a.pdf"]],
  ["a reprint", { only: "1" }, ["worksheet-reprint-key.pdf", "worksheet-reprint.pdf"]],
  ["the same puzzles on other paper", { paper: "letter", lang: "fr", key: "table" }, []],
  ["--force", { seed: "b", force: true }, []],
])("%s adds %j to the class's files", async (_, change, added) => {
  const cwd = tempFolder();
  await worksheet(cwd, { seed: "a" });
  await worksheet(cwd, { seed: "a", ...change });
  expect(filesIn(cwd)).toEqual([...added, "worksheet-key.pdf", "worksheet.pdf"].sort());
});

test("a seed is made fit for a name, and a copy under the user's own name stays", async () => {
  const cwd = tempFolder();
  await worksheet(cwd, { seed: "../Süd --> 1" });
  copyFileSync(`${cwd}/worksheet.pdf`, `${cwd}/worksheet-monday.pdf`);
  expect(await worksheet(cwd, { seed: "b" })).toMatch(/"worksheet-Süd-1.pdf", "worksheet-Süd-1-key.pdf"\.$/);
  expect(filesIn(cwd)).toContain("worksheet-monday.pdf");
});

test("a folder of sheets has its key and marks beside it, and is kept with them", async () => {
  const cwd = tempFolder();
  const of = (stem) => [
    stem,
    `${stem}-key.pdf`,
    `${stem}-marks.csv`,
    `${stem}/Ada-Alder.pdf`,
    `${stem}/Ben-Birch.pdf`,
  ];
  await worksheet(cwd, { seed: "a", split: true, marks: true, out: "4b" });
  expect(filesIn(cwd)).toEqual(of("4b"));
  await worksheet(cwd, { seed: "b", split: true, marks: true, out: "4b" });
  await worksheet(cwd, { seed: "b", split: true, only: "2", out: "4b" });
  expect(filesIn(cwd)).toEqual([...of("4b"), ...of("4b-a"), "4b-reprint-key.pdf"].sort());
});

test("arithmetic boards are kept if they have a key, even by a run that makes none", async () => {
  const cwd = tempFolder();
  await writeIn(cwd, "sheet", { boxes: "sums", dots: 3, seed: "a" });
  await writeIn(cwd, "sheet", { boxes: "sums", dots: 3, seed: "b", answers: true });
  await writeIn(cwd, "sheet", {});
  expect(filesIn(cwd)).toEqual(["score-sheet-b-key.pdf", "score-sheet-b.pdf", "score-sheet.pdf"]);
});

test.each([
  ["sheet", "score-sheet.pdf", {}],
  ["sheet", "score-sheet.svg", { format: "svg" }],
  ["sheet", "score-sheet.png", { format: "png", dpi: 36 }],
  ["board", "board.html", {}],
  ["worksheet", "worksheet-marks.csv", { ...SMALL, seed: "a", marks: true }],
])("%s replaces %s only while nobody has edited it", async (material, name, options) => {
  const cwd = tempFolder();
  const path = `${cwd}/${name}`;
  await writeIn(cwd, material, { ...options, lang: "fr" });
  await writeIn(cwd, material, options);
  const made = readFileSync(path);
  const middle = made.length >> 1;
  for (const edited of [
    Buffer.concat([made, Buffer.from("\n\n")]),
    Buffer.from(made).fill(made[middle] ^ 1, middle, middle + 1),
  ]) {
    writeFileSync(path, edited);
    await expect(writeIn(cwd, material, options)).rejects.toThrow("edited since");
    expect(readFileSync(path).equals(edited)).toBe(true);
  }
  await writeIn(cwd, material, { ...options, force: true });
  expect(readFileSync(path).equals(made)).toBe(true);
});

test("other programs open a sealed file, and what they save is not dotbox's", async () => {
  const cwd = tempFolder();
  await writeIn(cwd, "sheet", {});
  await writeIn(cwd, "sheet", { format: "png", dpi: 36 });
  expect(readPdf(readFileSync(`${cwd}/score-sheet.pdf`)).pages).toHaveLength(1);
  writeFileSync(`${cwd}/saved.png`, new Image(readFileSync(`${cwd}/score-sheet.png`)).toPixmap().asPNG());
  expect(["score-sheet.png", "saved.png"].map((name) => isUntouched(`${cwd}/${name}`))).toEqual([
    true,
    false,
  ]);
});

test("through any runs and edits, each edit and each deal's key is still there", async () => {
  const runs = fc.record(
    {
      seed: fc.constantFrom("a", "b"),
      level: fc.constantFrom(1, 2),
      split: fc.boolean(),
      marks: fc.boolean(),
      only: fc.constant("1"),
      out: fc.constantFrom("worksheet", "worksheet-a"),
    },
    { requiredKeys: ["seed"] },
  );
  const property = fc.asyncProperty(
    fc.array(fc.oneof(runs, runs, fc.nat()), { minLength: 6, maxLength: 6 }),
    async (steps) => {
      const cwd = tempFolder();
      const files = () =>
        filesIn(cwd)
          .map((name) => `${cwd}/${name}`)
          .filter((path) => statSync(path).isFile());
      const edits = new Map();
      const keysNow = () =>
        files()
          .filter((path) => path.endsWith("-key.pdf") && !edits.has(path))
          .map((path) => sealOf(path).edition.id);
      for (const step of steps) {
        if (typeof step === "number") {
          const path = files()[step % files().length];
          if (path) appendFileSync(path, "mine");
          if (path) edits.set(path, readFileSync(path, "latin1"));
          continue;
        }
        const keys = keysNow();
        const out = step.out && !step.split ? `${step.out}.pdf` : step.out;
        await worksheet(cwd, { ...step, out }).catch((error) =>
          expect(error.message).toContain("edited since"),
        );
        expect(keysNow()).toEqual(expect.arrayContaining(keys));
        for (const [path, text] of edits) expect(readFileSync(path, "latin1") === text).toBe(true);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
