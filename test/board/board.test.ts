import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { make } from "../../dist/node/index.js";
import { seeded } from "../../src/basics/random.ts";
import { allLines } from "../../src/game/grid.ts";
import { parseGrid, parseLine, parseLines } from "../../src/game/notation.ts";
import { emptyPosition, isOver, play, scoreOf } from "../../src/game/position.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { loadWording } from "../../src/templates/load.ts";
import { lineTowards } from "../../src/web/board/arrows.ts";
import { headline, marksOf, remarks } from "../../src/web/board/commentary.ts";
import { advise, doubleCross } from "../../src/web/board/computer/advice.ts";
import {
  chooseOpponent,
  draw,
  newBoard,
  newMatch,
  openCode,
  questionOf,
  startOver,
  swapStart,
  undo,
} from "../../src/web/board/state/match.ts";
import * as pacing from "../../src/web/board/state/pace.ts";
import { boardFor, newState, swapByHand } from "../../src/web/board/state/state.ts";
import { inProject, succeed } from "../support/cli.ts";
import { setupOf } from "./device.ts";

/** On 5 × 3 dots: two chains of four, of which the first has two boxes left to take. */
const LAST_TWO = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2 b1-b2 c1-c2";

const words = loadWording(nodePlatform(), "en");

function matchAfter(dots, lines, players = 2) {
  const grid = parseGrid(dots);
  return parseLines(grid, lines).reduce(draw, newMatch(grid, players));
}

const said = (match) =>
  remarks(words, match)
    .map((sentence) => sentence.map((span) => span.text).join(""))
    .join(" ");

