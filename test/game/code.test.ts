import { expect, test } from "vitest";
import { seeded } from "../../src/basics/random.ts";
import { formatCode, parseCode } from "../../src/game/code.ts";
import { allLines, lineCount } from "../../src/game/grid.ts";
import { parseGrid, parseLines } from "../../src/game/notation.ts";
import { type Position, replay } from "../../src/game/position.ts";

const ALPHABET = "23456789CDFHJKMNPRTVWXY";

function randomPosition(dots: string, seed: number): Position {
  const [grid, random] = [parseGrid(dots), seeded(dots, seed)];
  const moves = random.shuffle(allLines(grid)).slice(random.below(lineCount(grid) + 1));
  return replay(grid, moves, 2 + random.below(3));
}

// These are on paper somewhere. Never change one.
test.each([
  ["22222-N", "2x2", 2, ""],
  ["275XC-2K", "3x3", 2, "a1-b1 b1-b2"],
  ["3CRHJ-F", "3x2", 2, "a1-b1 a2-b2 a1-a2 b1-b2"],
  ["67P6K-2W", "2x3", 3, "a1-b1 a1-a2 b1-b2 a3-b3 a2-b2 a2-a3"],
  ["77DYD-NT769-99TTM-MKJ", "6x6", 4, "e5-f5 e6-f6 f5-f6 e5-e6 a1-b1"],
])("%s always opens as %s dots, %i players, %j", (code, dots, players, lines) => {
  const position = replay(parseGrid(dots), parseLines(parseGrid(dots), lines), players);
  expect(parseCode(code)).toEqual(position);
  expect(formatCode(position)).toBe(code);
});

test.each(["2x2", "3x3", "2x30", "30x2", "7x4", "30x30"])("positions on %s survive a round trip", (dots) => {
  for (let seed = 0; seed < 12; seed++) {
    const position = randomPosition(dots, seed);
    expect(parseCode(formatCode(position))).toEqual(position);
  }
});

test("the longest code is read: a full 30 × 30 grid of four players", () => {
  const grid = parseGrid("30x30");
  const position = replay(grid, seeded("full").shuffle(allLines(grid)), 4);
  expect(parseCode(formatCode(position))).toEqual(position);
});

test("letter case, spaces and dashes do not matter", () => {
  const position = randomPosition("6x6", 1);
  for (const gap of ["", " ", " – "]) {
    expect(parseCode(formatCode(position).toLowerCase().replaceAll("-", gap))).toEqual(position);
  }
});

test.each(["2x2", "4x4", "6x6", "9x8"])("on %s, any one wrong character or swap of two is caught", (dots) => {
  const code = [...formatCode(randomPosition(dots, 0)).replaceAll("-", "")];
  const slips = code.flatMap((right, i) => [
    ...[...ALPHABET].map((wrong) => code.with(i, wrong)),
    i > 0 ? code.with(i, code[i - 1]).with(i - 1, right) : code,
  ]);
  for (const slip of slips.map((characters) => characters.join(""))) {
    if (slip !== code.join("")) expect(() => parseCode(slip), slip).toThrow(/is mistyped/);
  }
});

/** With the one last character that passes the check. */
const checked = (text: string): string =>
  text + ALPHABET[(23 - [...text, "2"].reduce((sum, c) => (sum * 5 + ALPHABET.indexOf(c)) % 23, 1)) % 23];

test.each([
  ["", /too short/],
  ["2O34", /cannot hold "O"/],
  ["2".repeat(1001), /too long/],
  [checked("D2222"), /newer format/],
  [checked("222"), /does not describe a position/],
  [checked("2222222222"), /does not describe a position/],
])("a bad code is refused: %#", (code, fault) => {
  expect(() => parseCode(code)).toThrow(fault);
});
