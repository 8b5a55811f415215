// PUZZLES=10000 makes this the long run.
import { expect, test } from "vitest";
import { parseCode } from "../../src/game/code.ts";
import { parseGrid, parseLines } from "../../src/game/notation.ts";
import { replay } from "../../src/game/position.ts";
import { exampleOf, holds, TYPES } from "../../src/puzzles/catalogue.ts";
import { dealSheet } from "../../src/puzzles/deal.ts";
import { type Puzzle, puzzleToJson, TYPE_NAMES } from "../../src/puzzles/puzzle.ts";
import { Board } from "./board.ts";
import { type Key, workOut } from "./checker.ts";
import { printedStories } from "./printed.ts";
import { checkStories } from "./stories.ts";

const PUZZLES = Number(process.env.PUZZLES ?? 180);
const SHEETS_A_TYPE = Math.ceil(PUZZLES / TYPE_NAMES.length / 3);
const CHOSEN_GRIDS = ["4x4", "2x9", "3x5", "6x6", "8x3", "4x3", "9x7", "12x12"].map(parseGrid);

/** With lines and boxes in one order, since the checker finds them in its own. */
const tidy = ({ answer, reason, groups }: Key) => ({
  answer: answer.lines ? { lines: answer.lines.toSorted() } : answer,
  reason,
  groups: groups?.map((boxes) => boxes.toSorted().join()).sort(),
});

function expectRightKey(puzzle: Puzzle): void {
  const json = puzzleToJson(puzzle);
  const printed = { answer: json.answer, reason: puzzle.reason, groups: puzzle.groups } as Key;
  const game = `${json.type} on ${json.dots}: ${json.moves.join(" ")}`;
  const board = new Board(json.dots, json.moves);
  expect(tidy(printed), game).toEqual(tidy(workOut(json, board)));
  const grid = parseGrid(json.dots);
  expect(parseCode(json.code), game).toEqual(replay(grid, parseLines(grid, json.moves.join(" "))));

  const stories = printedStories(puzzle);
  expect(stories.length > 0, game).toBe(TYPES[json.type].level >= 4);
  if (stories.length > 0)
    expect(() => checkStories(board, json.type, printed.answer.lines ?? [], stories), game).not.toThrow();
}

test.each(TYPE_NAMES)("the checker finds the same key for each %s puzzle", { timeout: 0 }, (type) => {
  const grids = CHOSEN_GRIDS.filter((grid) => holds(grid, type));
  for (let sheet = 0; sheet < SHEETS_A_TYPE; sheet++) {
    // One sheet in three has a grid of the teacher's choosing.
    const dots = sheet % 3 === 2 ? grids[Math.floor(sheet / 3) % grids.length] : undefined;
    const { puzzles } = dealSheet({ seed: ["keys", sheet], level: 1, types: [type], puzzles: 3, dots });
    expect(puzzles).toHaveLength(3);
    puzzles.forEach(expectRightKey);
  }
});

test.each(TYPE_NAMES)("the worked example of %s is fair, and its key is right", (type) => {
  expectRightKey(exampleOf(type));
});

test.each([
  ["count-score", "3x2", "a1-b1 a1-b1", /not legal/],
  ["two-boxes", "3x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2", /tempts/],
  ["safe-line", "3x2", "a1-b1 a2-b2 a1-a2", /on offer/],
  ["count-chains", "3x3", "a1-b1 b1-c1 a3-b3 b3-c3 a1-a2 a2-a3 c1-c2 c2-c3", /loop/],
  [
    "open-chain",
    "4x3",
    "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 c3-d3",
    /two chains are the shortest/,
  ],
  ["winning-line", "3x3", "", /too many lines win/],
  ["leave-four", "3x2", "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2", /last four/],
  ["chain-or-loop", "4x2", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2", /one loop/],
  ["control", "4x2", "a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2", /no safe line/],
  ["fork", "3x2", "a1-b1", /safe line is left/],
  ["losing-line", "3x3", "", /draws/],
])("the checker refuses an unfair %s puzzle", (type, dots, moves, fault) => {
  expect(() => workOut({ type, dots, moves: moves.match(/\S+/g) ?? [] })).toThrow(fault);
});

test.each([
  ["a wrong sum", ([story]) => story.sentences.splice(-1, 1, "O ends with 1 + 3 = 5."), /deep-equal/],
  [
    "a loop that is called a chain",
    ([story]) => story.sentences.splice(0, 1, "O gives X the chain of 4."),
    /deep-equal/,
  ],
  ["a wrong length on the picture", ([story]) => story.picture.labels[0].splice(1, 1, "5"), /deep-equal/],
  ["play that is not best", ([story]) => Object.assign(story.turns[0], { back: 4 }), /best play/],
  ["a wrong moral", ([, story]) => story.sentences.splice(-1, 1, "That is 3 fewer for O."), /deep-equal/],
  ["the wrong heading", ([, story]) => Object.assign(story, { heading: "Why not the loop?" }), /is not "Why/],
  ["no tempting move", (stories) => stories.pop(), /not told/],
])("the checker refuses a story with %s", (_, spoil, fault) => {
  const puzzle = exampleOf("chain-or-loop");
  const { dots, moves, answer } = puzzleToJson(puzzle);
  const stories = printedStories(puzzle);
  spoil(stories);
  expect(() => checkStories(new Board(dots, moves), puzzle.type, answer.lines, stories)).toThrow(fault);
});
