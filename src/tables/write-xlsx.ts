import { type Cell, type ColumnDef, type WriteSheet, writeXlsx } from "hucre";
import { pack, unpack } from "./zip.ts";

interface SheetToWrite {
  readonly name: string;
  /** The first holds the headings. Text stays text, whatever it starts with. */
  readonly rows: readonly (readonly (string | number | null)[])[];
  /** Columns, from 0, that people will type in. They are formatted as text, so that 5/6 does not become a date. */
  readonly typedColumns?: readonly number[];
}

/** Without one, hucre takes the clock's. */
const NO_DATE = new Date(Date.UTC(2000, 0, 1));

/** In characters. */
const WIDTH = { least: 8, most: 40 };

/** The same rows give the same bytes, everywhere. */
export async function formatXlsx(sheets: readonly SheetToWrite[]): Promise<Uint8Array> {
  const properties = { creator: "dotbox", modified: NO_DATE };
  // hucre deflates with the platform's own zlib, whose bytes differ from one release to the next.
  return pack(unpack(await writeXlsx({ sheets: sheets.map(laidOut), properties })), 6);
}

/** The headings are bold and stay in view, and each column is as wide as what it holds. */
function laidOut({ name, rows, typedColumns = [] }: SheetToWrite): WriteSheet {
  const [headings] = rows;
  const columns = headings.map((_, column): ColumnDef => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? "").length), WIDTH.least);
    return {
      width: Math.min(longest + 2, WIDTH.most),
      numFmt: typedColumns.includes(column) ? "@" : undefined,
    };
  });
  const cells = new Map<string, Partial<Cell>>();
  for (const [row, values] of rows.entries()) {
    for (const [column, value] of values.entries()) {
      if (row === 0) cells.set(`0,${column}`, { value, style: { font: { bold: true } } });
      // hucre would write a plain "#N/A" as an error.
      else if (String(value).startsWith("#"))
        cells.set(`${row},${column}`, { richText: [{ text: String(value) }] });
    }
  }
  return {
    name,
    columns,
    rows: rows.map((row) => [...row]),
    cells,
    freezePane: { rows: 1 },
  };
}
