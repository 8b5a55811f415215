// A workbook's XML, on its way to hucre. hucre builds each worksheet as a full rectangle and takes no limit, so
// that a tiny file could fill the memory. Here the rectangles are measured first, without their empty cells.

import { strFromU8, strToU8 } from "fflate";
import { checkLimit } from "./limits.ts";
import { parseColumn } from "./rows.ts";
import type { Parts } from "./zip.ts";

export const ODS_CONTENT = "content.xml";

/** Takes each filled cell of one worksheet, by its row and column from 1. It may stand for a run of like rows. */
type Measure = (row: number, column: number, rows?: number) => void;

/** Gives a measure for each worksheet in turn. It refuses as soon as they pass a limit. */
function measurer(): () => Measure {
  let [cellsBefore, height, width] = [0, 0, 0];
  return () => {
    let filledRows = 0;
    [cellsBefore, height, width] = [cellsBefore + height * width, 0, 0];
    return (row, column, rows = 1) => {
      if (row > height) filledRows += rows;
      [height, width] = [Math.max(height, row), Math.max(width, column)];
      checkLimit("rows", filledRows);
      checkLimit("cells", cellsBefore + height * width);
    };
  };
}

const attribute = (tag: string, name: RegExp): string | undefined => name.exec(tag)?.[1];

/** Formatting a whole column can write a million of these. */
const EMPTY_XLSX_CELL = /<(?:\w+:)?c r="\w+"[^<>]*\/>/g;

/** A guide to saying a Japanese name, which hucre 1.0 would add to it. */
const PRONUNCIATION = /<rPh\b[^<>]*>\s*<t\b[^<>]*>[^<]*<\/t>\s*<\/rPh>/g;

export function trimmedXlsx(parts: Parts): Parts {
  const nextMeasure = measurer();
  const trimmed = Object.entries(withoutChartSheets(parts)).map(([path, bytes]) => {
    const xml = strFromU8(bytes).replace(EMPTY_XLSX_CELL, "").replace(PRONUNCIATION, "");
    if (xml.includes("sheetData")) measureXlsx(xml, nextMeasure());
    return [path, strToU8(xml)];
  });
  return Object.fromEntries(trimmed);
}

/** hucre 1.0 refuses a workbook in which a chart has a tab of its own. */
function withoutChartSheets(parts: Parts): Parts {
  const { "xl/workbook.xml": book, "xl/_rels/workbook.xml.rels": links } = parts;
  if (!book || !links) return parts;
  const charts = strFromU8(links).match(/<Relationship [^<>]*\/chartsheet"[^<>]*>/g) ?? [];
  const ids = charts.map((tag) => attribute(tag, / Id="([^"]*)"/));
  const isChart = (tag: string): boolean => ids.includes(attribute(tag, /:id="([^"]*)"/));
  const xml = strFromU8(book).replace(/<sheet [^<>]*\/>/g, (tag) => (isChart(tag) ? "" : tag));
  return { ...parts, "xl/workbook.xml": strToU8(xml) };
}

/** A row or a cell that does not say where it is follows the one before. */
function measureXlsx(xml: string, measure: Measure): void {
  let [row, column] = [0, 0];
  for (const [tag, element] of xml.matchAll(/<(?:\w+:)?(row|c)\b[^<>]*>/g)) {
    const [, letters, digits] = /\sr=["']([a-z]*)(\d+)/i.exec(tag) ?? [];
    if (element === "row") [row, column] = [Number(digits ?? row + 1), 0];
    else {
      column = letters ? parseColumn(letters) + 1 : column + 1;
      measure(Number(digits ?? row), column);
    }
  }
}

/** What hucre 1.0 would misread in an .ods file, and what takes its place. */
const ODS_EDITS: readonly (readonly [RegExp, string])[] = [
  // It passes over rows that are grouped, or repeated on each printed page.
  [/<\/?table:table-(?:row-group|header-rows|rows)\b[^<>]*>/g, ""],
  // It gives a number bare, although the file has the text that is shown.
  [/office:value-type="\w+"(?=[^<>]*(?<!\/)>\s*<(?!\/))/g, 'office:value-type="string"'],
  // It keeps every empty cell that has a style, and every space of a run.
  [/(<table:table-cell\b[^<>]*?) table:style-name="[^"]*"/g, "$1"],
  [/<text:s\b[^<>]*\/>/g, " "],
];

export function trimmedOds(parts: Parts): Parts {
  const xml = ODS_EDITS.reduce((text, [from, to]) => text.replace(from, to), strFromU8(parts[ODS_CONTENT]));
  const nextMeasure = measurer();
  for (const table of xml.split("<table:table ").slice(1)) measureOds(table, nextMeasure());
  return { ...parts, [ODS_CONTENT]: strToU8(xml) };
}

/** A run of like rows or cells is written once, with a count. */
function measureOds(xml: string, measure: Measure): void {
  let [row, column, rows] = [0, 0, 1];
  for (const [tag, element] of xml.matchAll(/<table:(?:covered-)?table-(row|cell)\b[^<>]*>/g)) {
    const count = Number(attribute(tag, /-repeated="(\d+)"/) ?? 1);
    if (element === "row") [row, column, rows] = [row + count, 0, count];
    else column += count;
    const isFilled = !tag.endsWith("/>") || /value|formula|spanned/.test(tag);
    if (element === "cell" && isFilled) measure(row, column, rows);
  }
}

/** For each worksheet of an .ods file, whether its style hides it. hucre does not tell. */
export function hiddenOdsSheets(parts: Parts): boolean[] {
  const xml = strFromU8(parts[ODS_CONTENT]);
  const hiding = xml.match(/<style:style [^<>]*>\s*<style:table-properties [^<>]*display="false"/g) ?? [];
  const styles = hiding.map((tag) => attribute(tag, /style:name="([^"]*)"/));
  const tables = xml.match(/<table:table [^<>]*>/g) ?? [];
  return tables.map((tag) => styles.includes(attribute(tag, /table:style-name="([^"]*)"/)));
}
