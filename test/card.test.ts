import { expect, test } from "vitest";
import { parseGrid } from "../src/game/notation.ts";
import { emptyPosition, leaders } from "../src/game/position.ts";
import { playSteps } from "../src/materials/content/scenes.ts";
import { BEST_PLAY } from "../src/materials/content/session.ts";
import { valueOf as valueOfPosition } from "../src/solver/solve.ts";
import { LANGUAGES } from "../src/wording/languages.ts";
import { filesIn, refusal, succeed } from "./support/cli.ts";
import { run } from "./support/job.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { textOn } from "./support/printed.ts";

const card = (flags = "") => readPdf(succeed(`card -o - ${flags}`).bytes);

const partsOn = (pdf) =>
  [...pdf.pages[0].text().matchAll(/\d ([A-Z][a-z ]+) (\d+) minutes? /g)].map(
    ([, title, minutes]) => `${title} ${minutes}`,
  );

test("the front runs the session, and the back has the help", () => {
  const [front, back] = card().pages.map((page) => page.text());
  expect(front).toMatch(/2 players · 15 minutes · 3 × 3 dots, 4 boxes.*Bring.*Set up.*Play.*The session/);
  expect(back).toMatch(
    /One line, two boxes.*More support.*A challenge.*4 × 4 dots.*If it goes wrong.*Finish together/,
  );
  expect(front).not.toMatch(/Host:|Table|undefined/);
});

test("the front alone has every rule, each part's whole instruction, and how to finish", async () => {
  const [front, back] = (await layOut("card", { parts: "1,2,3,4" })).map(textOn);
  for (const words of [
    /One line can finish two boxes.*Equal counts are a draw/,
    /Play a whole game.*Move on only after the answer/,
    /Explain the extra turn.*Take a new grid.*Listen for “Because that line finished a box/,
    /chain: boxes that lead one to the next.*opens a long chain/,
    /To finish.*add up to 9/,
  ])
    expect(front).toMatch(words);
  expect(back).toMatch(
    /Finish together.*add up to 9.*always a winner.*In a chain, each box.*long chain open/,
  );
});

test("the set-up's three pictures are framed apart", async () => {
  const [front] = await layOut("card", {});
  const ink = inkOn(front);
  const dotsIn = (box) =>
    ink.filter(
      ({ kind, left, top }) =>
        kind === "disc" && left > box.left && left < box.right && top > box.top && top < box.bottom,
    );
  expect(ink.filter((mark) => mark.kind === "rectangle" && dotsIn(mark).length === 9)).toHaveLength(3);
});

test("a kit's card points to the printed grids, which are named after their parts", async () => {
  const [front, , ...later] = (await layOut("kit", { parts: "1,4,2" })).map(textOn);
  expect(front).toContain("Use the printed grids");
  expect(front).not.toContain("Draw 3");
  expect(later[0]).toMatch(/3 × 3 dots.*Part 1: Four boxes.*Part 3: Swap the start.*Extra game/);
  expect(later[1]).toMatch(/4 × 4 dots.*Part 2: Challenge ?Scores add up to 9/);
});

test.each([
  ["", ["Four boxes 5", "Swap the start 5", "Explain the extra turn 5"]],
  ["--parts 2,2,1 --minutes 20", ["Swap the start 7", "Swap the start 7", "Four boxes 6"]],
  ["--parts 1:3,4 --minutes 12", ["Four boxes 3", "Challenge 9"]],
  ["--parts 3:1", ["Explain the extra turn 1"]],
])("card %s has the parts %j", (flags, parts) => {
  expect(partsOn(card(flags))).toEqual(parts);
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

test.each(LANGUAGES.flatMap((lang) => ["a4", "letter"].map((paper) => [lang, paper])))(
  "in %s on %s, four parts, a table and 80 characters of heading still fit one sheet",
  async (lang, paper) => {
    const event = {
      title: "Weekend Workshop Marathon Welcome Week",
      host: "Wilhelmina Mowbray",
      date: "Wednesday 24 March, 6 pm",
    };
    const kit = await run("kit", { parts: "1,2,3,4", tables: 1, dots: "4x4", lang, paper, ...event });
    const [hostCard, rules] = await Promise.all(
      ["host-card.pdf", "rules.pdf"].map((name) => kit.pdf(kit.names.indexOf(name))),
    );
    expect([hostCard.pages.length, rules.pages.length]).toEqual([2, 2]);
    expect([kit.warnings(), kit.said]).toEqual([[], ""]);
    const tags = hostCard.tags().map(({ role }) => role);
    expect(tags.lastIndexOf("H3"), "the last part is on the front").toBeLessThan(tags.lastIndexOf("H1"));
  },
);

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
  ["3x3", "wins 3–1"],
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
  ["--parts 1,5", 'no part "5"'],
  ["--parts 1:0", "a part lasts from 1"],
  ["--minutes 2", "--minutes 3 or more"],
  ["--parts 1:3,2:3 --minutes 10", "add up to 6"],
  [`--title ${"x".repeat(201)}`, "201 characters"],
  ["--tables 50001", "100,002 pages"],
])("card %s is refused", (flags, words) => {
  expect(refusal(`card ${flags}`)).toContain(words);
});

test("a kit has enough grids for each table's session, on sheets of its own", () => {
  const { path } = succeed("kit --tables 3 --parts 1,2,3,4 --dots 4x4 --players 3");
  expect(filesIn(path("kit"))).toEqual(
    expect.arrayContaining(["host-card.pdf", "rules.pdf", "score-sheet.pdf", "session-sheet.pdf"]),
  );
  const { pages, bookmarks } = readPdf(path("kit/session-sheet.pdf"));
  expect(bookmarks).toEqual([
    ["Table 1", 0],
    ["Table 2", 2],
    ["Table 3", 4],
  ]);
  expect(pages[4].text()).toMatch(/4 × 4 dots, 9 boxes.*Part 3: Explain/);
  expect(pages[5].text()).toContain("5 × 5 dots, 16 boxes");
  expect(readPdf(path("kit/score-sheet.pdf")).pages).toHaveLength(6);
});

test("the pictured game has one winner, however many play", () => {
  for (const players of [2, 3, 4]) expect(leaders(playSteps(players).count.position)).toHaveLength(1);
});

test("a grid of one box has no chain to talk about, and no extra turn", () => {
  const { bytes, stderr } = succeed("card -o - --dots 2");
  expect(readPdf(bytes).text()).toMatch(/Finish together.*Which line gave a box away/);
  expect(stderr).toContain("part 3");
});
