import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { succeed, tempFolder } from "./support/cli.ts";
import { run } from "./support/job.ts";
import { MM } from "./support/printed.ts";

/** The letters within a rectangle, each with its size and its place there. */
const lettersIn = (letters, { x, y, width, height }) =>
  letters
    .filter((at) => at.x > x && at.x < x + width && at.y > y && at.y < y + height)
    .map((at) => ({ letter: at.letter, size: at.size, x: at.x - x, y: at.y - y }));

/** Prints as the notice says, cuts the sheets into piles, and stacks those. Gives each face in turn. */
function cutAndStack({ pages }, notice, columns, rows) {
  const sides = notice.includes("both sides") ? 2 : 1;
  const [width, height] = [pages[0].width / columns, pages[0].height / rows];
  const flipsSideways = notice.includes("long edge") === pages[0].height > pages[0].width;
  const printed = pages.map((page) => page.marks().letters);
  return Array.from({ length: columns * rows }).flatMap((_, pile) =>
    printed.map((letters, index) => {
      const [column, row] = [pile % columns, Math.floor(pile / columns)];
      const behind = flipsSideways ? [columns - 1 - column, row] : [column, rows - 1 - row];
      const [across, down] = index % sides === 0 ? [column, row] : behind;
      return lettersIn(letters, { x: across * width, y: down * height, width, height });
    }),
  );
}

const spelt = (letters) => letters.map(({ letter }) => letter).join("");

describe("--up", () => {
  test.each([
    ["sheet", { dots: 4, pages: 7, up: 4 }, "105x148.5mm", 2, 2, /one side. It takes 2 sheets/],
    ["sheet", { pages: 3, up: 2, landscape: true }, "148.5x210mm", 1, 2, /one side/],
    ["worksheet", { count: 3, puzzles: 3, duplex: true, up: 2 }, "148.5x210mm", 2, 1, /short edge/],
    [
      "tournament",
      { count: 3, dots: 3, combine: true, up: 2, landscape: true },
      "148.5x210mm",
      1,
      2,
      /long edge/,
    ],
    ["rules", { up: 4 }, "105x148.5mm", 2, 2, /long edge/],
  ])("%s %j, cut and stacked, is the same as on %s", async (name, options, paper, columns, rows, way) => {
    const imposed = await run(name, options);
    const notice = imposed.said.split("\n").find((line) => line.includes("print at"));
    expect(notice).toMatch(way);
    const faces = cutAndStack(await imposed.pdf(), notice, columns, rows);
    const wanted = (await (await run(name, { ...options, up: 1, paper })).pdf()).pages.map(
      (page) => page.marks().letters,
    );

    expect(faces.map(spelt)).toEqual(faces.map((_, index) => spelt(wanted[index] ?? [])));
    const drifts = wanted.flatMap((letters, face) =>
      letters.flatMap((letter, index) =>
        ["x", "y", "size"].map((key) => letter[key] - faces[face][index][key]),
      ),
    );
    expect(drifts.filter((drift) => Math.abs(drift) > 0.05)).toEqual([]);
  });

  test("one page fills its sheet with copies, which are read aloud once; cut marks keep off the edge", async () => {
    const pdf = await (await run("sheet", { dots: 4, up: 4 })).pdf();
    const [{ width, height, marks, inkBounds, text }, ...more] = pdf.pages;
    expect([more.length, text().match(/Game 1/g).length]).toEqual([0, 4]);
    expect(pdf.tags().filter(({ role }) => role === "H1")).toHaveLength(1);
    const isOnCut = ({ x, y }) => Math.min(Math.abs(x - width / 2), Math.abs(y - height / 2)) < 0.02;
    expect(marks().lines.filter(({ from, to }) => isOnCut(from) && isOnCut(to))).toHaveLength(6);
    const { left, top, right, bottom } = inkBounds();
    expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThan(12.7 * MM);
  });

  test("pupils are not repeated, and each bookmark leads to its sheet", async () => {
    const two = await (await run("worksheet", { count: 2, puzzles: 1, up: 4, paper: "a3" })).pdf();
    expect(two.text().match(/Name/g)).toHaveLength(2);
    const three = await (await run("worksheet", { count: 3, puzzles: 1, up: 2 })).pdf();
    expect(Object.fromEntries(three.bookmarks)).toEqual({ "Sheet 1": 0, "Sheet 2": 1, "Sheet 3": 0 });
  });

  test.each([
    ["worksheet", { puzzles: 1, slides: true }, 2],
    ["kit", {}, 4],
  ])("the slides or web page of a %s are left alone", async (name, options, file) => {
    const [plain, imposed] = [await run(name, options), await run(name, { ...options, up: 2 })];
    expect((await imposed.bytes(file)).equals(await plain.bytes(file))).toBe(true);
  });

  test.each([
    [{ up: 3 }, "use one of: 1, 2, 4."],
    [{ up: 4, paper: "a6" }, "use larger --paper, or leave out --up."],
    [{ up: 2, dots: 25 }, "try a lower --up, or larger --paper."],
    [{ up: 2, perPage: 9 }, expect.stringMatching(/^try --per-page \d\.$/)],
  ])("%j is refused", (options, hint) => expect(run("sheet", options)).rejects.toMatchObject({ hint }));
});

