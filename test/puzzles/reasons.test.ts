// Reasons and examples as a pupil meets them: the words, read against the picture.
import { expect, test } from "vitest";
import { endsOf } from "../../src/game/grid.ts";
import { formatLine } from "../../src/game/notation.ts";
import { answerText, reasonScene } from "../../src/materials/worksheet/answers.ts";
import { workedExample } from "../../src/materials/worksheet/examples.ts";
import { reasonText } from "../../src/materials/worksheet/reasons.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { dealSheet } from "../../src/puzzles/deal.ts";
import { puzzleToJson, TYPE_NAMES, type TypeName } from "../../src/puzzles/puzzle.ts";
import { sequelOf } from "../../src/puzzles/sequel.ts";
import { loadWording } from "../../src/templates/load.ts";
import { Board } from "./board.ts";

const english = loadWording(nodePlatform(), "en");

const some = (type: TypeName, puzzles: number) =>
  dealSheet({ seed: ["reasons"], level: 1, types: [type], puzzles }).puzzles;

test.each<TypeName>(["winning-line", "leave-four", "chain-or-loop", "fork", "losing-line"])(
  "in %s, counting the numbered boxes as the reason says gives its result",
  (type) => {
    for (const puzzle of some(type, 9)) {
      const { dots, moves } = puzzleToJson(puzzle);
      const board = new Board(dots, moves);
      const [text, { labels = [] }] = [reasonText(english, puzzle), reasonScene(puzzle)];
      expect(labels.map(([box]) => box).sort()).toEqual(board.unfinished().sort());

      const score = [...board.score];
      for (const [, mark, list, boxes] of text.matchAll(/([XO]) takes chains? ([^(]+)\((\d+)/g)) {
        const counted = labels.filter(([, number]) => list.split(/\D+/).includes(number)).length;
        expect(counted, text).toBe(Number(boxes));
        score["XO".indexOf(mark)] += counted;
      }
      for (const [, mark, back] of text.matchAll(/([XO]) hands back (\d)/g)) {
        score["XO".indexOf(mark)] -= Number(back);
        score["OX".indexOf(mark)] += Number(back);
      }
      const [mine, theirs] = [score[board.mover], score[1 - board.mover]];
      if (type === "fork") expect(puzzle.answer).toEqual({ score });
      else if (type === "losing-line") expect(mine, text).toBeLessThan(theirs);
      else expect(text).toMatch(new RegExp(`wins ${mine} to ${theirs}\\b|ends with ${mine}\\b`));
    }
  },
);

test("of several thick lines, the reason says which it follows", () => {
  const several = some("winning-line", 18).filter(({ answer }) => answer.lines.length > 1);
  expect(several.length).toBeGreaterThan(3);
  for (const puzzle of several) {
    const [, side] = reasonText(english, puzzle).match(/Start with .*?(top|bottom|left)/);
    const reach = (line) => {
      const [a, b] = endsOf(puzzle.grid, line);
      return { top: -a.row - b.row, bottom: a.row + b.row, left: -a.column - b.column }[side];
    };
    const { line } = sequelOf(puzzle);
    expect(puzzle.answer.lines.filter((other) => reach(other) >= reach(line))).toEqual([line]);
    expect(reasonScene(puzzle).heavy).toEqual(puzzle.answer.lines);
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
