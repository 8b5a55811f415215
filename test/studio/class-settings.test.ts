import { expect, test } from "vitest";
import { next } from "../../src/materials/class/deal.ts";
import { CLASS, formatClass } from "../../src/records/class/rules.ts";
import { replay } from "../../src/records/log.ts";
import { settingsForm } from "../../src/web/studio/class/settings-form.ts";
import { checkClassSettings } from "../../src/web/studio/worker/class.ts";
import { formOf } from "./device.ts";

test("a class shows every setting that it has, and a change to one keeps the others", async () => {
  const settings = {
    level: 3,
    maxLevel: 4,
    moveAfter: 1,
    puzzles: 6,
    mix: true,
    spares: 2,
    key: "full",
    slides: true,
    hints: true,
    bilingual: true,
    duplex: true,
    same: true,
  };
  const print = { title: "Year 4", lang: "de", paper: "letter" };
  const start = { seed: "1", settings, print, pupils: [{ name: "Ada Alder", level: 3, lang: "fr" }] };
  const record = next(replay(CLASS, { start, changes: [] }));

  const { fields, options } = settingsForm(formOf("class"), record.state, { puzzles: "4" });
  expect(fields.map(({ option }) => option)).toEqual(
    expect.arrayContaining(Object.keys({ ...settings, ...print })),
  );
  expect(await checkClassSettings(formatClass(record), options)).toEqual({
    settings: { ...settings, puzzles: 4 },
    print,
  });
});