describe("--combine", () => {
  const fronts = ({ pages }) => pages.filter((_, index) => index % 2 === 0).map((page) => page.text());

  test("after the run sheet, a kit goes table by table, each item on its own sheet", async () => {
    const kit = await run("kit", { tables: 2, combine: true });
    const pdf = await kit.pdf();
    expect(kit.names).toEqual(["kit.pdf"]);
    expect(kit.said).toMatch(/both sides, flipping on the long edge. It takes 9 sheets/);
    const items = (table) => [
      `Host card.*Table ${table}`,
      `Table ${table}.*Part 1`,
      `6 dots.*Table ${table}`,
      "Rules",
    ];
    expect(fronts(pdf)).toEqual(
      ["Run sheet", ...[1, 2].flatMap(items)].map((item) => expect.stringMatching(item)),
    );
    expect(Object.fromEntries(pdf.bookmarks)).toEqual({ "Run sheet": 0, "Table 1": 2, "Table 2": 10 });
  });

  test("a tournament goes round by round, and ends with its standings", async () => {
    const pdf = await (await run("tournament", { count: 4, rounds: 2, combine: true })).pdf();
    const round = (number) => ["", ", table 1", ", table 2"].map((table) => `Round ${number}${table}`);
    expect(pdf.bookmarks).toEqual(
      [...round(1), ...round(2), "Standings"].map((name, sheet) => [name, 2 * sheet]),
    );
    expect(pdf.pages.map((page) => page.text() !== "")).toEqual(Array(7).fill([true, false]).flat());
  });

  test("too long a run is refused, and a folder named like a PDF gets a notice", async () => {
    await expect(run("kit", { tables: 20_000, combine: true })).rejects.toThrow("160,002 pages");
    expect((await run("tournament", { count: 2 }, "all.pdf")).said).toMatch(/folder.*--combine/);
  });

  test("a build gives each notice, with its place in the config", () => {
    const cwd = tempFolder();
    writeFileSync(join(cwd, "club.csv"), "Name\nAda Alder\nBen Birch\n");
    const outputs = [{ make: "tournament", roster: "club.csv", combine: true, out: "club.pdf" }];
    writeFileSync(join(cwd, "club.json"), JSON.stringify({ outputs }));
    const { stdout, stderr } = succeed("build club.json", { cwd });
    expect(stdout).toContain("club.pdf: 6 pages");
    expect(stderr).toMatch(/^club.json.*: Roster: .*\nclub.json.*: Tournament: .* 3 sheets.\n$/);
  });
});
