// Whole terms of random actions, against a model that knows only what a teacher would write down.
import fc from "fast-check";
import { expect, test } from "vitest";
import { dealLate, next } from "../../src/materials/class/deal.ts";
import { Refusal } from "../../src/problem/refusal.ts";
import { TYPES } from "../../src/puzzles/catalogue.ts";
import { canonicalOf } from "../../src/puzzles/record.ts";
import { rightOn, sheetOf } from "../../src/records/class/book.ts";
import { join, leave, rename, score, set } from "../../src/records/class/changes.ts";
import { CLASS, formatClass, parseClass } from "../../src/records/class/rules.ts";
import { undo } from "../../src/records/log.ts";
import { begin } from "./support.ts";

const NAMES = ["Ada", "Ben", "Cy", "Dee", "=1+1"];
const TOP = 3;

const who = fc.nat(3);
const mark = fc.oneof(
  fc.constantFrom(6, 6, 5, 5, 4, 3, 2, 0, "absent", null),
  fc.subarray([1, 2, 3, 4, 5, 6]).map((wrong) => ({ wrong })),
);
const action = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ do: fc.constant("week"), marks: fc.array(mark, { minLength: 4, maxLength: 4 }) }),
  },
  { weight: 2, arbitrary: fc.record({ do: fc.constant("correct"), who, week: fc.nat(), mark }) },
  fc.record({ do: fc.constant("join"), name: fc.constantFrom(...NAMES), isDealt: fc.boolean() }),
  fc.record({ do: fc.constant("leave"), who }),
  fc.record({ do: fc.constant("rename"), who, name: fc.constantFrom(...NAMES, "Eve") }),
  fc.record({ do: fc.constant("set"), who, level: fc.integer({ min: 1, max: TOP + 1 }) }),
  fc.record({ do: fc.constant("undo"), times: fc.integer({ min: 1, max: 3 }) }),
);

const scoreOf = (mark) => (typeof mark === "number" ? mark : mark?.wrong ? 6 - mark.wrong.length : undefined);

/** The model of a pupil is their level, whether it was set by hand, and each week's level, mark and puzzles. */
const newPupil = (name) => ({ name, level: 2, isSet: false, hasLeft: false, weeks: {} });

function levelDue({ level, isSet, weeks }, week, moveAfter) {
  const scoreIn = (number) => (weeks[number]?.level === level ? scoreOf(weeks[number].mark) : undefined);
  if (isSet) return level;
  if (scoreIn(week) <= 2) return Math.max(1, level - 1);
  const run = Array.from({ length: moveAfter }, (_, back) => scoreIn(week - back));
  return run.every((score) => score >= 5) ? Math.min(TOP, level + 1) : level;
}

class Term {
  constructor(settings) {
    this.settings = settings;
    this.record = begin(NAMES.slice(0, 2), { ...settings, maxLevel: TOP });
    this.model = { week: 1, pupils: NAMES.slice(0, 2).map(newPupil) };
    this.history = [];
    for (const pupil of this.model.pupils) this.noteSheet(pupil, 2);
  }

  /** Makes a change that the model says is, or is not, allowed. */
  change(isAllowed, step, onModel) {
    if (!isAllowed) return expect(() => step(this.record)).toThrow(Refusal);
    const before = { record: this.record, model: structuredClone(this.model) };
    // Each step starts from the file, as each command does.
    this.record = step(parseClass(formatClass(this.record), "class.json"));
    onModel();
    if (this.record.changes.length > before.record.changes.length) this.history.push(before);
  }

  noteSheet(pupil, level) {
    const { state } = this.record;
    const { puzzles } = sheetOf(state.weeks.at(-1), state.pupils[this.model.pupils.indexOf(pupil)]);
    const last = Object.values(pupil.weeks).findLast(({ mark }) => scoreOf(mark) !== undefined);
    const due = (last?.mark.wrong ?? []).map((number) => last.puzzles[number - 1].type);
    const isWithin = (type) => TYPES[type].level <= Math.min(last.level, this.settings.same ? level : TOP);
    const isFree = this.settings.same && this.record.changes.at(-1).type === "late";
    if (!isFree)
      expect(puzzles.map(({ type }) => type)).toEqual(expect.arrayContaining(due.filter(isWithin)));
    Object.assign(pupil, { level, isSet: false }).weeks[this.model.week] = { level, puzzles };
  }

