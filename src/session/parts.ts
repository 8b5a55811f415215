import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

/** The parts of a session. Hosts ask for them by number, from 1. */
const PART_NAMES = ["first-game", "swap", "extra-turn", "challenge"] as const;

export type PartName = (typeof PART_NAMES)[number];

/** A part as the host asked for it, perhaps with its minutes fixed. */
export interface PartChoice {
  readonly name: PartName;
  readonly minutes?: number;
}

export type Part = Required<PartChoice>;

export const MAX_MINUTES = 1440;
const DEFAULT_MINUTES = 5;
const MAX_PARTS = 40;

/** Reads "1,2,2,3" or "1:3,3". */
export function parseParts(text: string): PartChoice[] {
  const words = text.replace(/\s*:\s*/g, ":").match(/[^\s,]+/g) ?? [];
  if (words.length === 0 || words.length > MAX_PARTS) {
    throw refusal("card.problems.parts", { count: words.length, most: MAX_PARTS });
  }
  return words.map(parsePart);
}

function parsePart(word: string): PartChoice {
  const match = /^([1-4])(?::(.*))?$/.exec(word);
  if (!match) {
    throw refusal("card.problems.no-part", { part: quote(word) });
  }
  const [, number, minutes] = match;
  const name = PART_NAMES[Number(number) - 1];
  if (minutes === undefined) return { name };
  if (!/^\d+$/.test(minutes) || Number(minutes) < 1 || Number(minutes) > MAX_MINUTES) {
    throw refusal("card.problems.part-minutes", { most: MAX_MINUTES });
  }
  return { name, minutes: Number(minutes) };
}

export const totalMinutes = (parts: readonly PartChoice[]): number =>
  parts.reduce((sum, part) => sum + (part.minutes ?? 0), 0);

/** Shares what the fixed parts leave of `minutes` among the others. The earlier ones get the odd minutes. */
export function schedule(choices: readonly PartChoice[], minutes?: number): Part[] {
  const fixed = totalMinutes(choices);
  let open = choices.filter((choice) => choice.minutes === undefined).length;
  let left = minutes === undefined ? open * DEFAULT_MINUTES : minutes - fixed;
  if (open === 0 && left !== 0) {
    throw refusal("card.problems.minutes-differ", { minutes: fixed }, { option: "minutes" });
  }
  if (left < open) {
    throw refusal("card.problems.too-short", { minutes: fixed + open }, { option: "minutes" });
  }
  return choices.map(({ name, minutes: own }) => {
    if (own !== undefined) return { name, minutes: own };
    const share = Math.ceil(left / open--);
    left -= share;
    return { name, minutes: share };
  });
}
