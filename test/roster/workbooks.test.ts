import { deflateRawSync } from "node:zlib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../src/tables/limits.ts";
import { readTable } from "../../src/tables/read.ts";
import { formatXlsx } from "../../src/tables/write-xlsx.ts";
import { fixture, read, refusal, summarise } from "./reading.ts";

const SHEET = "xl/worksheets/sheet1.xml";

/** simple.xlsx, with a text replaced in some of its parts. */
function edited(...edits: [part: string, from: string | RegExp, to: string][]): Uint8Array {
  const parts = unzipSync(fixture("simple.xlsx"));
  for (const [part, from, to] of edits) parts[part] = strToU8(strFromU8(parts[part]).replace(from, to));
  return zipSync(parts, { level: 1 });
}

const withRow = (row: string): Uint8Array => edited([SHEET, "</sheetData>", `${row}</sheetData>`]);

/** Rows and cells with no `r` attribute, which is optional. */
function withCells(rows: string[][], after = ""): Uint8Array {
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const data = rows.map((row) => `<row>${row.map(cell).join("")}</row>`).join("");
  return edited([SHEET, /<sheetData>.*<\/sheetData>/s, `<sheetData>${data}</sheetData>${after}`]);
}

test.each([
  ["simple.xlsx", undefined, "Zoë O’Larch=1 | Ольга Берёза=5 | Ben Birch"],
  ["simple.ods", undefined, "Zoë O’Larch=1 | Ольга Берёза=5 | Ben Birch"],
  ["old-format.xls", undefined, "Zoë O’Larch=1 | Ольга Берёза=5 | Ben Birch"],
  ["worksheets.ods", undefined, "Ada Alder | Ben Birch"],
  ["worksheets.xls", "4B", "Ada Alder | Ben Birch"],
  ["formatted.xlsx", undefined, "Ada Alder=2 | Ben Birch=3"],
  ["worksheets.xlsx", undefined, "Ada Alder | Ben Birch"],
  ["worksheets.xlsx", "4c", "Cléo Cèdre"],
  ["worksheets.xlsx", "Last year", "Gus Gum"],
])("%s, with --sheet-name %s", async (file, sheetName, expected) => {
  expect(summarise(await read(fixture(file), { sheetName }))).toBe(expected);
});

test("notes, hidden worksheets and later ones are reported", async () => {
  const { sheet, skipped } = await read(fixture("worksheets.xlsx"));
  expect([sheet, skipped.map((entry) => entry.sheet)]).toEqual(["4B", ["Read me", "Last year", "4C"]]);
});

test("an unknown worksheet is refused, with the ones that there are", async () => {
  expect(await refusal(fixture("worksheets.xlsx"), { sheetName: "5A" })).toMatch(
    /no worksheet "5A".*"4B", "4C"/,
  );
});

test("a workbook that is cut short, or a zip file of something else, is refused", async () => {
  expect(await refusal(fixture("simple.xlsx").subarray(0, 1500))).toMatch(/damaged/);
  expect(await refusal(zipSync({ "word/document.xml": strToU8("<a/>") }))).toMatch(/not a workbook/);
});

test.each([
  ["an error", '<c r="A9" t="e"><f>Z1</f><v>#REF!</v></c>'],
  ["a formula that was never worked out", '<c r="A9"><f>Z1</f><v></v></c>'],
])("a row with only %s is reported", async (_, cell) => {
  expect((await read(withRow(`<row r="9">${cell}</row>`))).skipped).toMatchObject([
    { row: 9, reason: { key: "roster.problems.reasons.no-name" } },
  ]);
});

test("an error in place of a level is refused", async () => {
  const row = '<row r="9"><c r="A9" t="str"><v>Cy</v></c><c r="C9" t="e"><v>#DIV/0!</v></c></row>';
  expect(await refusal(withRow(row))).toMatch(/the level in row 9 is not/);
});

test.each([
  ["&#134071;田", "𠮷田"],
  ["<![CDATA[Ada & Co]]>", "Ada & Co"],
  ["Ada_x000D_Alder", "Ada Alder"],
  ["山田</t><rPh><t>ヤマダ</t></rPh><t>", "山田"],
])("a cell of %s", async (xml, name) => {
  expect(summarise(await read(withCells([["Name"], [xml]])))).toBe(name);
});

test("a merged level counts for each of its rows, and a merged name once", async () => {
  const merges = '<mergeCells><mergeCell ref="B2:B3"/><mergeCell ref="A4:A5"/></mergeCells>';
  const rows = [["Name", "Level"], ["Ada", "2"], ["Ben"], ["Cy", "1"], ["", "1"]];
  expect(summarise(await read(withCells(rows, merges)))).toBe("Ada=2 | Ben=2 | Cy=1");
});

