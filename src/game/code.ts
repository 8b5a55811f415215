// Position codes, as docs/position-codes.md defines them. They are printed, so this format never changes.

import { phrase, quote } from "../problem/problem.ts";
import { type Refusal, refusal } from "../problem/refusal.ts";
import { allLines, MAX_DOTS, MIN_DOTS } from "./grid.ts";
import { type Position, replay } from "./position.ts";

/** It has no look-alikes, and no vowels to spell words with. The check needs its length to be a prime number. */
const ALPHABET = "23456789CDFHJKMNPRTVWXY";
const BASE = BigInt(ALPHABET.length);
const SIZES = MAX_DOTS - MIN_DOTS + 1;
const LONGEST_CODE = 1000;
/** A bigint is slow, so this many values are first joined in a plain number. */
const BATCH = 16;

/** What the first character says. Its other values are kept for later formats. */
const TURNS = [2, 3, 4].flatMap((players) =>
  Array.from({ length: players }, (_, toMove) => ({ players, toMove })),
);

export function formatCode({ grid, players, drawn, owners, toMove }: Position): string {
  let number = 0n;
  let range = 1n;
  function put(values: readonly (boolean | number)[], choices: number): void {
    for (let start = 0; start < values.length; start += BATCH) {
      let part = 0;
      let place = 1;
      for (let i = start; i < Math.min(start + BATCH, values.length); i++) {
        part += Number(values[i]) * place;
        place *= choices;
      }
      number += BigInt(part) * range;
      range *= BigInt(place);
    }
  }
  const won = owners.filter((owner) => owner !== null);
  put([grid.columns - MIN_DOTS, grid.rows - MIN_DOTS], SIZES);
  put(drawn, 2);
  put(won, players);

  const digits = [TURNS.findIndex((turn) => turn.players === players && turn.toMove === toMove)];
  for (let place = 1n; place < range; place *= BASE) digits.push(Number((number / place) % BASE));
  digits.push((ALPHABET.length - checksum([...digits, 0])) % ALPHABET.length);
  return digits.reduce((code, digit, i) => code + (i > 0 && i % 5 === 0 ? "-" : "") + ALPHABET[digit], "");
}

/** Reads a code in either letter case, with or without hyphens and spaces. */
export function parseCode(text: string): Position {
  const code = quote(text);
  const badCode = (fault: "too-short" | "too-long" | "mistyped" | "no-position"): Refusal =>
    refusal("game.problems.bad-code", { code, fault: phrase(`game.problems.code-${fault}`, {}) });
  const characters = [...text.replace(/[\s\p{Pd}]/gu, "")];
  const digits = characters.map((character) => [...ALPHABET].indexOf(character.toUpperCase()));
  if (digits.includes(-1)) {
    const character = quote(characters[digits.indexOf(-1)]);
    throw refusal("game.problems.code-character", { code, character, alphabet: ALPHABET });
  }
  if (digits.length < 3) throw badCode("too-short");
  if (digits.length > LONGEST_CODE) throw badCode("too-long");
  if (checksum(digits) !== 0) throw badCode("mistyped");
  if (digits[0] >= TURNS.length) {
    throw refusal("game.problems.newer-code", { code });
  }

  const position = unpack(digits);
  // A position has one spelling, so this catches a wrong length and anything left over.
  if (formatCode(position).replaceAll("-", "") !== characters.join("").toUpperCase()) {
    throw badCode("no-position");
  }
  return position;
}

/** Whether a code, as `formatCode` spells it, passes its check. This is far quicker than reading it. */
export function hasGoodCheck(code: string): boolean {
  const digits = Array.from(code.replaceAll("-", ""), (character) => ALPHABET.indexOf(character));
  return !digits.includes(-1) && checksum(digits) === 0;
}

function unpack(digits: readonly number[]): Position {
  const { players, toMove } = TURNS[digits[0]];
  let number = digits.slice(1, -1).reduceRight((sum, digit) => sum * BASE + BigInt(digit), 0n);
  const take = (choices: number): number => {
    const value = Number(number % BigInt(choices));
    number /= BigInt(choices);
    return value;
  };
  const grid = { columns: take(SIZES) + MIN_DOTS, rows: take(SIZES) + MIN_DOTS };
  const lines = allLines(grid).filter(() => take(2) === 1);
  const position = replay(grid, lines, players);
  const owners = position.owners.map((owner) => (owner === null ? null : take(players)));
  return { ...position, owners, toMove };
}

/** A weighted sum. No weight is zero and neighbouring weights differ, so one wrong character or one swap changes it. */
const checksum = (digits: readonly number[]): number =>
  digits.reduce((sum, digit) => (sum * 5 + digit) % ALPHABET.length, 1);
