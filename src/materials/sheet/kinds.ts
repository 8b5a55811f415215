// The kinds of fact that dotbox makes up. A printed seed deals from these lists, so their order must never change.

import type { KeysUnder, Wording } from "../../wording/wording.ts";
import { type Deck, type Fact, oneTo } from "./facts.ts";

export const KINDS = [
  "numbers",
  "sums",
  "differences",
  "times",
  "divisions",
  "missing",
  "fractions",
] as const;

export type Kind = (typeof KINDS)[number];

/** Those that draw on times tables. */
export const TABLE_KINDS: readonly Kind[] = ["times", "divisions", "missing"];

export const DEFAULT_UP_TO = 10;

export interface Choice {
  readonly kinds: readonly Kind[];
  readonly upTo: number;
  readonly tables?: readonly number[];
}

/** Halves, thirds, quarters, fifths and tenths, in their lowest terms. */
const FRACTIONS = [2, 3, 4, 5, 10].flatMap((below) =>
  oneTo(below - 1)
    .filter((above) => [2, 5].every((prime) => above % prime > 0 || below % prime > 0))
    .map((above) => [above, below]),
);

/** What stands for the number to find. A question mark would pass for a 7. */
const BLANK = "__";

type Write = (
  form: KeysUnder<"sheet.arithmetic.facts.">,
  terms: readonly (number | string)[],
  value: number,
) => Fact;

/** As teachers use the words, "up to 10" limits a sum's answer, but the numbers that are multiplied. */
function factsOf(kind: Kind, { kinds, upTo, tables }: Choice, write: Write): Fact[] {
  const addends = oneTo(upTo).flatMap((a) => oneTo(upTo - a).map((b) => [a, b]));
  const factors = (firsts: readonly number[]): number[][] =>
    firsts.flatMap((table) => oneTo(upTo).map((times) => [table, times]));
  // Nobody needs to practise dividing by 1.
  const divisors = factors(tables ?? oneTo(upTo).slice(1));

  switch (kind) {
    case "numbers":
      return oneTo(upTo).map((value) => ({ text: String(value), answer: String(value), value }));
    case "sums":
      return addends.map(([a, b]) => write("sum", [a, b], a + b));
    case "differences":
      return addends.map(([a, b]) => write("difference", [a + b, a], b));
    case "times":
      return factors(tables ?? oneTo(upTo)).map(([a, b]) => write("product", [a, b], a * b));
    case "divisions":
      return divisors.map(([a, b]) => write("quotient", [a * b, a], b));
    case "missing": {
      const isAdding =
        !tables && kinds.some(isAdditive) && !kinds.includes("times") && !kinds.includes("divisions");
      return (isAdding ? addends : divisors).map(([a, b]) => {
        const terms = (a + b) % 2 === 0 ? [a, BLANK] : [BLANK, a];
        return isAdding
          ? write("missing-term", [...terms, a + b], b)
          : write("missing-factor", [...terms, a * b], b);
      });
    }
    case "fractions":
      return FRACTIONS.flatMap(([above, below]) =>
        oneTo(upTo).map((part) => ({
          ...write("fraction", [above, below, below * part], above * part),
          hasFraction: true,
        })),
      );
  }
}

const isAdditive = (kind: Kind): boolean => kind === "sums" || kind === "differences";

export function deckOf(words: Wording, choice: Choice): Deck {
  const write: Write = (form, [a, b, c], value) => ({
    text: words.plain(`sheet.arithmetic.facts.${form}`, { a, b, c }),
    answer: String(value),
    value,
  });
  return {
    name: nameOf(words, choice),
    piles: choice.kinds.map((kind) => factsOf(kind, choice, write)),
    identity: choice,
  };
}

function nameOf(words: Wording, { kinds, upTo, tables }: Choice): string {
  const [kind] = kinds;
  const topic = kinds.length > 1 ? "mixed" : kind;
  if (!tables) return words.plain(`sheet.arithmetic.${topic}`, { most: upTo, product: upTo * upTo });
  const values = { count: tables.length, tables: formatRuns(tables) };
  if (topic === "times" || topic === "divisions")
    return words.plain(`sheet.arithmetic.chosen.${topic}`, values);
  return words.plain("sheet.arithmetic.chosen.with-tables", {
    ...values,
    name: words.plain(`sheet.arithmetic.${topic}`, { most: upTo }),
  });
}

/** "2–5, 10". */
function formatRuns(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, at) => [...new Set([first, lasts[at]])].join(lasts[at] > first + 1 ? "–" : ", "))
    .join(", ");
}
