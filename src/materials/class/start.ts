// A new class. It is a material, so that it has flags, a form and a preview as the others do.

import type { Options } from "../../options/option.ts";
import { problem, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import { type Entrant, MAX_PUPILS } from "../../records/class/format.ts";
import { CLASS } from "../../records/class/rules.ts";
import { replay } from "../../records/log.ts";
import { toldApart } from "../../records/names.ts";
import type { PrintContext } from "../components/context.ts";
import { defineMaterial } from "../material.ts";
import { peopleOf } from "../people.ts";
import { furtherColumns } from "../worksheet/marks.ts";
import { needsReader } from "../worksheet/needs.ts";
import { worksheetOptions } from "../worksheet/options.ts";
import { moveOf, scoreOf } from "../worksheet/scores.ts";
import { next } from "./deal.ts";
import { settingOptions, settingsOf } from "./options.ts";
import { weekOutputs } from "./week.ts";

const { only: _, ...fromWorksheet } = worksheetOptions;

const startOptions = { ...fromWorksheet, ...settingOptions };

export default defineMaterial({
  options: startOptions,
  form: {
    isTask: true,
    main: ["title", "roster", "level", "maxLevel", "puzzles", "paper"],
    hidden: ["seed", "count", "adapt", "marks"],
    listColumns: ["level", "score", "outOf", "lang", "largePrint"],
    sample: { count: "3" },
    wordsFrom: "worksheet",
  },
  examples: {
    '--roster class.csv --title "Year 4"': "week 1's sheets, key and marks",
    "--roster class.xlsx --level 1 --max-level 3": "young children",
  },

  async make(options, context) {
    const pupils = await entrantsOf(context, options);
    const seed = options.seed ?? context.platform.newSeed();
    const start = { seed, settings: settingsOf(options, pupils.length), print: {}, pupils };
    const record = next(replay(CLASS, { start, changes: [] }));
    const outputs = await weekOutputs(context, record.state, { week: 1 }, options);
    return { folder: "class", outputs, details: () => ({ record }) };
  },
});

async function entrantsOf(context: PrintContext, options: Options<typeof startOptions>): Promise<Entrant[]> {
  const { count = 0, maxLevel, puzzles, adapt } = options;
  const numbered = Array.from({ length: count }, (_, index) => ({
    name: context.words.plain("class.pupil-number", { number: index + 1 }),
    level: null,
    row: index + 1,
  }));
  const people =
    (await peopleOf(context, options, { levels: true, further: furtherColumns(options) })) ?? numbered;
  if (people.length === 0) throw refusal("class.problems.needs-roster", {}, { option: "roster" });
  if (people.length > MAX_PUPILS)
    throw refusal("class.problems.too-many", { most: MAX_PUPILS }, { option: "roster" });

  const names = toldApart(people.map(({ name }) => name));
  const needsOf = await needsReader(context, options);
  return people.map((person, index): Entrant => {
    const name = names[index];
    const own = (adapt ? moveOf(person, options)?.to : undefined) ?? person.level;
    if (person.level && person.level > maxLevel)
      context.warn(
        problem("class.problems.held-at-top", { name: quote(name), top: maxLevel }, { option: "maxLevel" }),
      );
    const level = Math.min(own ?? options.level, maxLevel) as Level;
    // Only a marks file says what its scores are out of. Another list's may be for anything.
    const earlier = "cells" in person && person.cells?.outOf ? scoreOf(person, puzzles) : undefined;
    const { words, largePrint } = needsOf(person);
    return {
      name,
      level,
      ...(words && { lang: words.language }),
      ...(largePrint && { largePrint }),
      ...(earlier && {
        earlier:
          earlier === "absent" ? earlier : { ...earlier, level: (person.level ?? options.level) as Level },
      }),
    };
  });
}
