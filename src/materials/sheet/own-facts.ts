// A teacher's own facts: checked, so that the key can be trusted, and made into a deck.

import { problem, quote } from "../../problem/problem.ts";
import { located, refusal } from "../../problem/refusal.ts";
import { isMadeDate } from "../../tables/dates.ts";
import type { PrintContext } from "../components/context.ts";
import { openTable } from "../people.ts";
import type { Deck, Fact } from "./facts.ts";
import { numberIn, type Pair, readPairs } from "./facts-file.ts";
import type { SheetOptions } from "./options.ts";

/** No box on any paper holds more. */
const MAX_CHARACTERS = 200;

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
    const facts = pairs.map(({ text, answer }): Fact => ({ text, answer, value: numberIn(answer) ?? 1 }));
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

function checkPair({ theme }: PrintContext, { row, text, answer }: Pair): void {
  if (text === "") throw refusal("sheet.problems.no-question", { row });
  const question = quote(text);
  // A spreadsheet's error, such as #NAME?, stands where it took a question for a formula.
  const broken = [text, answer].find((cell) => isMadeDate(cell) || /^#[A-Z/0]+[!?]$|^#N\/A$/.test(cell));
  if (broken) throw refusal("sheet.problems.changed-cell", { row, cell: quote(broken) });
  if (answer === "") throw refusal("sheet.problems.no-answer", { row, question });
  if (Math.max(text.length, answer.length) > MAX_CHARACTERS)
    throw refusal("sheet.problems.long-question", { question });
  const [letter] = theme.metrics.missingFrom(`${text} ${answer}`);
  if (letter)
    throw refusal("text.problems.no-font", { letter: quote(letter), text: question }, { option: "font" });
  const [worked, given] = [workOut(text), numberIn(answer)];
  if (worked !== undefined && given !== undefined && worked !== given)
    throw refusal("sheet.problems.wrong-answer", { row, question, answer, worked });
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

/** A colon or a slash divides only between spaces. Without them it may be a time, a ratio or a date. */
const OPERATIONS: readonly [sign: RegExp, apply: (a: number, b: number) => number][] = [
  [/^ ?\+ ?$/, (a, b) => a + b],
  [/^ ?[-−–] ?$/, (a, b) => a - b],
  [/^ ?[x×*·] ?$/i, (a, b) => a * b],
  [/^(?: ?÷ ?| [:/] )$/, (a, b) => a / b],
];

/** The answer to two whole numbers with a sign between, if it is whole too. */
function workOut(question: string): number | undefined {
  const [, first, between = "", second] = /^(\d{1,7})(\D+)(\d{1,7})(?: ?= ?[?_□]*)?$/.exec(question) ?? [];
  const [, apply] = OPERATIONS.find(([sign]) => sign.test(between)) ?? [];
  const worked = apply?.(Number(first), Number(second));
  return Number.isInteger(worked) ? worked : undefined;
}
