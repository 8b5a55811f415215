// How long a class's commands take as its weeks pile up.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "../src/basics/random.ts";
import { next } from "../src/materials/class/deal.ts";
import { present } from "../src/records/class/book.ts";
import { score } from "../src/records/class/changes.ts";
import type { Start } from "../src/records/class/format.ts";
import { CLASS, type ClassRecord, formatClass } from "../src/records/class/rules.ts";
import { replay } from "../src/records/log.ts";
import { madeUpNames } from "./names.ts";
import { type CommandLine, median, timeAndMemory } from "./processes.ts";
import { FOLDER, OUT, roster } from "./rows.ts";

const WEEKS = 40;
const LEVEL = 3;

/** A class just before its last week is dealt. Marks are entered one at a time, which makes the longest history. */
function longClass(names: readonly string[]): ClassRecord {
  const random = seeded("bench");
  // Nobody moves, so that every week is as much work as the first.
  const start: Start = {
    seed: "bench",
    settings: { level: LEVEL, maxLevel: LEVEL, moveAfter: 2, puzzles: 6, spares: 0, key: "table" },
    print: {},
    pupils: names.map((name) => ({ name, level: LEVEL })),
  };
  let record = replay(CLASS, { start, changes: [] });
  for (let week = 1; week < WEEKS; week++) {
    record = next(record);
    for (const { name } of present(record.state))
      record = score(record, [
        { name, mark: { wrong: random.shuffle([1, 2, 3, 4, 5, 6]).slice(0, random.below(4)) } },
      ]);
  }
  return record;
}

/** One line of the class table. */
export interface ClassRow {
  readonly work: string;
  readonly ms: number;
  /** To the same class's first week. */
  readonly ratio: number;
  readonly target?: number;
  /** In megabytes. */
  readonly peak: number;
}

/** Whole commands, which take turns. `target` is how many times as long as the first the last week may take. */
export function benchClass(pupils: number, rounds: number, target?: number): ClassRow[] {
  const names = madeUpNames(pupils);
  const text = formatClass(longClass(names));

  const runs = Array.from({ length: rounds }, (_, round) => {
    const [fresh, old] = ["fresh", "old"].map((name) => join(FOLDER, `${name}-${pupils}-${round}`));
    mkdirSync(old);
    writeFileSync(join(old, "class.json"), text);
    const dotbox = (home: string, ...words: string[]): CommandLine => [
      process.execPath,
      "bin/dotbox.js",
      "class",
      ...words,
      "--class",
      home,
    ];
    const commands = {
      "week 1 (`start`)": dotbox(fresh, "start", "--roster", roster(pupils), "--level", String(LEVEL)),
      [`week ${WEEKS} (\`next\`)`]: dotbox(old, "next"),
      [`one \`score\` in week ${WEEKS}`]: dotbox(old, "score", `${names[0]}=5`),
      [`\`report\` of ${WEEKS} weeks`]: dotbox(old, "report"),
    };
    return Object.entries(commands).map(([work, command]) => ({ work, ...timeAndMemory(command, OUT) }));
  });
  const times = runs[0].map((_, index) => median(runs.map((run) => run[index].ms)));
  return runs[0].map(({ work, peak }, index) => ({
    work: `${pupils} pupils: ${work}`,
    ms: times[index],
    ratio: times[index] / times[0],
    target: work.includes("`next`") ? target : undefined,
    peak,
  }));
}
