// A teacher's own facts, from a table with a question and its answer on each row.

import { keyOf } from "../../basics/fold.ts";
import { problem, quote } from "../../problem/problem.ts";
import { located, refusal } from "../../problem/refusal.ts";
import { isMadeDate } from "../../tables/dates.ts";
import { checkLetters, encodingNotices } from "../../tables/letters.ts";
import { readTable, worksheetsMeant } from "../../tables/read.ts";
import { filledCells, type Row } from "../../tables/rows.ts";
import { splitText } from "../../tables/text.ts";
import type { PrintContext } from "../components/context.ts";
import { withGaps } from "../components/unprintable.ts";
import { openTable } from "../people.ts";
import type { Deck, Fact } from "./facts.ts";
import type { SheetOptions } from "./options.ts";

const QUESTION =
  /^(?:question|fact|problem|sum|calculation|calcul|frage|aufgabe|pregunta|operacion)(?:s|n|es)?$/;
const ANSWER =
  /^(?:answer|result|solution|value|reponse|resultat|antwort|ergebnis|losung|respuesta|resultado|solucion)(?:s|en|se|es)?$/;

const isHeading = (cell: string): boolean => QUESTION.test(keyOf(cell)) || ANSWER.test(keyOf(cell));

/** No box on any paper holds more. */
const MAX_CHARACTERS = 200;

interface Pair {
  readonly row: number;
  readonly text: string;
  readonly answer: string;
}

export async function ownDeck(
  context: PrintContext,
  file: string | Uint8Array,
  options: SheetOptions,
): Promise<Deck> {
  const { bytes, source } = await openTable(context.platform.read, file);
  try {
    const pairs = await readPairs(context, bytes, options);
    for (const pair of pairs) checkPair(context, pair);
    checkAgreed(pairs);
    const isWorded = !canBeAddedUp(pairs, options);
    const facts = pairs.map(({ text, answer }): Fact => {
      return {
        text: withGaps(context, text),
        answer: withGaps(context, answer),
        value: numberIn(answer) ?? 1,
      };
    });
    const [first, last] = [pairs[0], pairs[pairs.length - 1]].map(({ text }) => quote(text));
    context.notify(
      problem("sheet.problems.facts-taken", { count: pairs.length, first, last }, { option: "facts" }),
    );
    const identity = pairs.map(({ text, answer }) => [text, answer]);
    return { name: context.words.plain("sheet.arithmetic.own"), piles: [facts], identity, isWorded };
  } catch (error) {
    throw located(error, { option: "facts", place: source === undefined ? undefined : { file: source } });
  }
}

async function readPairs(
  { warn, notify }: PrintContext,
  bytes: Uint8Array,
  options: SheetOptions,
): Promise<Pair[]> {
  const split = (text: string): Row[] => splitText(text, { isHeading, isOneColumn });
  const { encoding = hasOnlySigns(bytes) ? "windows-1252" : undefined } = options;
  const table = await readTable(bytes, { encoding, split });
  const sheets = worksheetsMeant(table, options.sheetName).filter(({ rows }) => rows.length > 0);
  const { rows = [] } = sheets.find((sheet) => sheet.rows.some(isHeader)) ?? sheets[0] ?? {};
  const header = rows.find(isHeader) ?? (headsNumbers(rows) ? rows[0] : undefined);
  const above = header ? rows.slice(0, rows.indexOf(header)) : [];
  for (const { number: row } of above)
    warn(problem("sheet.problems.above-facts", { row }, { option: "facts" }));

  const body = rows.slice(header ? above.length + 1 : 0).filter((row) => !isHeader(row) && !isRule(row));
  if (body.length === 0) throw refusal("sheet.problems.no-facts", {});
  const pairs = body.map(pairReader(body, header));
  const texts = pairs.flatMap(({ text, answer }) => [text, answer]);
  // Signs such as × and ÷ stand beside letters in a question, where in a name they would be a misread letter.
  checkLetters(
    table,
    texts.map((text) => text.replace(/[×÷°²³¼½¾£€]/g, " ")),
  );
  for (const notice of encodingNotices(table, texts)) notify(notice);
  return pairs;
}

/** The bytes of × and ÷ in Windows-1252. With no words to go by, they would be taken for Russian letters. */
const hasOnlySigns = (bytes: Uint8Array): boolean =>
  bytes.every((byte) => byte < 128 || byte === 0xd7 || byte === 0xf7);