test("a chart sheet, and megabytes of spaces, are passed over", async () => {
  const link = '<Relationship Id="c" Type="x/chartsheet" Target="chartsheets/sheet1.xml"/>';
  const workbook = edited(
    ["xl/workbook.xml", "<sheets>", '<sheets><sheet name="Chart" sheetId="9" r:id="c"/>'],
    ["xl/_rels/workbook.xml.rels", "</Relationships>", `${link}</Relationships>`],
    [SHEET, "<sheetData>", `<sheetData>${" ".repeat(8e6)}`],
  );
  expect((await read(workbook)).people).toHaveLength(3);
});

test.each([
  [
    "a stray cell far away",
    '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
    /more than 10,000,000 cells/,
  ],
  [
    "one cell far across and one far down",
    '<row><c r="XFD9"><v>1</v></c></row><row r="700"><c><v>1</v></c></row>',
    /10,000,000 cells/,
  ],
  ["too many rows", "<row><c><v>1</v></c></row>".repeat(LIMITS.rows), /more than 200,000 rows/],
])("%s is refused", async (_, rows, message) => {
  expect(await refusal(withRow(rows))).toMatch(message);
});

test("an empty cell with a format, far away, costs nothing", async () => {
  expect((await read(withRow('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))).people).toHaveLength(3);
});

test.each(["hidden", "veryHidden"])("a %s worksheet is not read, though it comes first", async (state) => {
  const parts = unzipSync(fixture("worksheets.xlsx"));
  const book = strFromU8(parts["xl/workbook.xml"]).replace('state="hidden"', `state="${state}"`);
  const roster = await read(zipSync({ ...parts, "xl/workbook.xml": strToU8(book) }));
  expect([book.includes(`state="${state}"`), roster.sheet]).toEqual([true, "4B"]);
});

/** simple.ods, with some rows added at its end. */
function withOdsRows(rows: string): Uint8Array {
  const parts = unzipSync(fixture("simple.ods"));
  const content = strFromU8(parts["content.xml"]).replace("</table:table>", `${rows}</table:table>`);
  return zipSync({ ...parts, "content.xml": strToU8(content) });
}

const odsRow = (cell: string, rows = 1): string =>
  `<table:table-row table:number-rows-repeated="${rows}">${cell}</table:table-row>`;
const odsCell = (text: string, columns = 1): string =>
  `<table:table-cell table:number-columns-repeated="${columns}"><text:p>${text}</text:p></table:table-cell>`;

test("in an .ods file, grouped rows are read, and formatted empty ones cost nothing", async () => {
  const empty = '<table:table-cell table:style-name="ce1" table:number-columns-repeated="16384"/>';
  const rows = `<table:table-row-group>${odsRow(odsCell("Cy"))}</table:table-row-group>${odsRow(empty, 1e6)}`;
  expect((await read(withOdsRows(rows))).people.map(({ name }) => name).slice(2)).toEqual([
    "Ben Birch",
    "Cy",
  ]);
  expect(await refusal(withOdsRows(odsRow(odsCell("x", 16384), 1000)))).toMatch(/10,000,000 cells/);
  expect(await refusal(withOdsRows(odsRow(odsCell("x"), 1e6)))).toMatch(/200,000 rows/);
});

test("an .xls file with two lists asks which, since one may be hidden", async () => {
  expect(await refusal(fixture("worksheets.xls"))).toMatch(/"Last year" and "4B".*--sheet-name/);
});

test("a workbook is written with the same bytes each time, and its text stays text", async () => {
  const rows = [
    ["Name", "Level", "Score"],
    ["=1+1", 2, null],
    ["#N/A", 3, "5/6"],
  ];
  const write = () => formatXlsx([{ name: "Week 1", rows, typedColumns: [2] }]);
  const bytes = await write();
  vi.useFakeTimers({ now: new Date(2031, 5, 5), toFake: ["Date"] });
  expect(await write().finally(vi.useRealTimers)).toEqual(bytes);
  expect(strFromU8(unzipSync(bytes)[SHEET])).not.toMatch(/<f>|t="e"/);
  const [sheet] = (await readTable(bytes)).worksheets;
  expect(sheet.rows.map(({ cells }) => cells)).toEqual([rows[0], ["=1+1", "2"], ["#N/A", "3", "5/6"]]);
});

test("the unpacked size is measured, whatever the file declares", async () => {
  const { [SHEET]: _, ...parts } = unzipSync(fixture("simple.xlsx"));
  // Node packs far faster than fflate. So the part is stored, and its header then made to say that it is packed.
  const packed = deflateRawSync(Buffer.alloc(LIMITS.unpacked + 1, " "), { level: 1 });
  const zip = Buffer.from(zipSync({ [SHEET]: packed, ...parts }, { level: 0 }));
  const [METHOD, DECLARED_SIZE] = [8, 22];
  zip.writeUInt16LE(8, METHOD);
  zip.writeUInt32LE(LIMITS.unpacked + 1, DECLARED_SIZE);
  expect(await refusal(zip)).toMatch(/unpacks to more than 100 MB/);
  zip.writeUInt32LE(100, DECLARED_SIZE);
  expect(await refusal(zip)).toMatch(/unpacks to more than 100 MB/);
});
