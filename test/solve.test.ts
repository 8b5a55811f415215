import { expect, test } from "vitest";
import { refusal, succeed } from "./support/cli.ts";

const solve = (words) => JSON.parse(succeed(`solve --json ${words}`).stdout);

test("on 3 × 3 dots an outer line is worth 2, and an inner one 0", () => {
  const { moves, ...rest } = solve("--dots 3x3");
  expect(rest).toEqual({ dots: "3x3", code: expect.any(String), toMove: "X", score: [0, 0], value: 2 });
  expect(moves).toHaveLength(12);
  for (const { line, value } of moves) expect(value, line).toBe(line.includes("b2") ? 0 : 2);
});

test("a code opens the position that gave it, and more lines can follow", () => {
  const played = solve("--grid 3x3 B1-a1 a1-a2 a2-b2 b2-b1");
  expect(played).toMatchObject({ toMove: "O", score: [0, 1] });
  expect(solve(`--code ${played.code.toLowerCase()}`)).toEqual(played);
  expect(solve(`--code ${played.code} c1-c2`).toMove).toBe("X");
});

test("it draws the position, then says how best play ends", () => {
  const { stdout } = succeed("solve --dots 3x2 a1-b1 a1-a2 a2-b2 b1-b2");
  expect(stdout).toContain("    a   b   c\n 1  +---+   +\n    | O |\n 2  +---+   +\n");
  expect(stdout).toContain("O to move.\nBest: b1-c1 b2-c2 c1-c2\nWith best play: X 0, O 2; O wins.");
});

test("a finished game gives its result", () => {
  const lines = "--dots 2 a1-b1 a1-a2 a2-b2 b1-b2";
  expect(succeed(`solve ${lines}`).stdout).toContain("The game is over: X 0, O 1; O wins.");
  expect(solve(lines)).toMatchObject({ score: [0, 1], value: 0, moves: [] });
});

test.each([
  ["--dots 3 a1-b2", "a1-b2 is a diagonal"],
  ["--dots 3 a1-b1 b1-a1", "a1-b1 is drawn twice"],
  ["--dots 3 c1-d1", "d1 is off the grid"],
  ["--code 33PV5-55", '"33PV5-55" is mistyped'],
  ["--code 33PV5-54 --dots 4", "a code holds its own grid"],
])("solve %s is refused", (words, message) => {
  expect(refusal(`solve ${words}`)).toContain(message);
});

test("a position that is too large is not guessed at", () => {
  expect(refusal("solve --dots 30", { status: 1 })).toContain("too large to prove");
});
