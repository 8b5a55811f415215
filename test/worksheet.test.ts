import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nodePlatform } from "../src/node/platform.ts";
import { LEVELS, TYPE_NAMES } from "../src/puzzles/puzzle.ts";
import { puzzleFrom } from "../src/puzzles/record.ts";
import { loadWording } from "../src/templates/load.ts";
import { Board } from "./puzzles/board.ts";
import { workOut } from "./puzzles/checker.ts";
import { printedStories } from "./puzzles/printed.ts";
import { filesIn, refusal, succeed, tempFolder } from "./support/cli.ts";
import { readPdf } from "./support/pdf.ts";

function worksheet(flags, input = undefined) {
  const run = succeed([...["worksheet", "--json"], ...(Array.isArray(flags) ? flags : flags.split(" "))], {
    input,
  });
  const open = (name) => readPdf(run.path(name));
  return {
    ...JSON.parse(run.stdout),
    run,
    sheetsPdf: () => open("worksheet.pdf"),
    keyPdf: () => open("worksheet-key.pdf"),
  };
}

/** Each grid on the pages as it is really drawn: its solid, dashed and thick lines, and the marks in its boxes. */
function gridsIn(pdf) {
  return pdf.pages.flatMap((page) => {
    const { dots, lines, letters } = page.marks();
    // A grid's dots are painted in reading order, so a dot that does not continue the lattice starts the next.
    const grids = [];
    for (const dot of dots) {
      const last = grids.at(-1);
      const pitch = last?.[1] && last[1].x - last[0].x;
      const near = (a, b) => Math.abs(a - b) < 0.05;
      const continues =
        last?.length === 1 ||
        (last &&
          ((near(dot.y, last.at(-1).y) && near(dot.x, last.at(-1).x + pitch)) ||
            (near(dot.x, last[0].x) && near(dot.y, last.at(-1).y + pitch))));
      if (continues) last.push(dot);
      else grids.push([dot]);
    }
    return grids
      .filter((grid) => grid.length > 2)
      .map((grid) => {
        const [first, second, last] = [grid[0], grid[1], grid.at(-1)];
        const pitch = second.x - first.x;
        const inside = ({ x, y }) => x > first.x - 1 && x < last.x + 1 && y > first.y - 1 && y < last.y + 1;
        const name = ({ x, y }) =>
          `${"abcdefghijkl"[Math.round((x - first.x) / pitch)]}${Math.round((y - first.y) / pitch) + 1}`;
        const named = (keep) =>
          lines
            .filter((line) => inside(line.from) && inside(line.to) && keep(line))
            .map(({ from, to }) => `${name(from)}-${name(to)}`)
            .sort();
        return {
          solid: named(({ dashed, weight }) => !dashed && weight < 2),
          dashed: named(({ dashed }) => dashed),
          thick: named(({ dashed, weight }) => !dashed && weight >= 2),
          marks: letters
            .filter(inside)
            .map(({ letter }) => letter)
            .sort()
            .join(""),
        };
      });
  });
}

const words = loadWording(nodePlatform(), "en");

function spoken(answer, { key }) {
  if (answer.score) return `X: ${answer.score[0] || "none"}, O: ${answer.score[1] || "none"}`;
  if (answer.lines) return words.messages[`worksheet.choices.${key}`] ?? "thick line";
  return answer.chains?.join(", ") ?? (answer.boxes ? `${answer.boxes} boxes` : answer.yes ? "Yes" : "No");
}

/** The checker's reason, in the template's words. */
function reasonFor({ reason: { key, values }, answer }, { mover }) {
  const players = { mover, other: 1 - mover, opener: values.opener, taker: values.taker };
  const marks = Object.entries(players).map(([name, player]) => [name, "XO"[player]]);
  const count = values.traps ?? values.gift ?? values.sides ?? values.boxes;
  const sum = answer.chains?.join(" + ");
  return words.plain(`worksheet.reasons.${key}`, { ...values, ...Object.fromEntries(marks), count, sum });
}

const sorted = (labels) => [...labels.join("")].sort().join("");

const ON_OFFER = { "double-cross": 2, "leave-four": 4 };

