import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MATERIALS } from "../src/materials/registry.ts";
import { dotbox, filesIn, refusal, succeed } from "./support/cli.ts";
import { PRINTABLES } from "./support/materials.ts";
import { readPdf } from "./support/pdf.ts";

const NEEDED = { worksheet: "--seed 1", tournament: "--count 3", lessons: "--lessons 3" };

describe.each(Object.keys(MATERIALS))("%s", (name) => {
  const make = (flags, env) => {
    const run = succeed(`${name} ${NEEDED[name] ?? ""} --json ${flags}`, { env });
    return JSON.parse(run.stdout).files.map((file) => ({
      ...file,
      content: readFileSync(run.path(file.path)),
    }));
  };

  test("--json tells the truth, and the bytes are the same in any zone and locale", () => {
    const files = make("");
    for (const { content, bytes, sha256 } of files) {
      expect([bytes, sha256]).toEqual([content.length, createHash("sha256").update(content).digest("hex")]);
    }
    const abroad = make("", { TZ: "Asia/Tokyo", LC_ALL: "tr_TR.UTF-8" });
    expect(abroad.map(({ sha256 }) => sha256)).toEqual(files.map(({ sha256 }) => sha256));
  });

  test.runIf(PRINTABLES.includes(name))(
    "its PDFs are tagged, titled and set to print at actual size, with clear margins",
    () => {
      for (const { content, pages, path } of make("--paper letter --title Club").filter(({ path }) =>
        path.endsWith(".pdf"),
      )) {
        const pdf = readPdf(content);
        expect(pdf.pages, path).toHaveLength(pages);
        expect(pdf.info("Title")).toMatch(/^Dots and Boxes · .+ · Club$/);
        expect([
          pdf.root.get("Lang").asString(),
          pdf.root.get("ViewerPreferences", "PrintScaling").asName(),
        ]).toEqual(["en", "None"]);
        expect(pdf.tags()[2].role).toBe("H1");
        expect(pdf.tags().filter(({ role, alt }) => role === "Figure" && alt.length < 20)).toEqual([]);
        for (const page of pdf.pages) {
          const { left, top, right, bottom } = page.inkBounds();
          expect(Math.min(left, top, page.width - right, page.height - bottom)).toBeGreaterThanOrEqual(36);
        }
      }
    },
  );

  test("its help opens with examples", () => {
    expect(succeed(`${name} --help`).stdout).toMatch(new RegExp(`^Examples:\n.*dotbox ${name}.*--out`, "s"));
  });
});

test("with no command, it shows the help", () => {
  expect(succeed("").stdout).toMatch(/^Examples:.*Commands:.*kit/s);
  expect(succeed("help worksheet").stdout).toMatch(/from age 5 +finishes-box, count-score/);
});

test("it says what it wrote, unless it is told to be quiet", () => {
  expect(succeed("sheet --pages 2 --paper Letter -o a/b.pdf")).toMatchObject({
    stdout: "a/b.pdf: 2 pages, Letter\n",
    stderr: "",
  });
  expect(succeed("sheet --quiet")).toMatchObject({ stdout: "", stderr: "" });
});

test("-o names the format, and a picture of dotbox's may be replaced", () => {
  const { cwd, stdout } = succeed("sheet --pages 2 -o s.png --dpi 20");
  expect(stdout).toBe("s-1.png: 1 page, A4\ns-2.png: 1 page, A4\n");
  succeed("sheet -o s-2.png --dpi 20", { cwd });
});

test("--strict counts a warning about the folder that the files go in", () => {
  const { cwd } = succeed("worksheet --count 3 --seed 1 --puzzles 1 --split");
  const run = dotbox("worksheet --count 2 --seed 1 --puzzles 1 --split --force --strict", { cwd });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining("also holds an older file") });
});

test("--strict makes a warning exit 1, with nothing written", () => {
  const { cwd, ...run } = dotbox("sheet --names 王芳 --no-system-fonts --strict");
  expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("王芳") });
  expect(filesIn(cwd)).toEqual([]);
});

test("the date is SOURCE_DATE_EPOCH, and different documents have different IDs", () => {
  const [dated, other] = ["6", "5"].map((dots) =>
    readPdf(succeed(`sheet -o - --dots ${dots}`, { env: { SOURCE_DATE_EPOCH: "1800000000" } }).bytes),
  );
  expect(dated.info("CreationDate")).toBe("D:20270115080000Z");
  expect(dated.id).not.toBe(other.id);
  expect(refusal("sheet", { env: { SOURCE_DATE_EPOCH: "soon" } })).toContain("SOURCE_DATE_EPOCH");
});

test("ink is black alone, unless colour is asked for", () => {
  const inks = (flags) => readPdf(succeed(`card -o - ${flags}`).bytes).pages[0].marks().colours;
  expect([...inks("")]).toEqual(["0"]);
  expect(inks("--color").size).toBe(3);
});

test.each([
  ["shet", "did you mean sheet?"],
  ["sheet --pagse 2", "--pages"],
  ["help shet", "did you mean sheet?"],
  ["sheet --font .", "is a folder"],
  ["sheet extra", "too many arguments"],
  ["sheet --pages", "argument missing"],
  ["sheet --pages 1.5", '--pages: "1.5" is not allowed'],
  ["sheet --pages 100001", "from 1 to 100000"],
  ["sheet --dots 31", "2 to 30 dots a side"],
  ["sheet --dots big", "such as 6x6"],
  ["sheet --players 5", "from 2 to 4"],
  ["sheet --players 2 --names A,B,C", "3 names for 2 players"],
  ["sheet --paper leter", "did you mean letter?"],
  ["sheet --paper 10x10mm", "out of range"],
  ["sheet -o - --json", "both need standard output"],
  ["sheet -o s.jpg", "named as JPG, but it would hold PDF"],
  ["kit -o -", "give --out a folder"],
])("%s is refused", (words, message) => {
  expect(refusal(words)).toContain(message);
});
