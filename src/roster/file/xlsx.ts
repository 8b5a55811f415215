// Stages 1 and 2 for a workbook: bytes to rows of cells.

import { DotboxError } from "../../problem/error.ts";
import { HEADER_ROWS, SAMPLE_ROWS } from "../limits.ts";
import { checkLimit, refusal } from "../problems.ts";
import { cleanCell, parseColumn, type Row, type Worksheet } from "../rows.ts";
import { type Attributes, type Handlers, openZip, type Texts } from "./zipped-xml.ts";

/** How many cells the worksheets so far cover. */
type Spread = { cells: number };

/** Given the top of a worksheet, the columns to hold in the rest. */
type Chooser = (top: Row[]) => number[];

/** A row's first cells show whether it is a note or a header, so they are held in any column. */
const FIRST_CELLS = 3;

export function worksheets(bytes: Uint8Array, choose: Chooser): Worksheet[] {
  try {
    const parse = openZip(bytes);
    const links: Attributes[] = [];
    const sheets: Attributes[] = [];
    const strings: string[] = [];
    parse("_rels/workbook.xml.rels", { Relationship: (link) => links.push(link) });
    parse("workbook.xml", { sheet: (sheet) => sheets.push({ ...sheet, id: linkOf(sheet) }) });
    const shared = links.find(({ Type }) => Type.endsWith("/sharedStrings"));
    if (shared) parse(shared.Target, { si: (_, { t = "" }) => strings.push(t) });

    const parts = new Map(links.map((link) => [link.Id, link]));
    const spread = { cells: 0 };
    return sheets.flatMap(({ name, state = "visible", id }) => {
      const part = parts.get(id);
      if (!part?.Type.endsWith("/worksheet")) return [];
      const rows = new Map<number, Row>();
      parse(part.Target, rowReader(rows, strings, choose, spread));
      return { name: cleanCell(name), hidden: state !== "visible", rows: [...rows.values()] };
    });
  } catch (error) {
    throw error instanceof DotboxError ? error : refusal("damaged");
  }
}

/** A worksheet's `r:id`, whatever its prefix is. */
const linkOf = (sheet: Attributes): string =>
  Object.entries(sheet).find(([key]) => key.endsWith(":id"))?.[1] ?? "";

/** Fills `rows`, by number, as a worksheet is parsed. */
function rowReader(rows: Map<number, Row>, strings: string[], choose: Chooser, spread: Spread): Handlers {
  let wanted: number[] | undefined;
  let [number, column, filled, cells] = [0, -1, 0, [] as string[]];
  return {
    c({ r, t: type }, texts) {
      column = r ? placeOf(r).column : column + 1;
      const isHeld = !wanted || filled < FIRST_CELLS || wanted.includes(column);
      const cell = isHeld && formatCell(type, texts, strings);
      if (cell) [cells[column], filled] = [cell, filled + 1];
    },
    row({ r }) {
      number = Number(r) || number + 1;
      spread.cells += cells.length;
      checkLimit("cells", spread.cells);
      if (filled > 0) rows.set(number, { number, cells: Array.from(cells, (cell) => cell ?? "") });
      checkLimit("rows", rows.size);
      if (rows.size === HEADER_ROWS + SAMPLE_ROWS) wanted ??= choose([...rows.values()]);
      [column, filled, cells] = [-1, 0, []];
    },
    mergeCell({ ref }) {
      const [from, to = from] = ref.split(":").map(placeOf);
      const value = rows.get(from.row)?.cells[from.column] ?? "";
      for (let below = from.row + 1; below <= Math.min(to.row, number); below++) {
        checkLimit("cells", ++spread.cells);
        const row = rows.get(below);
        if (row) row.merged = Object.assign(row.merged ?? {}, { [from.column]: value });
      }
    },
  };
}

function placeOf(reference: string): { column: number; row: number } {
  const digits = reference.search(/\d/);
  return { column: parseColumn(reference.slice(0, digits)), row: Number(reference.slice(digits)) };
}

function formatCell(type = "n", { t, v, f }: Texts, strings: string[]): string {
  const value = t || v || "";
  // A formula that was never worked out must not pass for an empty cell, or its row would go unreported.
  if (value === "") return f !== undefined && type !== "str" ? "#VALUE!" : "";
  if (type === "b") return String(value === "1");
  if (type === "n") return String(Number(value));
  const text = type === "s" ? strings[Number(value)] : value;
  return cleanCell(text.replace(/_x([\dA-F]{4})_/gi, (_, hex) => String.fromCharCode(Number(`0x${hex}`))));
}
