import { next } from "../../src/materials/class/deal.ts";
import { score } from "../../src/records/class/changes.ts";
import { startSchema } from "../../src/records/class/format.ts";
import { CLASS } from "../../src/records/class/rules.ts";
import { replay } from "../../src/records/log.ts";

const SETTINGS = { level: 2, maxLevel: 6, moveAfter: 2, puzzles: 6, spares: 0, key: "table" };

/** A class with its first week dealt. Each pupil is a name, or an entry of class.json. */
export function begin(pupils = ["Ada"], settings = {}) {
  const all = { ...SETTINGS, ...settings };
  const entrants = pupils.map((pupil) => ({
    level: all.level,
    ...(typeof pupil === "string" ? { name: pupil } : pupil),
  }));
  return next(
    replay(CLASS, {
      start: startSchema.parse({ seed: "test", settings: all, print: {}, pupils: entrants }),
      changes: [],
    }),
  );
}

export const marked = (record, marks, week = undefined) =>
  score(
    record,
    Object.entries(marks).map(([name, mark]) => ({ name, mark })),
    week,
  );

/** The key of the problem that some work is refused for. */
export function refusedFor(work) {
  try {
    work();
  } catch (error) {
    return error.problems?.[0].key.replace(/^\w+\.problems\./, "") ?? error;
  }
}
