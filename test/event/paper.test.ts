import { expect, test } from "vitest";
import { run } from "../../src/engine/run.ts";
import { paperOf } from "../../src/materials/event/paper.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { enter, finish, start } from "../../src/records/event/changes.ts";
import { inProject } from "../support/cli.ts";
import { inkOn, layOut } from "../support/pages.ts";
import { textOn } from "../support/printed.ts";

const players = ["Ada", "Ada", "Éloïse de la Tour-Maubourg", "W".repeat(120), "李"];
const begun = start({ system: "swiss", rounds: 1, games: 2, dots: "4x4", print: {}, players });
const event = finish(
  enter(
    begun,
    [1, 2].map((table) => ({ table, boxes: [11 + table, 7 - table] })),
  ),
);

async function pagesOf(pieces, options = {}) {
  const material = paperOf(event, pieces);
  const { files } = await run(material, options, nodePlatform());
  return files.flatMap(({ document }) => [...document.pages()]);
}

test("everyone gets a certificate, best first, with no number after their name", async () => {
  const texts = (await pagesOf(["certificates"])).map(textOn);
  expect(texts.map((text) => /for (\w+)/.exec(text)[1]).join(" ")).toBe("first second third taking taking");
  expect(texts[1]).toContain("Ada for second place with 12 boxes in all");
});

test("the standings give every score, and explain the tie-breaks", async () => {
  expect(textOn((await pagesOf(["standings"]))[0])).toMatch(
    /Final standings.* 2 Ada \(2\) 2 0 12 3 Ada \(1\) 2 0 9 .*Level on points/,
  );
});

test("a long name in the standings can still be read from a step away", async () => {
  const [page] = await pagesOf(["standings"]);
  expect(inkOn(page).find(({ text }) => text?.startsWith("WWW")).size).toBeGreaterThan(11);
});

test.each([
  { lang: "de", paper: "letter", largePrint: true },
  { lang: "fr", paper: "a5" },
  { lang: "es", paper: "a2", landscape: true },
])("all of the paper keeps within the margins: %o", async (options) => {
  for (const page of await pagesOf([1, "table-signs", "standings", "certificates"], options)) {
    const gaps = inkOn(page).map(({ left, top, right, bottom }) =>
      Math.min(left, top, page.width - right, page.height - bottom),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(42.5);
  }
});

test("a table's sign takes a whole sheet, even when the other paper is cut", async () => {
  const [[whole], [cut]] = await Promise.all([1, 4].map((up) => pagesOf(["table-signs"], { up })));
  expect([cut.width, cut.height]).toEqual([whole.width, whole.height]);
});

test("every page has the logo and the link", async () => {
  const brand = { logo: inProject("test/logos/rgb.jpg"), link: "https://example.org/club" };
  for (const page of await pagesOf([1, "table-signs", "standings", "certificates"], brand)) {
    expect(inkOn(page).map(({ kind }) => kind)).toEqual(expect.arrayContaining(["image", "barcode"]));
    expect(textOn(page)).toContain("example.org/club");
  }
});

test("a certificate stands alone: blank, or one for each name", async () => {
  expect(await layOut("certificate", {})).toHaveLength(1);
  const pages = await layOut("certificate", { names: "Ada,Ben", award: "For the longest chain" });
  expect(pages.map((page) => /to (.*) Date/.exec(textOn(page))[1])).toEqual([
    "Ada For the longest chain",
    "Ben For the longest chain",
  ]);
});