// Three sheets, so that a piece that is wrongly reused from the first would show.
test.each(TYPE_NAMES)(
  "%s: sheets show each position and no answer, and the key shows every answer",
  (type) => {
    const { sheets, sheetsPdf, keyPdf } = worksheet(`--types ${type} --seed paper --count 3`);
    const puzzles = sheets.flatMap((each) => each.puzzles);
    const [sheet, key] = [sheetsPdf(), keyPdf()];
    const lessExamples = (all) => all.filter((_, index) => index % 7 > 0);
    const [asked, answered] = [lessExamples(gridsIn(sheet)), gridsIn(key)];
    const alts = lessExamples(sheet.tags().filter(({ role }) => role === "Figure"));
    const entries = key
      .text()
      .split(`. ${words.plain(`worksheet.types.${type}.topic`)}`)
      .slice(1);
    expect([sheet.pages.length, asked.length, entries.length]).toEqual([3, 18, 18]);

    puzzles.forEach((puzzle, index) => {
      const { moves, line, answer, code } = puzzle;
      const position = { solid: moves.toSorted(), dashed: line ? [line] : [] };
      const board = new Board(puzzle.dots, moves);
      const { score } = board;
      const owned = "O".repeat(score[1]) + "X".repeat(score[0]);
      expect(asked[index]).toEqual({
        ...position,
        thick: [],
        marks: "?".repeat(ON_OFFER[type] ?? 0) + owned,
      });
      expect(alts[index].alt.match(/\w+-\w+/g).sort()).toEqual([...moves, ...position.dashed].sort());
      expect(sheet.text()).toContain(code);

      const expected = workOut(puzzle, board);
      const { reason, groups = [] } = expected;
      const stories = printedStories(puzzleFrom(puzzle));
      const right = answer.lines?.toSorted() ?? [];
      if (stories.length === 0) {
        const numbers =
          type === "open-chain"
            ? board.regions().map((boxes) => boxes.length)
            : groups.flatMap((boxes) => boxes.map((_, at) => at + 1));
        expect(answered.shift()).toEqual({ ...position, thick: right, marks: sorted(numbers) + owned });
      } else if (right.length > stories[0].picture.thick.length) {
        expect(answered.shift()).toEqual({ ...position, thick: right, marks: owned });
      } else if (answer.lines) expect(stories[0].picture.thick.toSorted()).toEqual(right);

      // test/puzzles/ checks these stories by brute force. Here they must reach the paper whole.
      for (const [at, { heading, sentences, picture }] of stories.entries()) {
        expect(entries[index]).toContain([heading, ...sentences].join(" "));
        if (at > 0 && type === "who-wins") continue;
        expect(answered.shift()).toEqual({
          solid: position.solid,
          thick: picture.thick.toSorted(),
          dashed: picture.dashed.toSorted(),
          marks: sorted(picture.labels.map(([, text]) => text)) + owned,
        });
      }
      expect(entries[index]).toContain(spoken(answer, reason));
      expect(entries[index]).toContain(code);
      expect(entries[index]).toContain(reasonFor(expected, board).replaceAll("\u00a0", " "));
    });
    expect(answered).toEqual([]);
  },
);

test.each([4, 5, 6])("at level %i, every puzzle says whose move it is, and the score", (level) => {
  const { sheets, sheetsPdf } = worksheet(`--level ${level} --seed paper --count 4`);
  const boards = sheets.flatMap(({ puzzles }) => puzzles.map(({ dots, moves }) => new Board(dots, moves)));
  expect(
    sheetsPdf()
      .text()
      .match(/. to move (X has \w+, O has \w+|No boxes won yet)/g),
  ).toEqual(
    boards.map(
      ({ mover, score: [x, o] }) =>
        `${"XO"[mover]} to move ${x + o > 0 ? `X has ${x || "none"}, O has ${o || "none"}` : "No boxes won yet"}`,
    ),
  );
});

test.each([1, 2, 3, 4, 5, 6])(
  "level %i is one sheet of paper a pupil, with the level on the key alone",
  (level) => {
    const { sheetsPdf, keyPdf } = worksheet(
      `--level ${level} --count 6 --paper letter --seed 7 --title Class`,
    );
    expect(sheetsPdf().pages).toHaveLength(level === 6 ? 12 : 6);
    expect(sheetsPdf().text()).not.toMatch(/level/i);
    expect(keyPdf().pages.length).toBeLessThanOrEqual(level < 4 ? 3 : 15);
    expect(keyPdf().text()).toMatch(new RegExp(`Sheet 1 Level ${level}.*Sheet 6`));
  },
);

test("a seed that was picked is printed everywhere, and makes the same files again", () => {
  const { seed, files, run, sheetsPdf, keyPdf } = worksheet("--count 2");
  for (const text of [run.stderr, sheetsPdf().text(), keyPdf().text()]) expect(text).toContain(seed);
  expect(worksheet(`--count 2 --seed ${seed}`).files).toEqual(files);
});

const CLASS = "Name,Level\nAda Alder,1\nBen Birch,4\nAda Alder,1\nCy Cedar,\n";
const named = (flags, roster = CLASS) => worksheet(["--roster", "-", "--seed", "oak", ...flags], roster);

