import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { openClass } from "../../src/index.ts";
import { readTable } from "../../src/tables/read.ts";
import { formatXlsx } from "../../src/tables/write-xlsx.ts";
import { BIN, filesIn, refusal, succeed, tempFolder } from "../support/cli.ts";
import { readPdf } from "../support/pdf.ts";

function started(list = "Name,Level\nAda Alder,2\nBen Birch,1\n") {
  const cwd = tempFolder();
  writeFileSync(`${cwd}/list.csv`, list);
  const dotbox = (...words) => succeed(["class", ...words], { cwd });
  const json = (...words) => JSON.parse(dotbox(...words, "--json").stdout);
  const first = json("start", "--roster", "list.csv", "--title", "Year 4");
  return { cwd, dotbox, json, first, read: (name) => readFileSync(`${cwd}/class/${name}`) };
}

test("a week's sheets and key come out the same after a move, and the library makes them too", async () => {
  const { cwd, dotbox, json, first, read } = started();
  expect(filesIn(`${cwd}/class`)).toEqual([
    "class.json",
    "week-1-key.pdf",
    "week-1-marks.xlsx",
    "week-1.pdf",
  ]);
  expect(dotbox("score", "ada alder=1", "Ben Birch=absent").stdout).toMatch(
    /down from level 2 to 1\nNext: dotbox class next/,
  );
  expect(json("next")).toMatchObject({
    week: 2,
    moved: [{ name: "Ada Alder", score: 1, outOf: 6, from: 2, to: 1 }],
    pupils: [
      { name: "Ada Alder", level: 1, left: false, scores: [1, null] },
      { name: "Ben Birch", level: 1, left: false, scores: [null, null] },
    ],
  });
  expect(json("print", "--week", "1")).toMatchObject({ week: 1, files: first.files, sheets: first.sheets });
  const { files } = await openClass(String(read("class.json"))).paper([1]);
  expect(files.map(({ name, bytes }) => read(name).equals(bytes))).toEqual([true, true, true]);

  dotbox("rename", "Ada Alder", "Ida Alder");
  expect(json("print", "--week", "1", "--only", "Ida Alder").sheets).toEqual([
    { ...first.sheets[0], name: "Ida Alder" },
  ]);
  const [page] = readPdf(read("week-1-reprint.pdf")).pages;
  expect(page.text()).toMatch(/Ida Alder.*Week 1/s);
  expect(page.text()).not.toMatch(/Seed/);
  expect(refusal("class start --roster list.csv", { cwd })).toContain("--force");
});

test("a filled workbook is never replaced, is read by next, and keeps to its own week", async () => {
  const { cwd, dotbox, json, read } = started("Name\n=1+1\nZoë Elm\nZoë Elm\n");
  const rows = (await readTable(read("week-1-marks.xlsx"), {})).worksheets[0].rows.map(({ cells }) => cells);
  expect(rows.map(([name]) => name)).toEqual(["Name", "=1+1", "Zoë Elm (1)", "Zoë Elm (2)"]);
  const typed = [rows[0], rows[1].with(3, "5"), rows[2].with(4, "2, 5"), rows[3].with(3, "A")];
  const filled = Buffer.from(await formatXlsx([{ name: "Week 1", rows: typed }]));
  writeFileSync(`${cwd}/class/week-1-marks.xlsx`, filled);
  dotbox("print", "--force");
  expect(read("week-1-marks.xlsx").equals(filled)).toBe(true);
  expect(json("next").pupils.map(({ scores }) => scores)).toEqual([
    [5, null],
    [4, null],
    [null, null],
  ]);
  expect(dotbox("score", "--file", "class/week-1-marks.xlsx").stdout).toContain("Nothing has changed");
  expect(refusal("class score --file class/week-1-marks.xlsx --week 2", { cwd })).toMatch(
    /row 2.*for week "1"/,
  );
});

