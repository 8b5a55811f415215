// From a text to rows: its cells are parted by a separator, or lined up with spaces, or each line is one cell.

import Papa from "papaparse";
import { refusal } from "../problem/refusal.ts";
import { checkLimit } from "./limits.ts";
import { cleanCell, type Row } from "./rows.ts";

/** What a caller knows of its own tables. */
interface Clues {
  isHeading(cell: string): boolean;
  /** Whether the separator is part of the cells in these lines, as a comma is in a list of "Alder, Ada". */
  isOneColumn(lines: readonly string[], separator: string): boolean;
}

const NO_CLUES: Clues = { isHeading: () => false, isOneColumn: () => false };

/** The likelier first: a file with tabs or semicolons may well have commas inside its cells. */
const SEPARATORS = ["\t", ";", "|", ","];

/** No text has it, so each line is one cell. */
export const NO_SEPARATOR = Papa.UNIT_SEP;

/** Excel's way for a file to name its separator. */
const DECLARATION = /^"?sep=([^"\n])"?[,;\t]*(?=\n)/i;

/** The first lines with anything on them, which show how a text is laid out. */
export const topLines = (text: string): string[] =>
  text
    .trimStart()
    .slice(0, 65_536)
    .split("\n")
    .filter((line) => line.trim())
    .slice(0, 100);

export function splitText(text: string, clues = NO_CLUES): Row[] {
  const lines = topLines(text);
  const [declaration = "", separator = separatorOf(lines, clues)] = DECLARATION.exec(text) ?? [];
  if (separator) return splitBy(separator, text.slice(declaration.length));
  const model = linedUpModel(lines, clues);
  return model ? splitBy("\t", withTabs(text, model)) : splitBy(NO_SEPARATOR, text);
}

export function splitBy(delimiter: string, text: string): Row[] {
  const rows: Row[] = [];
  let number = 0;
  Papa.parse(withStrictQuotes(text, delimiter), {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      number++;
      // A stray quotation mark would swallow the rows up to the next one.
      if (errors.length > 0) throw refusal("tables.problems.open-quote", { row: number });
      checkLimit("columns", data.length);
      const cells = data.map(cleanCell);
      if (cells.some(Boolean)) checkLimit("rows", rows.push({ number, cells }));
    },
  });
  return rows;
}

/**
 * In CSV, a cell is quoted only if the mark is its very first character. But people type a space before a quoted
 * cell, and start a bare one with a mark, as in `"Bud" Alder`. So the first loses its space, and the second gets one.
 */
function withStrictQuotes(text: string, delimiter: string): string {
  const ends = `\\n\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const opening = new RegExp(`(^|[${ends}]) *(?="([^"${ends}]*" *[^" ${ends}])?)`, "g");
  return text.replace(opening, (_, before: string, bareCell?: string) => before + (bareCell ? " " : ""));
}

/** The separator that brings out the most headings, or else the one that parts the most lines. */
function separatorOf(lines: readonly string[], { isHeading, isOneColumn }: Clues): string | undefined {
  const unquoted = lines.map((line) => line.replace(/"[^"]*"/g, (cell) => cell.replace(/[\t;|,]/g, " ")));
  const trials = SEPARATORS.map((separator) => {
    const parted = unquoted.map((line) => line.split(separator)).filter((cells) => cells.length > 1);
    const counts = parted.map((cells) => cells.map(cleanCell).filter(isHeading).length);
    return { separator, lines: parted.length, headings: Math.max(0, ...counts) };
  });
  const [best] = trials.sort((a, b) => b.headings - a.headings || b.lines - a.lines);
  const partsNothing = best.lines === 0 || (best.headings === 0 && isOneColumn(unquoted, best.separator));
  return partsNothing ? undefined : best.separator;
}

/** The runs of words in a line, between wider spaces. */
const piecesOf = (line: string): RegExpExecArray[] => [...line.matchAll(/\S+(?: \S+){0,50}/g)];

/** Two spaces may be a slip of the thumb, unless a figure or an address follows them. */
const COLUMN_GAP = /\S(?: {2,}(?:\d|[^\s@]+@)| {3,}\S)/;

/** In a table lined up with spaces, the line that shows where the columns start. */
function linedUpModel(lines: readonly string[], { isHeading }: Clues): string | undefined {
  const header = lines.find((line) => {
    const cells = piecesOf(line).map(([piece]) => piece);
    return cells.length > 1 && (isHeading(line) ? cells.every(isHeading) : cells.some(isHeading));
  });
  const spaced = lines.filter((line) => COLUMN_GAP.test(line));
  return header ?? (spaced.length > lines.length / 2 ? spaced[0] : undefined);
}

/** A line with a piece for every column need not line up. In any other, a piece is in the column that it is under. */
function withTabs(text: string, model: string): string {
  const starts = piecesOf(model).map(({ index }) => index);
  const columnAt = (index: number): number => starts.findLastIndex((start) => start <= index + 2);
  return text.replace(/.+/g, (line) => {
    const pieces = piecesOf(line);
    const cells = starts.map(() => "");
    for (const [place, { 0: piece, index }] of pieces.entries())
      cells[pieces.length === starts.length ? place : Math.max(0, columnAt(index))] += ` ${piece}`;
    return cells.join("\t");
  });
}
