import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dealLate, next } from "../../src/materials/class/deal.ts";
import { reportEdition } from "../../src/materials/class/pieces.ts";
import { reconfigure } from "../../src/materials/class/steps.ts";
import { parseMark } from "../../src/materials/class/typed-marks.ts";
import { TYPES } from "../../src/puzzles/catalogue.ts";
import { canonicalOf, puzzleFrom, recordOf } from "../../src/puzzles/record.ts";
import { findPupil } from "../../src/records/class/book.ts";
import { join, leave, rename, set } from "../../src/records/class/changes.ts";
import { MAX_PUPILS, MAX_WEEKS } from "../../src/records/class/format.ts";
import { classTallies, kindsKnown } from "../../src/records/class/kinds.ts";
import { CLASS, formatClass, parseClass } from "../../src/records/class/rules.ts";
import { append } from "../../src/records/log.ts";
import { inProject } from "../support/cli.ts";
import { begin, marked, refusedFor } from "./support.ts";

const term = (record, marks) => marks.reduce((before, Ada) => next(marked(before, { Ada })), record);
const levelsOf = ({ state }) => state.weeks.map(({ sheets }) => sheets[0].level);
const kindsIn = ({ state }) => state.weeks.at(-1).sheets[0].puzzles.map(({ type }) => type);

test.each([
  [[5, 6, 6, 5], {}, [2, 2, 3, 3, 4]],
  [[6, 4, 6, "absent", 6, null, 6], {}, [2, 2, 2, 2, 2, 2, 2, 2]],
  [[3, 2, 0], {}, [2, 2, 1, 1]],
  [[6, 6, 6], { moveAfter: 1, maxLevel: 3 }, [2, 3, 3, 3]],
])("the marks %j, under %j, give the levels %j", (marks, settings, levels) => {
  expect(levelsOf(term(begin(["Ada"], settings), marks))).toEqual(levels);
});

test("a good score from before the class is the first of two, at its own level only", () => {
  const after = (level) =>
    levelsOf(term(begin([{ name: "Ada", earlier: { level, score: 9, outOf: 10 } }]), [6]));
  expect([after(2), after(1)]).toEqual([
    [2, 3],
    [2, 2],
  ]);
});

test("a level that the teacher sets holds for one deal, and a lower top level for all", () => {
  const held = set(marked(begin(), { Ada: 0 }), "Ada", { level: 2 });
  expect(levelsOf(term(next(held), [0]))).toEqual([2, 2, 1]);
  expect(levelsOf(next(reconfigure(begin(), { maxLevel: 1 }, {})))).toEqual([2, 1]);
});

test("a change that changes nothing leaves nothing to undo", () => {
  const record = marked(begin(["Ada"], { dots: "5x5", mix: true }), { Ada: { wrong: [2, 5] } });
  const again = [
    reconfigure(record, {}, {}),
    marked(record, { Ada: { wrong: [5, 2] } }),
    rename(record, "ada", "Ada"),
  ];
  expect(again.map((each) => each === record)).toEqual([true, true, true]);
});

test("after a move down, harder kinds come back once, on half of the sheet at most", () => {
  const harder = (record) => kindsIn(record).filter((type) => TYPES[type].level > 2).length;
  const down = term(begin(["Ada"], { level: 3 }), [0]);
  expect([harder(down), harder(term(down, [{ wrong: [5, 6] }]))]).toEqual([2, 0]);
});

test("a grid that runs out of positions gives way to the usual ones, and none comes twice", () => {
  const { state } = term(begin(["Ada"], { dots: "3x3", types: ["two-boxes"] }), new Array(12).fill(4));
  const positions = state.weeks.flatMap(({ sheets }) => sheets[0].puzzles.map(canonicalOf));
  expect(new Set(positions).size).toBe(13 * 6);
});

test.each([
  ["5", 5],
  [" 5/6 ", 5],
  ["83%", 5],
  ["4,5", 4.5],
  ["Absent", "absent"],
  ["wrong: 2, 5", { wrong: [2, 5] }],
  ["wrong:2.5", { wrong: [2, 5] }],
  ["wrong:1-3", { wrong: [1, 2, 3] }],
  ["wrong:none", { wrong: [] }],
  ["none", null],
])("%j is the mark %j", (typed, mark) => {
  expect(parseMark(typed, "Ada", 6)).toEqual(mark);
});

test.each(["7", "-1", "5/10", "101%", "good", "wrong:7", "wrong:0,1", "wrong:3-1", "wrong:b"])(
  "%j is no mark",
  (typed) => {
    expect(refusedFor(() => parseMark(typed, "Ada", 6))).toBe("impossible");
  },
);

