import { expect, test } from "vitest";
import { type NumberedRound, pairRound, roundCount } from "../../src/records/event/round-robin.ts";

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
const COUNTS = range(199).map((i) => i + 2);

const schedule = (players: number): NumberedRound[] =>
  range(roundCount(players)).map((round) => pairRound(players, round));

function seatsEveryoneOnce(players: number, { tables, bye }: NumberedRound): boolean {
  const seated = [...tables.flat(), ...(bye === null ? [] : [bye])].sort((a, b) => a - b);
  return seated.length === players && seated.every((player, i) => player === i);
}

/** Each test lists the counts of players that break its rule. */
const breaking = (rule: (players: number, rounds: NumberedRound[]) => boolean): number[] =>
  COUNTS.filter((players) => !rule(players, schedule(players)));

test("every round has each player once, at a table or sitting out", () => {
  expect(breaking((players, rounds) => rounds.every((round) => seatsEveryoneOnce(players, round)))).toEqual(
    [],
  );
});

test("every pair meets exactly once", () => {
  const meetOnce = (players: number, rounds: NumberedRound[]): boolean => {
    const pairs = rounds.flatMap(({ tables }) =>
      tables.map(([a, b]) => Math.min(a, b) * players + Math.max(a, b)),
    );
    return pairs.length === (players * (players - 1)) / 2 && new Set(pairs).size === pairs.length;
  };
  expect(breaking(meetOnce)).toEqual([]);
});

test("an odd number of players sit out once each, and an even number never", () => {
  const shareByes = (players: number, rounds: NumberedRound[]): boolean => {
    const byes = rounds.flatMap(({ bye }) => bye ?? []);
    return byes.length === (players % 2) * players && new Set(byes).size === byes.length;
  };
  expect(breaking(shareByes)).toEqual([]);
});

test("after any round, a player has started at most one game more or fewer than not", () => {
  const shareStarts = (players: number, rounds: NumberedRound[]): boolean => {
    const lead = range(players).fill(0);
    return rounds.every(({ tables }) =>
      tables.every(([starter, other]) => ++lead[starter] <= 1 && --lead[other] >= -1),
    );
  };
  expect(breaking(shareStarts)).toEqual([]);
});

test("a late round of 100,000 players needs none of the earlier ones", () => {
  expect(seatsEveryoneOnce(100_000, pairRound(100_000, 99_998))).toBe(true);
});
