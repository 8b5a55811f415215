import { expect, test } from "vitest";
import { parseGrid } from "../src/game/notation.ts";
import { emptyPosition, leaders } from "../src/game/position.ts";
import { playSteps } from "../src/materials/content/scenes.ts";
import { BEST_PLAY } from "../src/materials/content/session.ts";
import { valueOf as valueOfPosition } from "../src/solver/solve.ts";
import { refusal, succeed } from "./support/cli.ts";
import { run } from "./support/job.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { textOn } from "./support/printed.ts";

const card = (flags = "") => readPdf(succeed(`card -o - ${flags}`).bytes);

test("the front runs the session, and the back has the help", () => {
  const [front, back] = card().pages.map((page) => page.text());
  expect(front).toMatch(/2 players · 15 minutes · 3 × 3 dots, 4 boxes.*Bring.*Set up.*Play.*The session/);
  expect(back).toMatch(
    /One line, two boxes.*More support.*A challenge.*4 × 4 dots.*If it goes wrong.*Finish together/,
  );
  expect(front).not.toMatch(/Host:|Table|undefined/);
});

test("the front alone can referee a run of boxes, a double box and a draw", async () => {
  const [front] = (await layOut("card", {})).map(textOn);
  for (const rule of [
    /one new line between neighbouring dots, across or down\. If it finishes no box, play passes on/,
    /Nobody has to take a box/,
    /Whoever draws the fourth side wins the box, marks it and must go again, for as long as they finish boxes/,
    /One line can win two boxes: mark both\. That earns one extra line, not two/,
    /When every box is won, stop and count\. Most boxes wins\. Equal counts are a draw/,
  ])
    expect(front).toMatch(rule);
});

test.each([
  [{}, 1],
  [{ plan: "hour" }, 0],
])("with %j, there is one ending, and a chain is defined once, on side %i", async (options, side) => {
  const sides = (await layOut("card", options)).map(textOn);
  const timesOn = (words) => sides.map((text) => text.split(words).length - 1);
  expect(timesOn("chain:")).toEqual([0, 0].with(side, 1));
  expect(timesOn("add up to")).toEqual([0, 1]);
});

test.each([
  [3, "Stay on 3 × 3 dots"],
  [5, "Move to 3 × 3 dots"],
])("on %i dots a side, more support says %j", async (dots, words) => {
  expect(textOn((await layOut("card", { dots }))[1])).toContain(words);
});

test.each([
  [{}, /add up to 4\. After a draw, play again/],
  [{ dots: 4 }, /add up to 9\. That is an odd number, so there is always a winner/],
  [{ plan: "hour" }, /add up to 25\. That is an odd number/],
  [{ dots: 4, players: 3 }, /add up to 9\. After a tie, play again/],
])("with %j, the ending says whether the last game can be level", async (options, words) => {
  expect(textOn((await layOut("card", options))[1])).toMatch(words);
});

test("a part that follows one on another grid names its own", async () => {
  const [front] = (await layOut("card", { parts: "5,2" })).map(textOn);
  expect(front).toMatch(/Draw 6 × 6 dots.*Swap the start.*Now play on 3 × 3 dots/);
});

test("the pictures of the set-up and of play are framed apart", async () => {
  const [front] = await layOut("card", {});
  const ink = inkOn(front);
  const dotsIn = (box) =>
    ink.filter(
      ({ kind, left, top }) =>
        kind === "disc" && left > box.left && left < box.right && top > box.top && top < box.bottom,
    );
  expect(ink.filter((mark) => mark.kind === "rectangle" && dotsIn(mark).length === 9)).toHaveLength(6);
});

test.each([
  [{}, "Four boxes 5, Swap the start 5, Explain the extra turn 5"],
  [{ parts: "2,2,1", minutes: 20 }, "Swap the start 7, Swap the start 7, Four boxes 6"],
  [{ parts: "1:3,4", minutes: 12 }, "Four boxes 3, Challenge 9"],
  [{ parts: "3:1" }, "Explain the extra turn 1"],
  [{ parts: "1,5,6" }, "Four boxes 5, A full game 15, Change partners 15"],
  [{ parts: "5,1,2", minutes: 3 }, "A full game 1, Four boxes 1, Swap the start 1"],
  [
    { plan: "hour" },
    "Four boxes 5, Explain the extra turn 5, Challenge 5, A full game 15, Change partners 15",
  ],
  [
    { plan: "Hour", minutes: 60 },
    "Four boxes 7, Explain the extra turn 7, Challenge 7, A full game 20, Change partners 19",
  ],
])("%j has the parts %s", async (options, parts) => {
  const front = textOn((await layOut("card", options))[0]);
  const found = front.matchAll(/\d ([A-Z][a-z ]+?)(?: ·)? (\d+) minutes? /g);
  expect(Array.from(found, ([, title, minutes]) => `${title} ${minutes}`).join(", ")).toBe(parts);
});