describe("the file", () => {
  test("is under 300 kB, forbids requests, and may be written again", () => {
    const { cwd, path } = succeed("board");
    const html = readFileSync(path("board.html"));
    expect(html.length).toBeLessThan(300_000);
    expect(String(html)).toContain(`<meta http-equiv="Content-Security-Policy" content="default-src 'none';`);
    succeed("board --dots 4", { cwd });
  });

  test("carries the very file that the card is", async () => {
    const [{ card }, { files }] = await Promise.all([setupOf(), make("card", {})]);
    expect(Buffer.from(card.split(",")[1], "base64").equals(files[0].bytes)).toBe(true);
  });

  test("in a kit, points to the printed grids, and is the same for any number of tables", () => {
    const inKit = (flags) => readFileSync(succeed(`kit --dots 4 ${flags}`).path("kit/board.html"), "utf8");
    const page = inKit("--tables 2");
    expect(page).toContain("Use the printed grids");
    expect(page === inKit("")).toBe(true);
  });

  test("has none of the CSS that came after Firefox 115", () => {
    const newer =
      /:has\(|&|@property|@scope|@starting-style|text-wrap|light-dark\(|field-sizing|anchor|\dr?lh\b|\bround\(/;
    expect(readFileSync(inProject("dist/web/board.css"), "utf8").replace(/url\(.*?\)/g, "")).not.toMatch(
      newer,
    );
  });
});

describe("the computer", () => {
  function winnerOf(dots, strengths, seed) {
    const random = seeded(seed);
    let position = emptyPosition(parseGrid(dots));
    while (!isOver(position))
      position = play(position, advise({ position, strength: strengths[position.toMove] }, random).line);
    const [x, o] = scoreOf(position);
    return x === o ? undefined : strengths[x > o ? 0 : 1];
  }

  test.each([
    ["medium", "easy", "6x6"],
    ["strong", "medium", "4x4"],
  ])("at %s beats %s on %s dots, whoever starts", (better, worse, dots) => {
    const winners = Array.from({ length: 6 }, (_, game) =>
      winnerOf(dots, game % 2 ? [better, worse] : [worse, better], game),
    );
    expect(new Set(winners)).toEqual(new Set([better]));
  });

  test.each([
    ["a long chain is left", "", "e1-e2"],
    ["nothing else is left", "a2-a3 b2-b3 c2-c3 d2-d3 e2-e3", undefined],
  ])("by rule of thumb, with two boxes on offer when %s", (_, more, expected) => {
    const { position } = matchAfter("5x3", `${LAST_TWO} ${more}`).game;
    expect(doubleCross(position)).toBe(expected && parseLine(position.grid, expected));
  });

  test("leaves a puzzle to the person, whoever is to move in it", () => {
    const opened = openCode({ ...matchAfter("3", ""), computer: "easy" }, "3CRHJ-F");
    expect(questionOf(opened)).toBeUndefined();
    expect(headline(words, opened)).toBe("Player 1 (O) to move.");
  });

  test("leaves a puzzle to the person when it is chosen after the code", () => {
    const opened = openCode(matchAfter("3", ""), "3CRHJ-F");
    const joined = chooseOpponent(opened, "easy");
    expect([headline(words, joined), joined.game]).toEqual(["Player 1 (O) to move.", opened.game]);
    expect(chooseOpponent(joined, undefined)).toEqual(opened);
  });

  test("keeps its first line, since undoing it would only have it drawn again", () => {
    expect(undo({ ...matchAfter("3", "a1-b1"), computer: "easy", firstSeat: 1 })).toBeUndefined();
  });
});

test.each([
  [
    "3x2",
    "a1-b1 b1-c1 a2-b2 b2-c2 a1-a2 c1-c2",
    /^b1-b2 is a best line\. It finishes two boxes at once\. .*\(X\) wins 2–0/,
  ],
  [
    "3x2",
    "a1-b1 b1-c1 a2-b2 b2-c2",
    /^b1-b2 is a best line\. No line is safe, and this one hands over 2 boxes/,
  ],
  ["5x3", LAST_TWO, /^e1-e2 .* keep control\. .*\(O\) wins 6–2/],
  ["3x3", "a2-b2", /With best play, it is a draw, 2–2/],
  ["3x3", "b1-c1 a2-b2 a3-b3 b3-c3 c1-c2", /^b2-c2 .* It hands over a box, but every safe line costs more/],
])("the hint on %s dots after %s", (dots, lines, expected) => {
  const match = matchAfter(dots, lines);
  const hint = advise({ position: match.game.position, strength: "strong" }, seeded(1));
  expect(said({ ...match, hint })).toMatch(expected);
});

test("three players can tie", () => {
  const match = matchAfter(
    "3x3",
    "a1-b1 b2-c2 a1-a2 a2-a3 c1-c2 a3-b3 b3-c3 a2-b2 b1-b2 b1-c1 c2-c3 b2-b3",
    3,
  );
  expect(headline(words, match)).toBe("Player 1 (X) and Player 3 (S) tie, 2–2–0.");
});

test.each(["2x2", "2x5", "5x2", "4x3"])("the arrow keys reach every line of %s dots", (dots) => {
  const grid = parseGrid(dots);
  const reached = new Set([0]);
  for (const line of reached)
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"])
      reached.add(lineTowards(grid, line, key));
  expect(reached).toEqual(new Set(allLines(grid)));
});

const PARTS = [
  { name: "first-game", minutes: 5 },
  { name: "swap", minutes: 5 },
  { name: "challenge", minutes: 5 },
];

const fresh = newState({ grid: parseGrid("3"), players: 2, session: { parts: PARTS } });

const through = (start, ...changes) => changes.reduce((value, change) => change(value), start);

describe("one tap never destroys work", () => {
  const playing = { ...matchAfter("3", "a1-b1 b1-b2"), names: ["Ana", "Ben", "", ""] };
  const atSwap = { ...fresh, match: playing, pace: pacing.goTo(fresh.pace, 1) };
  const setUp = (state) => ({ ...state, ...boardFor(state, PARTS[1]) });

  test.each([
    ["New board", newBoard],
    ["Swap the start", swapStart],
    ["Grid", (match) => newBoard(match, parseGrid("5"))],
    ["a code", (match) => openCode(match, "3CRHJ-F")],
    ["Set up the board", () => setUp(atSwap).match],
    ["Start afresh", (match) => startOver(match, parseGrid("3"), 2)],
    ["many such taps", (match) => through(match, ...Array(25).fill(swapStart))],
  ])("Undo brings the game back after %s", (_, clear) =>
    expect({ ...undo(clear(playing)), clearedNames: playing.clearedNames }).toEqual(playing),
  );

  test("setting up a swap twice swaps once, until the part is repeated", () => {
    const twice = through(atSwap, setUp, setUp);
    expect(headline(words, twice.match)).toBe("Ben (X) starts.");
    expect(headline(words, setUp({ ...twice, pace: pacing.repeat(twice.pace) }).match)).toBe(
      "Ana (X) starts.",
    );
  });

  test.each([0, 1])("a swap by hand in part %i is the swap that part 2 calls for", (step) => {
    const swap = (state) => ({ ...state, ...swapByHand(state, { session: { parts: PARTS } }) });
    const toPart = (index) => (state) => ({ ...state, pace: pacing.goTo(state.pace, index) });
    const { match } = through(atSwap, toPart(step), swap, toPart(1), setUp);
    expect(headline(words, match)).toBe("Ben (X) starts.");
  });

  test("the computer neither takes over a game between people, nor leaves its own to one", () => {
    const joined = chooseOpponent(playing, "easy");
    expect([headline(words, joined), undo(joined)]).toEqual(["Ana (X) starts.", playing]);
    const against = draw(joined, 0);
    expect(chooseOpponent(against, "strong").game).toBe(against.game);
    expect(undo(chooseOpponent(against, undefined))).toEqual(against);
  });

  test("a code does not hand the next start to the computer", () => {
    const match = newBoard(openCode({ ...fresh.match, computer: "easy" }, "34YTK-FMH6D-N4Y"));
    expect(headline(words, match)).toBe("Player 1 (X) starts.");
  });

  test("a part's timer waits while the host is elsewhere, and goes on when they are back", () => {
    const at = (seconds) => (pace) => pacing.paceAt(pace, 1000 * seconds);
    const pace = through(atSwap.pace, pacing.startTimer, at(60), pacing.next, at(90), pacing.back, at(100));
    expect(pace.parts.map(pacing.secondsLeft)).toEqual([300, 230, 300]);
  });

  test("Shorten never ends a part, and a skipped part can be put back", () => {
    expect(pacing.shorten(pacing.paceAt(pacing.startTimer(atSwap.pace), 250_000))).toBeUndefined();
    const visited = pacing.goTo(pacing.skip(atSwap.pace), 1);
    expect([visited, pacing.unskip(visited)].map(pacing.plannedMinutes)).toEqual([10, 15]);
  });

  test("a skipped part never rings", () => {
    const skipped = through(atSwap.pace, pacing.startTimer, pacing.skip);
    expect(pacing.timerOf(pacing.paceAt(pacing.goTo(skipped, 1), 600_000))).toBe("stopped");
  });
});

test.each([
  [["ada", "Ben"], "A B"],
  [["Ada", "Alan"], "Ad Al"],
  [["Ada", "Adam"], "X O S T"],
  [["Olga", ""], "Ol O"],
  [["E\u0301loïse", "<𠮷>"], "E\u0301 𠮷"],
])("the initials of %j are %s", (names, marks) => {
  expect(marksOf(words, { ...fresh.match, names, showsInitials: true }).join(" ")).toBe(marks);
});
