import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";

/** The parts of a session, and how long each usually lasts. Hosts ask for them by number, from 1. */
const USUAL_MINUTES = {
  "first-game": 5,
  swap: 5,
  "extra-turn": 5,
  challenge: 5,
  "full-game": 15,
  partners: 15,
};

export type PartName = keyof typeof USUAL_MINUTES;

const PART_NAMES = Object.keys(USUAL_MINUTES) as PartName[];

/** A part as the host asked for it, perhaps with its minutes fixed. */
export interface PartChoice {
  readonly name: PartName;
  readonly usualMinutes: number;
  readonly minutes?: number;
}

export interface Part {
  readonly name: PartName;
  readonly minutes: number;
}

export const MAX_MINUTES = 1440;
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
  const match = /^([1-6])(?::(.*))?$/.exec(word);
  if (!match) {
    throw refusal("card.problems.no-part", { part: quote(word) });
  }
  const [, number, minutes] = match;
  const name = PART_NAMES[Number(number) - 1];
  const part = { name, usualMinutes: USUAL_MINUTES[name] };
  if (minutes === undefined) return part;
  if (!/^\d+$/.test(minutes) || Number(minutes) < 1 || Number(minutes) > MAX_MINUTES) {
    throw refusal("card.problems.part-minutes", { most: MAX_MINUTES });
  }
  return { ...part, minutes: Number(minutes) };
}

export const totalMinutes = (parts: readonly { readonly minutes?: number }[]): number =>
  parts.reduce((sum, part) => sum + (part.minutes ?? 0), 0);

/**
 * Shares what the fixed parts leave of `minutes` among the others, in step with their usual lengths.
 * The earlier ones get the odd minutes. A saved board is found by its parts' minutes, so these must not change.
 */
export function schedule(choices: readonly PartChoice[], minutes?: number): Part[] {
  const fixed = totalMinutes(choices);
  const unfixed = choices.filter((choice) => choice.minutes === undefined);
  let open = unfixed.length;
  let usual = unfixed.reduce((sum, choice) => sum + choice.usualMinutes, 0);
  let left = minutes === undefined ? usual : minutes - fixed;
  if (open === 0 && left !== 0) {
    throw refusal("card.problems.minutes-differ", { minutes: fixed }, { option: "minutes" });
  }
  if (left < open) {
    throw refusal("card.problems.too-short", { minutes: fixed + open }, { option: "minutes" });
  }
  return choices.map(({ name, usualMinutes, minutes: own }) => {
    if (own !== undefined) return { name, minutes: own };
    open--;
    // Each later part needs a minute at least.
    const share = Math.min(Math.ceil((left * usualMinutes) / usual), left - open);
    usual -= usualMinutes;
    left -= share;
    return { name, minutes: share };
  });
}