  mark(pupil, week, mark) {
    const step = (record) => score(record, [{ name: pupil.name.toUpperCase(), mark }], week);
    this.change(week in pupil.weeks, step, () =>
      Object.assign(pupil.weeks[week], { mark: mark ?? undefined }),
    );
  }

  act(action) {
    const { model } = this;
    const pupil = model.pupils[action.who % model.pupils.length];
    const holder = model.pupils.find(({ name }) => name === action.name);
    const dueFor = (each) => levelDue(each, model.week, this.settings.moveAfter);
    if (action.do === "week") {
      for (const [index, each] of model.pupils.entries())
        this.mark(each, model.week, action.marks[index % 4]);
      const present = model.pupils.filter(({ hasLeft }) => !hasLeft);
      const levels = present.map(dueFor);
      this.change(present.length > 0, next, () => {
        model.week++;
        for (const [index, each] of present.entries()) this.noteSheet(each, levels[index]);
      });
    } else if (action.do === "correct") {
      this.mark(pupil, (action.week % model.week) + 1, action.mark);
    } else if (action.do === "join") {
      this.change(
        !holder || holder.hasLeft,
        (record) => join(record, action.name),
        () => (holder ? Object.assign(holder, { hasLeft: false }) : model.pupils.push(newPupil(action.name))),
      );
      const late = model.pupils.filter(({ hasLeft, weeks }) => !hasLeft && !weeks[model.week]);
      if (action.isDealt)
        this.change(true, dealLate, () => late.map((each) => this.noteSheet(each, dueFor(each))));
    } else if (action.do === "leave") {
      this.change(
        !pupil.hasLeft,
        (record) => leave(record, pupil.name),
        () => Object.assign(pupil, { hasLeft: true }),
      );
    } else if (action.do === "rename") {
      const step = (record) => rename(record, pupil.name, action.name);
      this.change(!holder || holder === pupil, step, () => Object.assign(pupil, { name: action.name }));
    } else if (action.do === "set") {
      const { level } = action;
      const step = (record) => set(record, pupil.name, { level });
      this.change(!pupil.hasLeft && level <= TOP, step, () => Object.assign(pupil, { level, isSet: true }));
    } else {
      for (let time = 0; time < action.times; time++) this.undo();
    }
  }

  undo() {
    const before = this.history.pop();
    if (!before) return expect(() => undo(CLASS, this.record)).toThrow(Refusal);
    this.record = undo(CLASS, this.record);
    this.model = before.model;
    expect(formatClass(this.record)).toBe(formatClass(before.record));
  }

  check() {
    const { pupils, weeks } = this.record.state;
    const sheetsOf = (pupil) =>
      weeks
        .map((week) => sheetOf(week, pupil))
        .map((sheet) => sheet && [sheet.level, rightOn(sheet), sheet.puzzles]);
    const modelled = (pupil) =>
      Array.from({ length: this.model.week }, (_, index) => pupil.weeks[index + 1]).map(
        (week) => week && [week.level, scoreOf(week.mark), week.puzzles],
      );
    expect(pupils.map((pupil) => [pupil.name, pupil.level, pupil.hasLeft, sheetsOf(pupil)])).toEqual(
      this.model.pupils.map((pupil) => [pupil.name, pupil.level, pupil.hasLeft, modelled(pupil)]),
    );
  }
}

test("through whole terms, puzzles and marks stay as they were given, and each week follows from them", () => {
  const settings = fc.record({
    moveAfter: fc.constantFrom(2, 2, 1, 3),
    same: fc.boolean(),
    spares: fc.nat(1),
  });
  const property = fc.property(
    settings,
    fc.array(action, { minLength: 25, maxLength: 25 }),
    (settings, actions) => {
      const term = new Term(settings);
      for (const action of actions) {
        term.act(action);
        term.check();
      }
      for (const { weeks } of term.model.pupils) {
        const positions = Object.values(weeks).flatMap(({ puzzles }) => puzzles.map(canonicalOf));
        expect(new Set(positions).size).toBe(positions.length);
      }
    },
  );
  fc.assert(property, { seed: 22, numRuns: Number(process.env.TERMS ?? 10) });
});