test("pupils of one name are told apart, and a former name finds its pupil", () => {
  const record = rename(begin(["Zoë (1)", "Zoë (2)", "Ada"]), "ada", "Ida");
  expect(findPupil(record.state, "Ada").name).toBe("Ida");
  expect([
    refusedFor(() => marked(record, { Zoë: 1 })),
    refusedFor(() => marked(record, { Ben: 1 })),
    refusedFor(() => marked(record, { Ida: 1, ida: 2 })),
    refusedFor(() => join(record, "zoe")),
  ]).toEqual(["unclear-pupil", "no-pupil", "twice", "name-taken"]);
});

test("a late sheet is the class's own under `same`, unless its pupil has met one of the positions", () => {
  const first = begin(["Ada", "Ben"], { same: true });
  const [{ puzzles }] = first.state.weeks[0].sheets;
  // Ben is away when week 2 is dealt, so nothing keeps his positions out of it.
  const again = append(CLASS, leave(first, "Ben"), {
    type: "week",
    sheets: [{ name: "Ada", level: 2, puzzles }],
  });
  const [, ben, cy] = dealLate(join(join(again, "Ben"), "Cy")).state.weeks[1].sheets;
  expect(cy.puzzles).toEqual(puzzles);
  expect(new Set([...puzzles, ...ben.puzzles].map(canonicalOf)).size).toBe(12);
});

test("a new name or mark outdates a report, and a later week does not", () => {
  const record = marked(begin(), { Ada: 5 });
  const isOutdatedBy = ({ state }) => reportEdition(state, 1).id !== reportEdition(record.state).id;
  const later = [rename(record, "Ada", "Ida"), marked(record, { Ada: 4 }), next(record)];
  expect(later.map(isOutdatedBy)).toEqual([true, true, false]);
});

test("reports count only what is certain", () => {
  const known = (marks) => {
    const { state } = term(begin(["Ada"], { moveAfter: 10 }), marks);
    return kindsKnown(state, state.pupils[0]);
  };
  // The one slip on each sheet could be of the same kind every time.
  expect(known([5, 5, 5])).toEqual({ secure: [], shaky: [] });
  expect(known([{ wrong: [1, 2] }])).toEqual({ secure: ["safe-line", "box-run"], shaky: ["two-boxes"] });
  expect(known([{ wrong: [1, 2] }, { wrong: [1, 2] }, 6, 6, 6]).secure).toContain("two-boxes");

  const counted = (marks) => classTallies(marked(begin(["Ada", "Ben", "Cy"]), marks).state).sheets;
  const itemised = { Ada: { wrong: [1] }, Ben: 6 };
  expect([
    counted({ Ben: 6, Cy: 3 }),
    counted({ ...itemised, Cy: 3 }),
    counted({ ...itemised, Cy: "absent" }),
  ]).toEqual([0, 1, 2]);
});

test.each([
  ["cut short", (text) => text.slice(0, -20), "not-json"],
  ["newer", (text) => text.replace('"version": 1', '"version": 2'), "newer"],
  [
    "a mistyped code",
    (text) => text.replace(/("code":".)(.)/, (_, start, digit) => start + (digit === "2" ? "3" : "2")),
    "bad-key",
  ],
  ["an impossible score", (text) => text.replace('"mark":5', '"mark":7'), "broken-rule"],
  ["a stranger's score", (text) => text.replace('"Ada","mark"', '"Bo","mark"'), "broken-rule"],
  ["no week", (text) => text.replace(/.*"type":"week".*\n/, ""), "broken-rule"],
])("a file that is %s is refused", (_, damage, key) => {
  const text = formatClass(marked(begin(), { Ada: 5 }));
  expect(refusedFor(() => parseClass(damage(text), "class.json"))).toBe(key);
});

test("the limits are refused before anything is dealt", () => {
  const first = begin();
  const weeks = Array.from({ length: MAX_WEEKS - 1 }).reduce(
    (record) => append(CLASS, record, first.changes[0]),
    first,
  );
  const start = {
    ...first.start,
    pupils: Array.from({ length: MAX_PUPILS + 1 }, (_, index) => ({ name: `P${index}`, level: 1 })),
  };
  expect([refusedFor(() => next(weeks)), refusedFor(() => CLASS.begin(start))]).toEqual(["full", "too-many"]);
});

test("the first version of class.json opens, and is written back the same", () => {
  const text = readFileSync(inProject("fixtures/class/class.json"), "utf8");
  const record = parseClass(text, "class.json");
  expect(new Set(record.changes.map(({ type }) => type)).size).toBe(8);
  expect(formatClass(record)).toBe(text);
  const stored = record.state.weeks.flatMap(({ sheets }) => sheets.flatMap(({ puzzles }) => puzzles));
  expect(stored.map(puzzleFrom).map(recordOf)).toEqual(stored);
});