const isHeader = ({ cells }: Row): boolean =>
  [QUESTION, ANSWER].every((heading) => cells.some((cell) => heading.test(keyOf(cell))));

/** A line of dashes, as under the headings of a table in Markdown. */
const isRule = ({ cells }: Row): boolean => cells.every((cell) => /^(?:[-=:]{3,})?$/.test(cell));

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

/** The columns are those that are headed so, or else the two that are filled, after any that numbers the rows. */
function pairReader(body: readonly Row[], header?: Row): (row: Row) => Pair {
  const headed = [QUESTION, ANSWER].map(
    (heading) => header?.cells.findIndex((cell) => heading.test(keyOf(cell))) ?? -1,
  );
  const filled = [
    ...new Set(body.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : [])))),
  ];
  filled.sort((a, b) => a - b);
  const isNumbered =
    filled.length === 3 && body.every(({ cells }, at) => Number.parseInt(cells[filled[0]], 10) === at + 1);
  const columns = headed.includes(-1) ? filled.slice(Number(isNumbered)) : headed;
  const width = headed.includes(-1) ? (columns[1] ?? columns[0]) + 1 : (header?.cells.length ?? 0);

  return ({ number: row, cells }) => {
    if (cells.slice(width).some(Boolean)) throw refusal("sheet.problems.extra-cells", { row });
    const [text = "", answer = ""] = columns.map((column) => cells[column]?.replace(/^'(?=[-=+@\d])/, ""));
    // "3 + ? = 10" is a question alone, and its answer is not 10.
    const [, left, right] = (columns.length === 1 && /^([^?_□]+?) ?= ?([^=?_□]+)$/.exec(text)) || [];
    return left ? { row, text: left, answer: right } : { row, text, answer };
  };
}

function checkPair({ warn }: PrintContext, { row, text, answer }: Pair): void {
  if (text === "") throw refusal("sheet.problems.no-question", { row });
  const question = quote(text);
  // A spreadsheet's error, such as #NAME?, stands where it took a question for a formula.
  const broken = [text, answer].find((cell) => isMadeDate(cell) || /^#[A-Z/0]+[!?]$|^#N\/A$/.test(cell));
  if (broken) throw refusal("sheet.problems.changed-cell", { row, cell: quote(broken) });
  if (answer === "") throw refusal("sheet.problems.no-answer", { row, question });
  if (Math.max(text.length, answer.length) > MAX_CHARACTERS)
    throw refusal("sheet.problems.long-question", { question });
  const [worked, given] = [workOut(text), numberIn(answer)];
  if (worked !== undefined && given !== undefined && worked !== given)
    warn(problem("sheet.problems.wrong-answer", { row, question, answer, worked }, { option: "facts" }));
}

function checkAgreed(pairs: readonly Pair[]): void {
  const firsts = new Map(pairs.toReversed().map((pair) => [pair.text, pair]));
  for (const { row, text, answer } of pairs) {
    const first = firsts.get(text);
    if (first && first.answer !== answer)
      throw refusal("sheet.problems.two-answers", { question: quote(text), first: first.row, second: row });
  }
}

/** Answers that are mostly words score a point a box. One word among numbers is more likely a slip. */
function canBeAddedUp(pairs: readonly Pair[], { score }: SheetOptions): boolean {
  const worded = pairs.filter(({ answer }) => numberIn(answer) === undefined);
  if (worded.length === 0) return true;
  if (score === "boxes" || (score === undefined && worded.length > pairs.length / 2)) return false;
  throw refusal("sheet.problems.not-a-number", { row: worded[0].row, answer: quote(worded[0].answer) });
}

/** "1,000" and "1.000" are a thousand in one country and one in another, so they are not taken for numbers. */
function numberIn(answer: string): number | undefined {
  if (!/^[-−]?\d{1,9}(?:[.,]\d{1,4})?$/.test(answer) || /^\D?[1-9]\d{0,2}[.,]\d{3}$/.test(answer))
    return undefined;
  return Number(answer.replace(",", ".").replace("−", "-"));
}

/** The answer to two whole numbers with a sign between, if it is whole too. */
function workOut(question: string): number | undefined {
  const [, first, sign, second] = /^(\d{1,7}) ?([-−+x×*·÷]) ?(\d{1,7})(?: ?=)?$/.exec(question) ?? [];
  const [a, b] = [Number(first), Number(second)];
  const worked = sign === "+" ? a + b : sign === "÷" ? a / b : "-−".includes(sign) ? a - b : a * b;
  return Number.isInteger(worked) ? worked : undefined;
}
