import { expect, test } from "vitest";
import { dealer, FACTS } from "../src/materials/sheet/facts.ts";
import { run } from "./support/job.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { MM, textOn } from "./support/printed.ts";

/** Worked out from the printed text alone. */
function answerTo(text) {
  const [a, b] = text.match(/\d+/g).map(Number);
  return text.includes("×") ? a * b : a + (b ?? 0);
}

const inBoxes = (page) => inkOn(page).filter(({ centred }) => centred);

test.each([
  ["numbers", 7, 7, 7],
  ["sums", 10, 45, 10],
  ["times", 12, 144, 144],
])("%s up to %i are %i facts, spread evenly in each game and over the run", (kind, upTo, count, highest) => {
  const facts = FACTS[kind](upTo);
  expect(new Set(facts.map(({ text }) => text)).size).toBe(count);
  expect(Math.max(...facts.map(({ text }) => answerTo(text)))).toBe(highest);
  const games = [1, 2, 3, 4, 5, 6, 7].map(dealer(facts, 25, "a"));
  for (const dealt of [...games, games.flat()]) {
    const times = facts.map((fact) => dealt.filter((each) => each === fact).length);
    expect(Math.max(...times) - Math.min(...times)).toBeLessThanOrEqual(1);
  }
});

test.each(["sums", "times"])(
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
