// What the studio needs of the rest of the source. The page itself is tested in browser/studio/.

import { expect, test } from "vitest";
import { kebab } from "../../src/basics/letter-case.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { TYPE_NAMES } from "../../src/puzzles/puzzle.ts";
import { loadWording } from "../../src/templates/load.ts";
import { formatAddress } from "../../src/web/studio/state/address.ts";
import { fieldFor, fieldsOf, isLasting, pick, significant } from "../../src/web/studio/state/settings.ts";
import { labelsOf, summaryOf, titleOf } from "../../src/web/studio/view/labels.ts";
import { RECORDS } from "../../src/web/studio/worker/records.ts";
import { placeholdersOf } from "../../src/wording/wording.ts";
import { loadMaterial } from "../support/materials.ts";
import { formOf, printables } from "./device.ts";

const words = loadWording(nodePlatform(), "en");

test.each(printables)("the form of $name has words for all that it shows", async (printable) => {
  const { name, material, main, listColumns } = printable;
  expect(titleOf(words, name)).not.toBe(name);
  expect(summaryOf(words, name)).toBeTruthy();
  const options = [
    ...fieldsOf(printable).map(({ option }) => option),
    ...listColumns.map((column) => `list-${column}`),
  ];
  expect(options.filter((option) => labelsOf(words, printable, { option }).label === kebab(option))).toEqual(
    [],
  );
  const { form: own } = RECORDS[material]?.setup ?? (await loadMaterial(material));
  const form = own?.others?.[name] ?? own;
  if (form?.main) expect(main.map(({ option }) => option)).toEqual(form.main);
});

test.each(printables)(
  "$name puts no name and no file in the address, and keeps no typed name",
  (printable) => {
    const secrets = ["names", "only", "roster", "font", "logo", "templates", "undeclared"];
    const settings = {
      ...Object.fromEntries(secrets.map((option) => [option, "Ada"])),
      host: "Ben",
      title: "Club",
    };
    expect(formatAddress(printable, settings)).toBe(`#${printable.name}?title=Club`);
    const { names, only } = pick(printable, settings, isLasting);
    expect([names, only]).toEqual([undefined, undefined]);
  },
);

test.each([
  ["sheet", { boxes: "", upTo: "20", answers: "true", seed: "oak" }, []],
  [
    "sheet",
    { boxes: "sums", upTo: "20", answers: "true", seed: "oak" },
    ["answers", "boxes", "seed", "upTo"],
  ],
  ["card", { format: "svg", dpi: "300" }, ["format"]],
  ["card", { format: "png", dpi: "300" }, ["format", "dpi"]],
  ["worksheet", { count: "5", adapt: "true", levels: "Core=2" }, ["count"]],
  ["worksheet", { roster: "class.csv", count: "5", adapt: "true", levels: "Core=2" }, ["roster", "levels"]],
  ["event", { roster: "class.csv", count: "5" }, ["roster"]],
])("in the form of %s, %o leaves %o in use", (name, settings, used) => {
  expect(Object.keys(significant(formOf(name), settings)).sort()).toEqual(used.toSorted());
});

test("the kinds of puzzle are chosen by their topics", () => {
  const types = fieldFor(formOf("worksheet"), "types");
  expect(labelsOf(words, formOf("worksheet"), types).choices).toEqual(
    TYPE_NAMES.map((type) => [type, words.plain(`worksheet.types.${type}.topic`)]),
  );
});

test("every option that a problem names has a label", () => {
  const named = Object.values(words.messages)
    .flatMap(placeholdersOf)
    .filter((name) => name.startsWith("--"));
  const hasLabel = (option) => printables.some((form) => labelsOf(words, form, { option }).label !== option);
  expect([...new Set(named)].filter((flag) => !hasLabel(flag.slice(2)))).toEqual([]);
});
