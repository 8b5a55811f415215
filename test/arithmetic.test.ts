import { expect, test } from "vitest";
import { dealer } from "../src/materials/sheet/facts.ts";
import { deckOf } from "../src/materials/sheet/kinds.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { loadWording } from "../src/templates/load.ts";
import { run } from "./support/job.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { MM, textOn } from "./support/printed.ts";

const SIGNS = {
  "+": (a, b) => a + b,
  "−": (a, b) => a - b,
  "×": (a, b) => a * b,
  "·": (a, b) => a * b,
  "÷": (a, b) => a / b,
  ":": (a, b) => a / b,
};

/** Worked out from the printed text alone. */
function answerTo(text) {
  const [a, b, c] = text.match(/\d+/g).map(Number);
  const [sign] = /[+−×·÷:]/.exec(text) ?? [];
  if (text.includes("/")) return (a * c) / b;
  if (text.includes("__")) return sign === "+" ? b - a : b / a;
  return sign ? SIGNS[sign](a, b) : a;
}

const inBoxes = (page) => inkOn(page).filter(({ centred }) => centred);

const deck = (kinds, upTo = 10, tables, lang = "en") =>
  deckOf(loadWording(nodePlatform(), lang), { kinds: kinds.split(","), upTo, tables });

const textsOf = ({ piles }) => piles.flat().map(({ text }) => text);

test.each([
  ["numbers", 7, 7, 7],
  ["sums", 10, 45, 10],
  ["differences", 10, 45, 9],
  ["times", 12, 144, 144],
  ["divisions", 10, 90, 10],
  ["missing", 10, 90, 10],
  ["fractions", 10, 130, 90],
])("%s up to %i are %i facts, spread evenly in each game and over the run", (kind, upTo, count, highest) => {
  const [facts] = deck(kind, upTo).piles;
  expect(new Set(facts.map(({ text }) => text)).size).toBe(count);
  expect(facts.map(({ value, answer }) => [value, answer])).toEqual(
    facts.map(({ text }) => [answerTo(text), String(answerTo(text))]),
  );
  expect(facts.every(({ value }) => Number.isInteger(value) && value > 0)).toBe(true);
  expect(Math.max(...facts.map(({ value }) => value))).toBe(highest);
  const games = [1, 2, 3, 4, 5, 6, 7].map(dealer([facts], 25, "a"));
  for (const dealt of [...games, games.flat()]) {
    const times = facts.map((fact) => dealt.filter((each) => each === fact).length);
    expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(1);
  }
});

test("chosen tables run up to --up-to, and a heading says just what is dealt", () => {
  expect(textsOf(deck("times,divisions,missing", 2, [7]))).toEqual([
    "7 × 1",
    "7 × 2",
    "7 ÷ 7",
    "14 ÷ 7",
    "7 × __ = 7",
    "__ × 7 = 14",
  ]);
  expect(textsOf(deck("sums,missing", 2))).toEqual(["1 + 1", "1 + __ = 2"]);
  expect(
    [deck("times", 7), deck("times", 10, [7]), deck("divisions", 10, [2, 3, 4, 6, 7])].map(
      ({ name }) => name,
    ),
  ).toEqual(["Times tables up to 7 × 7", "The 7 times table", "Dividing by 2–4, 6, 7"]);
});

test.each([
  ["en", "7 × 8", "56 ÷ 7"],
  ["fr", "7 × 8", "56 ÷ 7"],
  ["de", "7 · 8", "56 : 7"],
  ["es", "7 × 8", "56 : 7"],
])("%s has its schools' signs", (lang, ...facts) => {
  expect(textsOf(deck("times,divisions", 10, [7], lang))).toEqual(expect.arrayContaining(facts));
});

test("a mix shares the boxes evenly, however it is typed, and a box may score one point", async () => {
  const options = { seed: "a", upTo: 20, dots: 5, score: "boxes", perPage: 1, pages: 2 };
  const [job, again] = await Promise.all(
    ["sums,times", ["Times", "sums"]].map((boxes) => run("sheet", { ...options, boxes })),
  );
  const games = [...job.details().games];
  expect([...again.details().games]).toEqual(games);
  for (const { boxes, total } of games)
    expect([boxes.filter(({ text }) => text.includes("+")).length, total]).toEqual([8, 16]);
  const text = textOn([...job.files[0].document.pages()][0]);
  expect(text).toMatch(/Most boxes wins.*add up to 16/);
  expect(text).not.toContain("Add up here");
});