test("each pupil has their own sheet, level and bookmark, and spares follow", () => {
  const { sheets, sheetsPdf, keyPdf } = named(["--spares", "1", "--duplex"]);
  expect(sheets.map(({ name, level }) => [name, level])).toEqual([
    ["Ada Alder", 1],
    ["Ben Birch", 4],
    ["Ada Alder", 1],
    ["Cy Cedar", 2],
    [null, 2],
  ]);
  expect(sheets[0].puzzles).not.toEqual(sheets[2].puzzles);
  const titles = ["Ada Alder", "Ben Birch", "Ada Alder", "Cy Cedar", "Sheet 5"];
  expect(sheetsPdf().bookmarks).toEqual(titles.map((title, index) => [title, 2 * index]));
  expect(
    sheetsPdf()
      .pages.map((page) => page.text().includes("Ben Birch"))
      .indexOf(true),
  ).toBe(2);
  expect(sheetsPdf().pages[9].text()).toBe("");
  expect(keyPdf().bookmarks.map(([title]) => title)).toEqual(titles);
});

test("other people coming and going change nobody's puzzles", () => {
  const puzzlesOf = ({ sheets }, who) =>
    sheets.filter(({ name }) => name === who).map(({ puzzles }) => puzzles);
  const [first, later] = [
    named([]),
    named([], "Name,Level\nDee Damson,3\nAda Alder,1\nAda Alder,1\nBen Birch,4\n"),
  ];
  for (const who of ["Ada Alder", "Ben Birch"]) expect(puzzlesOf(later, who)).toEqual(puzzlesOf(first, who));
});

test("--only reprints the same pages for everyone of that name", () => {
  const [all, again] = [named([]), named(["--only", "ada alder", "-o", "worksheet.pdf"])];
  expect(again.sheets).toEqual([all.sheets[0], all.sheets[2]]);
  const several = named(["--only", "Cy Cedar", "--only", "2", "--only", "Ben Birch"]);
  expect(several.sheets).toEqual([all.sheets[1], all.sheets[3]]);
  expect(again.sheetsPdf().pages[1].text()).toBe(all.sheetsPdf().pages[2].text());
});

test("--split writes a file each, inside its folder, with the key beside it, and a reprint leaves the class's key alone", () => {
  const cwd = tempFolder();
  writeFileSync(`${cwd}/class.txt`, "Name\n../../Ada\nCON\nben\nBEN\n");
  succeed("worksheet --roster class.txt --seed 1 --split -o class", { cwd });
  const key = readFileSync(`${cwd}/class-key.pdf`);
  succeed("worksheet --roster class.txt --seed 1 --split -o class --only ben", { cwd });
  expect(filesIn(`${cwd}/class`)).toEqual(["Ada.pdf", "BEN-2.pdf", "CON_.pdf", "ben.pdf"]);
  expect(readFileSync(`${cwd}/class-key.pdf`)).toEqual(key);
  succeed("sheet -o class/grids.pdf", { cwd });
  expect(succeed("worksheet --roster class.txt --seed 2 --split -o class", { cwd }).stderr).toContain(
    '"grids.pdf"',
  );
});

test("a grid that runs short says so", () => {
  expect(worksheet("--dots 3 --types two-boxes --count 20 --seed 1").warnings).toEqual([
    expect.stringMatching(/only \d+ different puzzles/),
  ]);
});

test.each([
  ["--level 9", `from 1 to ${LEVELS.length}`],
  ["--slides --count 2", "add --same"],
  ["--mix --types box-run", "leave out one"],
  ["--types two-box", "did you mean two-boxes?"],
  ["--types double-cross --dots 3", "use --dots 4x3 or larger"],
  ["--types two-boxes --dots 3 --puzzles 40", "gave only"],
  ["--only Ada", "needs the seed"],
  ["--only Ada --seed 1", "add the --roster"],
  ["--count 60000 --duplex", "120,000 pages"],
  ["--count 60000 --level 4", "--key: that would be 120,000 pages"],
  ["--roster missing.csv", '"missing.csv" does not exist'],
  ["-o -", "takes one file"],
  ...(process.platform === "win32" ? [] : [["-o /dev/null", "takes one file"]]),
])("worksheet %s is refused", (flags, words) => {
  expect(refusal(`worksheet ${flags}`)).toContain(words);
});

test("headings never skip a level where a sheet runs on", () => {
  const roles = worksheet("--level 5 --puzzles 12 --seed 1")
    .sheetsPdf()
    .tags()
    .map(({ role }) => role);
  expect(roles.filter((role) => role.startsWith("H")).join(" ")).toMatch(/^H1( H2( H3)+){2,}$/);
});