test("a workbook's marks are taken once each, from any week, so the last word counts", () => {
  const { cwd, dotbox, json } = started();
  const save = (week, rows) =>
    writeFileSync(`${cwd}/class/week-${week}-marks.csv`, `Name,Score,Wrong\n${rows}`);
  const scoresAfter = (...words) => json(...words).pupils.map(({ scores }) => scores);
  save(1, "Ada Alder,,4 1\n");
  dotbox("score", "Ada Alder=5");
  expect(dotbox("score").stdout).toMatch(/corrected since, for "Ada Alder"/);
  expect(scoresAfter("next")).toEqual([
    [5, null],
    [null, null],
  ]);
  save(1, "Ada Alder,,4 1\nBen Birch,3,\n");
  save(2, "Ada Alder,2,\n");
  expect(scoresAfter("report")).toEqual([
    [5, 2],
    [3, null],
  ]);
  save(2, "Ada Alder,7,\n");
  expect(refusal("class next", { cwd })).toContain("week-2-marks.csv");
  save(2, "Ada Alder,6,\n");
  expect(json("next").moved).toMatchObject([{ name: "Ada Alder", score: 6, to: 3 }]);

  // Neither an undone week's marks nor an old class's are taken for new sheets.
  save(3, "Ada Alder,1,\n");
  dotbox("undo");
  dotbox("start", "--roster", "list.csv", "--force");
  expect(filesIn(`${cwd}/class`).filter((name) => name.endsWith(".csv"))).toEqual([
    "week-1-earlier-marks.csv",
    "week-2-earlier-marks.csv",
    "week-3-undone-marks.csv",
  ]);
});

test("a correction removes the reports that it outdates, and an undone week keeps its key", () => {
  const { cwd, dotbox, read } = started();
  dotbox("report");
  dotbox("next");
  expect(filesIn(`${cwd}/class`)).toContain("markbook.xlsx");
  const key = read("week-2-key.pdf");
  dotbox("undo");
  expect(read("week-2-undone-key.pdf").equals(key)).toBe(true);
  writeFileSync(`${cwd}/class/reports.pdf`, "annotated");
  dotbox("score", "1=3");
  expect(filesIn(`${cwd}/class`).filter((name) => !/^week-(1|2-undone)/.test(name))).toEqual([
    "class.json",
    "reports.pdf",
  ]);
});

test("a new class spares a worksheet's key, and by force clears only the old class's paper", () => {
  const { cwd, dotbox } = started();
  succeed("worksheet -o class/week-2.pdf", { cwd });
  expect(refusal("class next", { cwd })).toContain("key to other sheets");
  dotbox("next", "--force", "--split");
  writeFileSync(`${cwd}/class/week-9.pdf`, "mine");
  dotbox("start", "--count", "1", "--force");
  expect(filesIn(`${cwd}/class`).filter((name) => !name.startsWith("week-1"))).toEqual([
    "class.json",
    "week-2",
    "week-9.pdf",
  ]);
});

test("commands at the same moment lose no score", async () => {
  const { cwd, read } = started("Name\nAda\nBen\nCy\nDee\n");
  const run = (number) =>
    promisify(execFile)(process.execPath, [BIN, "class", "score", `${number}=${number}`], { cwd });
  await Promise.all([1, 2, 3, 4].map(run));
  expect(openClass(String(read("class.json"))).state.pupils.map(({ scores }) => scores)).toEqual([
    [1],
    [2],
    [3],
    [4],
  ]);
});

test("a refusal says what is allowed, and leaves the file alone", () => {
  const { cwd, read } = started();
  const text = String(read("class.json"));
  expect(refusal(["class", "score", "Ben Birch=3", "Ada Alder=7"], { cwd })).toContain("from 0 to 6");
  expect(refusal("class set Ada --level 3", { cwd })).toContain('"Ada Alder"');
  expect(refusal(["class", "set", "Ada Alder", "--lang", "xx"], { cwd })).toContain("de, en, es, fr");
  expect(String(read("class.json"))).toBe(text);
  const damaged = text.replace(/"type":"(two-boxes|safe-line)"/, '"type":"who-wins"');
  writeFileSync(`${cwd}/class/class.json`, damaged);
  expect(refusal("class print", { cwd })).toContain("class.json");
  expect(String(read("class.json"))).toBe(damaged);
});