test("a fraction is set with one number above the other", async () => {
  const [page] = await layOut("sheet", { boxes: "fractions", dots: 2, perPage: 1, seed: "a" });
  const [above, below, rest] = inBoxes(page);
  expect([above.left + above.right, rest.text]).toEqual([
    expect.closeTo(below.left + below.right),
    expect.stringMatching(/^of \d+$/),
  ]);
  expect(Number(above.text)).toBeLessThan(Number(below.text));
  expect(above.top).toBeLessThan(below.top);
});

test.each(["sums", "times", "differences,divisions,missing"])(
  "the key to %s answers what the sheet asks, and the totals are right",
  async (boxes) => {
    const job = await run("sheet", { boxes, dots: "4x3", perPage: 2, pages: 2, answers: true });
    expect(job.names).toEqual(["score-sheet.pdf", "score-sheet-key.pdf"]);
    const [sheet, key] = job.files.map(({ document }) =>
      [...document.pages()].flatMap(inBoxes).map(({ text }) => text),
    );
    expect(key).toEqual(sheet.flatMap((fact) => [fact, String(answerTo(fact))]));

    const totals = [0, 6, 12, 18].map((at) =>
      sheet.slice(at, at + 6).reduce((sum, fact) => sum + answerTo(fact), 0),
    );
    for (const text of [(await job.pdf(0)).text(), (await job.pdf(1)).text()]) {
      expect(text.match(/(?<=add up to )\d+/g).map(Number)).toEqual(totals);
      expect(text).toContain("Seed new");
    }
    expect([...job.details().games].map(({ total }) => total)).toEqual(totals);
    expect(job.said).toContain("--seed new");
  },
);

test("a fact that comes twice in a game counts twice", async () => {
  const [page] = await layOut("sheet", { boxes: "numbers", upTo: 2, dots: 3, perPage: 1 });
  expect(textOn(page)).toContain("add up to 6");
});

test("a seed deals the same facts for good, on any paper", async () => {
  for (const paper of ["a4", "a5"]) {
    const [page] = await layOut("sheet", { boxes: "times", dots: 3, seed: "term", paper });
    expect(
      inBoxes(page)
        .slice(0, 4)
        .map(({ text }) => text),
    ).toEqual(["2 × 6", "2 × 8", "4 × 10", "2 × 10"]);
  }
});

test("a lone box's total is not given away", async () => {
  const [page] = await layOut("sheet", { boxes: "sums", dots: 2 });
  expect(textOn(page)).toMatch(/say the answer.*Add up here/);
  expect(textOn(page)).not.toContain("add up to");
});

test.each([
  { boxes: "times", upTo: 100, answers: true },
  { boxes: "times", dots: 12, answers: true },
  { boxes: "numbers", dots: "15x3", players: 4, landscape: true, answers: true },
  { boxes: "times", upTo: 12, largePrint: true, paper: "letter", lang: "de", answers: true },
  { boxes: "sums", dots: 4, paper: "a6", lang: "fr" },
  { boxes: "missing,fractions", upTo: 12, dots: 8, lang: "de", answers: true },
])("with %j, each fact is legible and clear of its box's sides", async (options) => {
  for (const page of await layOut("sheet", options)) {
    const dots = inkOn(page)
      .filter(({ kind }) => kind === "disc")
      .slice(2);
    const faulty = inBoxes(page).filter(
      ({ left, right, size }) =>
        size < (options.largePrint ? 18 : 9) ||
        dots.some(
          (dot) => Math.abs(dot.left + dot.radius - (left + right) / 2) < (right - left) / 2 + 1.7 * MM,
        ),
    );
    expect(inBoxes(page)).not.toEqual([]);
    expect(faulty).toEqual([]);
  }
});

test.each([
  [{ answers: true }, /add --boxes/],
  [{ upTo: 12 }, /add --boxes/],
  [{ score: "values" }, /add --boxes/],
  [{ boxes: "divison" }, /did you mean divisions/],
  [{ boxes: "sums", timesTables: 7 }, /leave out --times-tables/],
  [{ timesTables: "7-0" }, /such as 6,7,9/],
  [{ boxes: "sums", facts: "f.csv" }, /leave out this or --facts/],
  [{ encoding: "utf-8" }, /add --facts/],
  [{ boxes: "sums", shape: "triangles" }, /leave out --shape/],
  [{ boxes: "times", perPage: 6 }, /try --per-page \d/],
  [{ boxes: "times", dots: 20 }, /try --paper a\d/],
])("%j is refused", (options, hint) =>
  expect(layOut("sheet", options)).rejects.toMatchObject({ hint: expect.stringMatching(hint) }),
);

test("a seed changes nothing on a plain sheet", async () => {
  const [plain, seeded] = [await run("sheet", {}), await run("sheet", { seed: "a", boxes: "empty" })];
  expect((await seeded.bytes()).equals(await plain.bytes())).toBe(true);
  expect(plain.said).toBe("");
});
