// From an .xlsx, .ods or .xls workbook to rows of the text that its cells show.

import { type CellValue, formatValue, readOds, readXls, readXlsx, type Sheet } from "hucre";
import { Refusal, refusal } from "../problem/refusal.ts";
import { checkLimit } from "./limits.ts";
import { hiddenOdsSheets, ODS_CONTENT, trimmedOds, trimmedXlsx } from "./parts.ts";
import { cleanCell, type Row, type Worksheet } from "./rows.ts";
import { pack, unpack } from "./zip.ts";

export async function readWorkbook(bytes: Uint8Array, kind: "zipped" | "xls"): Promise<Worksheet[]> {
  try {
    const sheets = kind === "xls" ? (await readXls(bytes)).sheets : await readZipped(bytes);
    return sheets.map((sheet) => ({
      name: cleanCell(sheet.name),
      isHidden: sheet.hidden || sheet.veryHidden,
      rows: rowsOf(sheet),
    }));
  } catch (error) {
    throw error instanceof Refusal ? error : refusal("tables.problems.damaged", {});
  }
}

async function readZipped(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  if (!parts[ODS_CONTENT]) return (await readXlsx(pack(trimmedXlsx(parts), 0), { readStyles: true })).sheets;
  const hidden = hiddenOdsSheets(parts);
  const { sheets } = await readOds(pack(trimmedOds(parts), 0));
  return sheets.map((sheet, index) => ({ ...sheet, hidden: hidden[index] }));
}

function rowsOf(sheet: Sheet): Row[] {
  const rows = new Map<number, Row>();
  sheet.rows.forEach((values, index) => {
    const cells = values.map((value, column) => shownText(sheet, value, `${index},${column}`));
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length > 0) checkLimit("rows", rows.set(index, { number: index + 1, cells }).size);
  });

  let mergedCells = 0;
  for (const { startRow, startCol, endRow } of sheet.merges ?? []) {
    const value = rows.get(startRow)?.cells[startCol] ?? "";
    for (let below = startRow + 1; below <= Math.min(endRow, sheet.rows.length); below++) {
      checkLimit("cells", ++mergedCells);
      const row = rows.get(below);
      if (row) row.merged = Object.assign(row.merged ?? {}, { [startCol]: value });
    }
  }
  return [...rows.values()];
}

function shownText({ cells }: Sheet, value: CellValue, place: string): string {
  if (typeof value === "string") return cleanCell(value);
  const { formula, style } = cells?.get(place) ?? {};
  // A formula that was never worked out must not pass for an empty cell, or its row would go unreported.
  if (value === null) return formula === undefined ? "" : "#VALUE!";
  return cleanCell(formatValue(value, style?.numFmt ?? (value instanceof Date ? "yyyy-mm-dd" : "General")));
}