test.each([
  [{ minutes: 45 }, /Part 1 gives 15 min to a game of only 12 lines\. Try --plan hour,/],
  [{ minutes: 100 }, /--plan evening,/],
  [{ dots: 6 }, /only 5 min to a game of 60 lines\. Try --plan hour,.* about 45 minutes/],
  [{ plan: "evening", minutes: 20 }, /--plan short,/],
  [{ plan: "evening", minutes: 400 }, /suit about 90 minutes/],
  [{ plan: "hour", dots: 12 }, /Try --plan hour, which starts on 3.×.3 dots and takes 45 minutes\.\s*$/],
  [{ players: 4 }, /4 players share .* --plan hour --dots 4x4/],
  [{ players: 3, plan: "hour" }, /--dots 4x4/],
  ...[{ minutes: 30 }, { dots: 5 }, { plan: "hour", players: 4, dots: 4 }].map((options) => [options, /^$/]),
])("%j gets the notice %s, and no warning", async (options, notice) => {
  for (const name of ["card", "board"]) {
    const { said, warnings } = await run(name, options);
    expect([said, warnings()]).toEqual([expect.stringMatching(notice), []]);
  }
});

test.each([
  { plan: "hour", dots: 7 },
  { plan: "evening", dots: 6 },
  { parts: "1,4,5", dots: 7 },
  { minutes: 5 },
])("with %j, the length that the notice advises gets no notice", async (options) => {
  const [, minutes] = /about (\d+) minutes/.exec((await run("card", options)).said);
  expect((await run("card", { ...options, minutes: Number(minutes) })).said).toBe("");
});

test("every number follows the options", () => {
  const text = card("--dots 5x5 --players 3 --parts 1,2,4")
    .text()
    .replace(/More support.*A challenge/, "");
  expect(text).toMatch(
    /3 players.*5 × 5 dots, 16 boxes.*The next player starts.*6 × 6 dots, for 25 boxes.*add up to 25/,
  );
  expect(text).not.toMatch(/four boxes|\b4 boxes|3 × 3|both players|other player|Best play/i);
});

test("a card that runs over warns, and each table's fills whole sheets", () => {
  const { path, stdout } = succeed("card --parts 1,2,3,4,1,2,3,4,1,2,3,4,1,2,3,4 --tables 2 --json");
  const { pages, bookmarks } = readPdf(path("host-card.pdf"));
  expect(JSON.parse(stdout).warnings).toEqual([expect.stringContaining("4 pages")]);
  expect(pages.map((page) => /Table ?(\d)/.exec(page.text())?.[1])).toEqual([..."11112222"]);
  expect(bookmarks).toEqual([
    ["Table 1", 0],
    ["Table 2", 4],
  ]);
});

test.each([
  ["3x3", "can win 3–1"],
  ["4x3", "loses 2–4"],
  ["3x5", "wins 5–3"],
  ["4x4", "loses 3–6"],
  ["6x5", "draw, 10–10"],
])("on %s dots, the note on best play says %s", (dots, words) => {
  expect(card(`--dots ${dots}`).text()).toContain(words);
});

test.each(["3x3", "3x4", "3x5", "4x4"])("the solver proves the margin on %s dots", (dots) => {
  expect(valueOfPosition(emptyPosition(parseGrid(dots)))).toBe(BEST_PLAY[dots]);
});

test.each([
  ["--parts 1,7", 'no part "7"'],
  ["--plan hour --parts 1,2", "--plan and --parts"],
  ["--plan night", "short, hour, evening"],
  ["--plan hour --minutes 4", "--minutes 5 or more"],
  ["--parts 1:0", "a part lasts from 1"],
  ["--minutes 2", "--minutes 3 or more"],
  ["--parts 1:3,2:3 --minutes 10", "add up to 6"],
  [`--title ${"x".repeat(201)}`, "201 characters"],
  ["--tables 50001", "100,002 pages"],
])("card %s is refused", (flags, words) => {
  expect(refusal(`card ${flags}`)).toContain(words);
});

test("the pictured game has one winner, however many play", () => {
  for (const players of [2, 3, 4]) expect(leaders(playSteps(players).count.position)).toHaveLength(1);
});

test("a grid of one box has no chain to talk about, and no extra turn", () => {
  const { bytes, stderr } = succeed("card -o - --dots 2");
  expect(readPdf(bytes).text()).toMatch(/Finish together.*Which line gave a box away/);
  expect(stderr).toContain("part 3");
});
