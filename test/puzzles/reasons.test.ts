// Reasons and examples as a pupil meets them: the words, read against the picture.
import { expect, test } from "vitest";
import { formatLine } from "../../src/game/notation.ts";
import { answerText } from "../../src/materials/worksheet/answers.ts";
import { workedExample } from "../../src/materials/worksheet/examples.ts";
import { reasonText } from "../../src/materials/worksheet/reasons.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { dealSheet } from "../../src/puzzles/deal.ts";
import { TYPE_NAMES, type TypeName } from "../../src/puzzles/puzzle.ts";
import { storiesOf } from "../../src/puzzles/stories.ts";
import { loadWording } from "../../src/templates/load.ts";
import { printedStories } from "./printed.ts";

const english = loadWording(nodePlatform(), "en");

const some = (type: TypeName, puzzles: number) =>
  dealSheet({ seed: ["reasons"], level: 1, types: [type], puzzles }).puzzles;

const numbersIn = (sentences: string[]) => sentences.map((sentence) => sentence.match(/\d+/g)?.sort() ?? []);

// The checker verifies the English, so this carries its proof over.
test.each(["fr", "de", "es"])(
  "in %s each sentence of a story has the numbers and players of the English",
  (language) => {
    const words = loadWording(nodePlatform(), language);
    const playersIn = (sentences: string[]) => sentences.map((sentence) => sentence.match(/\b[XO]\b/g));
    for (const puzzle of TYPE_NAMES.flatMap((type) => some(type, 3))) {
      const [ours, theirs] = [english, words].map((each) =>
        printedStories(puzzle, each).flatMap(({ sentences }) => sentences),
      );
      expect(numbersIn(theirs)).toEqual(numbersIn(ours));
      expect(playersIn(theirs)).toEqual(playersIn(ours));
    }
  },
);

test("before level 4, no reason speaks of handing back, or gives a score that rests on it", () => {
  for (const puzzle of some("open-chain", 12)) {
    const { boxes, next } = puzzle.reason.values;
    const text = reasonText(english, puzzle);
    expect(text.match(/\d+/g).map(Number)).toEqual([boxes, next]);
    expect(text).not.toMatch(/hand/);
  }
});

test("the lengths of chains add up in their reason", () => {
  for (const puzzle of some("count-chains", 6)) {
    const [, terms, total] = /with (.*)\s=\s(\d+)/.exec(reasonText(english, puzzle));
    const lengths = terms.split("+").map(Number);
    expect([lengths, lengths.reduce((a, b) => a + b)]).toEqual([puzzle.answer.chains, Number(total)]);
  }
});

test("the final score's story follows the plan that the sheet teaches", () => {
  for (const puzzle of some("who-wins", 24)) {
    const [{ turns }] = storiesOf(puzzle);
    const lengths = turns.map(({ boxes }) => boxes.length);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    const plan = lengths.map((length, index) => (length > 2 && index < lengths.length - 1 ? 2 : 0));
    expect(turns.map(({ back }) => back)).toEqual(plan);
  }
});

test.each(["en", "fr", "de", "es"])(
  "in %s every type has its words, and no score is a digit 0",
  (language) => {
    const words = loadWording(nodePlatform(), language);
    for (const type of TYPE_NAMES) {
      const example = words.plain(`worksheet.types.${type}.example`, workedExample(words, type).values);
      expect(example).not.toMatch(/\b0\b/);
      for (const puzzle of some(type, type === "count-score" ? 30 : 1)) {
        expect(answerText(words, puzzle)).toMatch(/^(?!.*\b0\b).{1,28}$/);
        expect(reasonText(words, puzzle)).toMatch(/\.$/);
      }
    }
  },
);

test("copying an example's number never answers a puzzle", () => {
  expect(workedExample(english, "count-score").values).toEqual({ x: 1, o: "none" });
  for (const { answer } of some("count-score", 60)) expect(answer.score).not.toEqual([1, 0]);
  const { count } = workedExample(english, "box-run").values;
  for (const { answer } of some("box-run", 60)) expect(answer.boxes).toBeLessThan(count);
});

test("level 4's example shows the other player with the two boxes handed back", () => {
  const { position, heavy } = workedExample(english, "double-cross").scene;
  expect(position.owners).toEqual([0, 1, 1, null, null, null]);
  expect(heavy.map((line) => formatLine(position.grid, line))).toEqual(["d1-d2"]);
});
