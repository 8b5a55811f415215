import { readFileSync } from "node:fs";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { expect, test } from "vitest";
import { make } from "../dist/node/index.js";
import { project } from "./release/project.ts";
import { inProject, refusal, succeed } from "./support/cli.ts";
import { readPdf } from "./support/pdf.ts";

const fixture = (name) => inProject(`fixtures/rosters/${name}`);

const sheetFor = (...flags) =>
  succeed(["sheet", "-o", "-", "--per-page", "1", "--no-system-fonts", ...flags]);

test.each([
  "Łukasz Żółć",
  "Nguyễn Thị Ánh",
  "Ольга Берёза",
  "Αλέξης Πεύκος",
  "प्रिया शर्मा",
  "সুমাইয়া",
  "அருண்",
  "สมชาย",
])("%s prints with real glyphs, and copies out as typed", (name) => {
  const run = sheetFor("--names", name, "--title", name);
  const [page] = readPdf(run.bytes).pages;
  expect(run.stderr).toBe("");
  expect(page.marks().letters.filter(({ glyph }) => glyph === 0)).toEqual([]);
  expect(page.text().replaceAll(" ", "").split(name.normalize().replaceAll(" ", ""))).toHaveLength(3);
});

test.each(["שרה אלון", "محمد علي"])("%s runs from right to left", (name) => {
  const { letters } = readPdf(sheetFor("--names", name).bytes).pages[0].marks();
  const fromRight = letters.filter(({ letter }) => /[\u0590-\u06ff]/.test(letter)).sort((a, b) => b.x - a.x);
  const [first, last] = [fromRight[0], fromRight.at(-1)];
  expect(first.letter + last.letter).toBe(name[0] + name.at(-1));
});

test.each(["שרה בת אלון", "محمد علي", "عبد الله نور يحيى"])(
  "%s copies out in reading order",
  async (name) => {
    const { bytes } = (await make("sheet", { names: [name], perPage: 1 })).files[0];
    const page = await (await getDocument({ data: new Uint8Array(bytes) }).promise).getPage(1);
    expect((await page.getTextContent()).items.map(({ str }) => str).join("")).toContain(name);
    expect(readPdf(bytes).text()).toContain(name);
  },
);

test.each([
  ["אב **גד** {host} הו.", ".והAda(B)!דגבא"],
  ["{host} (אב) **Dots** and 12.", ".Dotsand12(בא)Ada(B)!"],
  ["Host **is** {host}.", "HostisAda(B)!."],
])("in a right-to-left language, %s keeps its order and its side", async (message, fromLeft) => {
  const templates = project({ "he/common.yaml": JSON.stringify({ host: message }) });
  const { files } = await make("sheet", { templates, lang: "he", host: "Ada (B)!" });
  const [page] = readPdf(files[0].bytes).pages;
  const { letters } = page.marks();
  const { y } = letters.find(({ letter }) => letter === "!");
  const line = letters.filter((each) => Math.abs(each.y - y) < 1).sort((a, b) => a.x - b.x);
  expect(
    line
      .map(({ letter }) => letter)
      .join("")
      .replaceAll(" ", ""),
  ).toBe(fromLeft);
  expect(line[0].x > page.width / 2).toBe(!message.startsWith("Host"));
});

test("a name that no font has becomes a line to write on, and stops nobody else", () => {
  const run = succeed([
    "worksheet",
    "--roster",
    fixture("many-scripts.csv"),
    "--no-system-fonts",
    "--seed",
    "1",
    "--json",
  ]);
  const { warnings, sheets } = JSON.parse(run.stdout);
  const { pages } = readPdf(run.path("worksheet.pdf"));
  expect([sheets.length, pages.length, warnings.length]).toEqual([16, 16, 3]);
  expect(warnings[0]).toMatch(/李明.*#9.*--font/);
  expect(pages[8].text()).toMatch(/Sheet ?9 Name Date/);
  for (const page of pages) expect(page.marks().letters.some(({ glyph }) => glyph === 0)).toBe(false);
});

test("--font adds letters, and a file that is no font is refused", () => {
  const title = ["--title", "Club ⴰⵣ"];
  expect(readPdf(sheetFor(...title).bytes).text()).toContain("Club ______");
  const tifinagh = inProject(
    "node_modules/@expo-google-fonts/noto-sans-tifinagh/400Regular/NotoSansTifinagh_400Regular.ttf",
  );
  expect(readPdf(sheetFor(...title, "--font", tifinagh).bytes).text()).toContain("Club ⴰⵣ");
  expect(refusal(["sheet", "--font", fixture("plain-list.txt")])).toContain("cannot be read");
});

test("markup and placeholders in a title stay text", () => {
  const title = "**{host}** <b>&amp; (a\\b) %s";
  const pdf = readPdf(sheetFor("--title", title, "--host", title).bytes);
  expect(pdf.text()).toContain(`${title} · Host: ${title}`);
  expect(pdf.info("Title")).toContain(title);
});

test("roster shows who was read and what was left out", () => {
  const expected = JSON.parse(readFileSync(fixture("expected.json"), "utf8"));
  const { people, skipped } = JSON.parse(succeed(["roster", fixture("canvas-style.csv"), "--json"]).stdout);
  expect(people.map(({ name }) => name)).toEqual(expected["canvas-style.csv"]);
  expect(skipped).toEqual([2, 3, 6].map((row) => ({ row, reason: expect.any(String) })));
  expect(succeed(["roster", fixture("canvas-style.csv")]).stdout).toMatch(/^2 people.*Left out/s);
  expect(succeed(["worksheet", "--roster", fixture("canvas-style.csv")]).stderr).toContain(
    "row 2 of the roster is left out",
  );
});

test("a name cannot steer the terminal", () => {
  const { stdout } = succeed("roster -", { input: "Name\nAda \x1b[2JAlder\nBen \u009b1mBirch\n" });
  expect(stdout).toContain("Alder");
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(refusal(["sheet", "--\x1b[2J"])).not.toContain("\x1b");
});

test.each([
  ["", "is empty"],
  ["Name,Level\nAda Alder,9\n", "row 2"],
  ["x".repeat(21 * 2 ** 20), "over 20 MB"],
])("a bad roster is refused (%#)", (input, words) => {
  expect(refusal("worksheet --roster -", { input })).toContain(words);
});

test("--keep-all puts back those who only look like something else", () => {
  const namesIn = (flags, input) =>
    JSON.parse(succeed(`roster - --json ${flags}`, { input }).stdout).people.map(({ name }) => name);
  const tickets = "Name,Type\nAda Alder,Child\nBen Birch,Parent\n";
  expect([namesIn("", tickets), namesIn("--keep-all", tickets)]).toEqual([
    ["Ada Alder"],
    ["Ada Alder", "Ben Birch"],
  ]);
  expect(namesIn("--keep-all", "Ada Night\nBen Birch\n")).toEqual(["Ada Night", "Ben Birch"]);
});
