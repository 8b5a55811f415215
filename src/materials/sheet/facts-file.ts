// Finds the questions and their answers in a table.

import { keyOf } from "../../basics/fold.ts";
import { phrase, problem } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { checkLetters, encodingNotices } from "../../tables/letters.ts";
import { readTable, worksheetsMeant } from "../../tables/read.ts";
import { filledCells, type Row } from "../../tables/rows.ts";
import { splitText } from "../../tables/text.ts";
import type { PrintContext } from "../components/context.ts";
import type { SheetOptions } from "./options.ts";

/** Either text may be empty. */
export interface Pair {
  readonly row: number;
  readonly text: string;
  readonly answer: string;
}

/** The question's and then the answer's, in English, French, German and Spanish. */
const HEADINGS = [
  /^(?:question|fact|problem|sum|calculation|calcul|frage|aufgabe|pregunta|operacion)(?:s|n|es)?$/,
  /^(?:answer|result|solution|value|reponse|resultat|antwort|ergebnis|losung|respuesta|resultado|solucion)(?:s|en|se|es)?$/,
];

const TOTAL = /^(?:totals?|sum|somme|summe|gesamt|suma):?$/i;

/** In a name, one of these beside a letter would be a misread letter. In a question it is a sign. */
const SIGNS = /[×÷°²³¼½¾£€]/g;

export async function readPairs(
  { warn, notify }: PrintContext,
  bytes: Uint8Array,
  options: Pick<SheetOptions, "encoding" | "sheetName">,
): Promise<Pair[]> {
  const { encoding = hasOnlySigns(bytes) ? "windows-1252" : undefined } = options;
  const split = (text: string): Row[] => splitText(text, { isHeading, isOneColumn });
  const table = await readTable(bytes, { encoding, split });
  const sheets = worksheetsMeant(table, options.sheetName).filter(({ rows }) => rows.length > 0);
  const { rows = [] } = sheets.find((sheet) => sheet.rows.some(isHeader)) ?? sheets[0] ?? {};

  function leaveOut({ number: row }: Row, why: "header" | "above-header" | "summary"): void {
    const reason = phrase(`roster.problems.reasons.${why}`, {});
    warn(problem("sheet.problems.left-out", { row, reason }, { option: "facts" }));
  }
  const header = rows.find(isHeader);
  const start = header ? rows.indexOf(header) : Number(headsNumbers(rows));
  for (const row of rows.slice(0, start)) leaveOut(row, header ? "above-header" : "header");
  const body = rows.slice(start).filter((row) => !isHeader(row) && !isRule(row));
  if (TOTAL.test(body.at(-1)?.cells.find(Boolean) ?? "")) leaveOut(body.pop() as Row, "summary");
  if (body.length === 0) throw refusal("sheet.problems.no-facts", {});

  const columns = header ? headedColumns(header) : filledColumns(body);
  const width = header ? header.cells.length : Math.max(...columns) + 1;
  const pairs = body.map((row) => pairIn(row, columns, width));
  const texts = pairs.flatMap(({ text, answer }) => [text, answer]);
  checkLetters(
    table,
    texts.map((text) => text.replace(SIGNS, " ")),
  );
  for (const notice of encodingNotices(table, texts)) notify(notice);
  return pairs;
}

/** The bytes of × and ÷ in Windows-1252. With no words to go by, they would be taken for Russian letters. */
const hasOnlySigns = (bytes: Uint8Array): boolean =>
  bytes.every((byte) => byte < 128 || byte === 0xd7 || byte === 0xf7);

const isHeading = (cell: string): boolean => HEADINGS.some((heading) => heading.test(keyOf(cell)));

const headedColumns = ({ cells }: Row): number[] =>
  HEADINGS.map((heading) => cells.findIndex((cell) => heading.test(keyOf(cell))));

const isHeader = (row: Row): boolean => !headedColumns(row).includes(-1);

/** In Markdown: the dashes under a table's headings, or a fence. */
const isRule = ({ cells }: Row): boolean => cells.every((cell) => /^(?:[-=:]{3,}|```\w*)?$/.test(cell));

/** A first row of words is a header, whatever it says, if every row below it ends with a number. */
function headsNumbers([first, ...others]: readonly Row[]): boolean {
  const endsWithNumber = (row: Row): boolean => numberIn(filledCells(row).at(-1) ?? "") !== undefined;
  return (
    others.length > 0 &&
    first.cells.length > 1 &&
    !/\d/.test(first.cells.join()) &&
    others.every(endsWithNumber)
  );
}

/** Lines such as "0,5 + 1 = 1,5" have commas, but are not parted by them. */
const isOneColumn = (lines: readonly string[], separator: string): boolean =>
  separator === "," && lines.every((line) => /= ?[^,\s]/.test(line) && !/[?_□]|,\D/.test(line));

/** The first two columns with anything in them, after one that only numbers the rows. */
function filledColumns(body: readonly Row[]): number[] {
  const filled = new Set(body.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  const [first, ...others] = [...filled].sort((a, b) => a - b);
  const numbersRows = body.every(({ cells }, at) => Number.parseInt(cells[first], 10) === at + 1);
  return others.length === 2 && numbersRows ? others : [first, ...others.slice(0, 1)];
}

function pairIn({ number: row, cells }: Row, columns: readonly number[], width: number): Pair {
  if (cells.slice(width).some(Boolean)) throw refusal("sheet.problems.extra-cells", { row });
  // An apostrophe is how a spreadsheet is told that a cell is text.
  const [text = "", answer = ""] = columns.map((column) => cells[column]?.replace(/^'(?=[-=+@\d])/, ""));
  // "7 × 8 = 56" is a question and its answer, but "3 + ? = 10" is a question alone.
  const [, left, right] = /^([^?_□]+?) ?= ?([^=?_□]+)$/.exec(text) ?? [];
  return left && columns.length === 1 ? { row, text: left, answer: right } : { row, text, answer };
}

/** "1,000" and "1.000" are a thousand in one country and one in another, so they are not taken for numbers. */
export function numberIn(text: string): number | undefined {
  const answer = text.replace(/(?<=\d) (?=\d{3}\b)/g, "");
  if (!/^[-−]?\d{1,9}(?:[.,]\d{1,4})?$/.test(answer) || /^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(answer))
    return undefined;
  return Number(answer.replace(",", ".").replace("−", "-"));
}
