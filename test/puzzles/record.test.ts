// Puzzles as a class's file keeps them, and dealing that follows a pupil's past.
import { expect, test } from "vitest";
import { formatCode } from "../../src/game/code.ts";
import { parseGrid } from "../../src/game/notation.ts";
import { emptyPosition, replay } from "../../src/game/position.ts";
import { exampleOf, holds } from "../../src/puzzles/catalogue.ts";
import { dealSheet } from "../../src/puzzles/deal.ts";
import { TYPE_NAMES } from "../../src/puzzles/puzzle.ts";
import { canonicalOf, puzzleFrom, recordOf } from "../../src/puzzles/record.ts";

const SHEETS = Math.ceil(Number(process.env.PUZZLES ?? 1) / 300);

test.each(TYPE_NAMES)("a %s puzzle comes back whole from its record, with a legal game", (type) => {
  const grids = ["4x4", "9x2", "6x6", "12x12"].map(parseGrid).filter((grid) => holds(grid, type));
  for (const dots of [undefined, ...grids]) {
    for (let sheet = 0; sheet < SHEETS; sheet++) {
      for (const puzzle of dealSheet({ seed: [sheet], level: 1, types: [type], puzzles: 4, dots }).puzzles) {
        const record = JSON.parse(JSON.stringify(recordOf(puzzle)));
        const again = puzzleFrom(record);
        expect(again).toMatchObject({
          type,
          line: puzzle.line,
          answer: puzzle.answer,
          reason: puzzle.reason,
        });
        expect(replay(again.grid, again.moves)).toEqual(puzzle.position);
        expect(canonicalOf(record)).toBe(puzzle.canonical);
      }
    }
  }
});

test("a record is its type, its code and any dashed line", () => {
  const record = { type: "finishes-box", code: "33PV5-54", line: "a2-a3" };
  expect(puzzleFrom(record).answer).toEqual({ yes: true });
  expect(recordOf(puzzleFrom(record))).toEqual(record);
});

const { position } = exampleOf("safe-line");

test.each([
  ["another type's position", "fork", position],
  ["a turn that no game reaches", "safe-line", { ...position, toMove: 1 - position.toMove }],
  ["three players", "safe-line", { ...position, players: 3 }],
  ["too much to search", "winning-line", emptyPosition(parseGrid("6x6"))],
  ["no dashed line", "finishes-box", position],
])("a record with %s is refused", (_, type, edited) => {
  expect(() => puzzleFrom({ type, code: formatCode(edited) })).toThrow(/is not a puzzle of the kind/);
});

test.each([1, 2, 4])("a pupil who stays at level %i for 40 weeks never meets a position twice", (level) => {
  const avoid = new Set();
  for (let week = 1; week <= 40; week++) {
    // With one seed throughout, only the positions to avoid can make the weeks differ.
    const seed = [week > 3 ? week : 1];
    for (const { canonical } of dealSheet({ seed, level, puzzles: 6, avoid }).puzzles) avoid.add(canonical);
  }
  expect(avoid.size).toBe(240);
});

test("a chosen grid that has given all that it can is refused", () => {
  const options = { seed: [1], level: 3, types: ["open-chain"], puzzles: 3, dots: parseGrid("3x3") };
  const avoid = new Set(dealSheet(options).puzzles.map(({ canonical }) => canonical));
  expect(() => dealSheet({ ...options, avoid })).toThrow(/no new puzzles/);
});

test.each([
  [3, 6, ["box-run"], ["box-run", "count-chains", "count-chains", "open-chain", "open-chain", "open-chain"]],
  [6, 2, ["fork", "control"], ["control", "fork"]],
  [6, 1, ["fork", "control"], [expect.stringMatching(/fork|control/)]],
  [1, 2, ["count-score"], ["finishes-box", "count-score"]],
])("level %i with %i puzzles makes room for %j", (level, puzzles, wanted, types) => {
  for (const seed of [1, 2, 3])
    expect(dealSheet({ seed: [seed], level, puzzles, wanted }).puzzles.map(({ type }) => type)).toEqual(
      types,
    );
});
