import { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";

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
    throw new DotboxError(
      `a session cannot have ${words.length} parts.`,
      `name 1 to ${MAX_PARTS}, such as 1,2,3.`,
      { key: "card.problems.parts", values: { most: MAX_PARTS } },
    );
  }
  return words.map(parsePart);
}

function parsePart(word: string): PartChoice {
  const match = /^([1-4])(?::(.*))?$/.exec(word);
  if (!match) {
    throw new DotboxError(
      `there is no part ${quote(word)}.`,
      "the parts are 1 (a first game), 2 (swap the start), 3 (explain the extra turn) and 4 (challenge).",
      { key: "card.problems.parts", values: { most: MAX_PARTS } },
    );
  }
  const [, number, minutes] = match;
  const name = PART_NAMES[Number(number) - 1];
  if (minutes === undefined) return { name };
  if (!/^\d+$/.test(minutes) || Number(minutes) < 1 || Number(minutes) > MAX_MINUTES) {
    throw new DotboxError(
      `part ${number} cannot last ${quote(minutes)} minutes.`,
      `give whole minutes from 1 to ${MAX_MINUTES}, such as ${number}:5.`,
      { key: "card.problems.part-minutes", values: { most: MAX_MINUTES } },
    );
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
    throw new DotboxError(
      `the parts add up to ${fixed} minutes, but --minutes is ${minutes}.`,
      "leave out --minutes, or leave one part without minutes of its own.",
      { option: "minutes", key: "card.problems.minutes-differ", values: { minutes: fixed } },
    );
  }
  if (left < open) {
    throw new DotboxError(
      `--minutes ${minutes} is too short: these parts need ${fixed + open} minutes at least.`,
      `use --minutes ${fixed + open} or more, or choose fewer or shorter --parts.`,
      { option: "minutes", key: "card.problems.too-short", values: { minutes: fixed + open } },
    );
  }
  return choices.map(({ name, minutes: own }) => {
    if (own !== undefined) return { name, minutes: own };
    const share = Math.ceil(left / open--);
    left -= share;
    return { name, minutes: share };
  });
}
