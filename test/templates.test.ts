import { expect, test } from "vitest";
import { make } from "../dist/node/index.js";
import { nodePlatform } from "../src/node/platform.ts";
import { readTemplates } from "../src/templates/folder.ts";
import { builtInMessages, loadWording } from "../src/templates/load.ts";
import { BUILT_IN, isRightToLeft, LANGUAGES } from "../src/wording/languages.ts";
import { placeholdersOf } from "../src/wording/wording.ts";
import { faultsOf, matching, project } from "./release/project.ts";
import { inProject, refusal, succeed } from "./support/cli.ts";
import { readPdf } from "./support/pdf.ts";

test("the built-in templates pass the checks that a user's must, and read the same", async () => {
  const overrides = await readTemplates(nodePlatform(), inProject("templates"));
  for (const language of BUILT_IN)
    expect(overrides.get(language)).toEqual(builtInMessages(nodePlatform(), language));
});

test.each(LANGUAGES.filter((language) => language !== "en"))(
  "%s has the keys and placeholders of English",
  async (language) => {
    const outline = async (code) =>
      Object.fromEntries(
        Object.entries(builtInMessages(nodePlatform(), code)).map(([key, message]) => [
          key,
          placeholdersOf(message),
        ]),
      );
    expect(await outline(language)).toEqual(await outline("en"));
  },
);

function sheetWith(templates, flags = "") {
  const { bytes, stderr } = succeed(`sheet -o - --templates . ${flags}`, { cwd: project(templates) });
  const pdf = readPdf(bytes);
  return { text: pdf.text(), language: pdf.root.get("Lang").asString(), stderr };
}

test("an override changes its own keys and no others", () => {
  const { text, stderr } = sheetWith({
    "en/common.yaml": "game: Paddocks\nname:\n",
    "en/sheet.yaml":
      'game: {game}\nrules: ""\ntotal:\n  25: "**Twenty-five** in all"\n  other: "{count} in all"',
    "en/notes.md": "Ours",
  });
  for (const words of ["Paddocks", "Name", "Twenty-five in all", "25 boxes"]) expect(text).toContain(words);
  expect(text).not.toMatch(/Dots and Boxes|Game|Most boxes wins/);
  expect(stderr).toBe("");
});

test("a new language has its own plurals, and English stands in for the rest under English rules", async () => {
  const templates = {
    "ru/sheet.yaml": 'total: { one: "{count} очко", few: "{count} очка", other: "{count} очков" }',
  };
  const { text, stderr } = sheetWith(templates, "--lang ru --dots 4x8");
  expect(text).toContain("21 очко");
  expect(text).toContain("21 boxes");
  const all = Object.keys(builtInMessages(nodePlatform(), "en")).length;
  expect(stderr).toContain(`in ru, ${all - 1} of ${all} messages are missing`);
});

test("a region falls back to its language", () => {
  const templates = { "nl/common.yaml": "game: Kamertje\nname: Naam", "nl_be/common.yaml": "game: Vakjes" };
  const { text, language } = sheetWith(templates, "--lang nl-BE");
  expect(text).toMatch(/Vakjes.*Naam/);
  expect(language).toBe("nl-BE");
});

test("templates that go unused are a warning", () => {
  expect(sheetWith({ "nl/common.yaml": "game: Kamertje" }).stderr).toContain(
    "has wording in nl, but --lang is en",
  );
});

test("an unknown language, or a folder without templates, is refused", () => {
  expect(refusal("sheet --lang xx")).toContain(LANGUAGES.join(", "));
  expect(refusal("sheet --templates .")).toContain("holds no templates");
  expect(refusal("sheet --templates absent")).toContain("does not exist");
});

test("every fault in a folder is listed", () => {
  const cwd = project({
    "card.yaml": "",
    "en/card.yaml": 'nam: Card\nname: "**Card"\nplay: Go\nset-up:\n  draw: Draw {dot}\n  marks: "{count} {"',
    "en/crad.yaml": "",
    "en/rules.yaml": "name: Rules\nturn-over: **Turn** over",
    "french/card.yaml": "",
    "nl/common.yaml": "game: { one: a, other: b }\nboxes:\n  one: a\n  few: b",
  });
  expect(faultsOf("sheet --templates .", cwd)).toEqual(
    matching(
      /^card.yaml: this is in no language/,
      /^en.card.yaml:1: card.nam: .* did you mean name\?/,
      /^en.card.yaml:2: card.name: a \*\* has no partner/,
      /^en.card.yaml:3: card.play: this holds keys/,
      /^en.card.yaml:5: card.set-up.draw: .* did you mean \{dots\}\?/,
      /^en.card.yaml:6: card.set-up.marks: there is no placeholder \{count\}/,
      /^en.card.yaml:6: card.set-up.marks: a brace has no partner/,
      /^en.crad.yaml: .* did you mean card.yaml\?/,
      /^en.rules.yaml:2: .* "quotes"/,
      /^french: this is not a language code/,
      /^nl.common.yaml:1: common.game: .* no plural forms/,
      /^nl.common.yaml:2: common.boxes: .* need an "other"/,
      /^nl.common.yaml:4: common.boxes.few: .* use one, other/,
    ),
  );
});

const english = builtInMessages(nodePlatform(), "en");

/** A folder that holds flat messages as a language's templates. */
function folderOf(language, messages) {
  const files = {};
  for (const [key, message] of Object.entries(messages)) {
    const [file, ...path] = key.split(".");
    files[`${language}/${file}.yaml`] ??= "";
    files[`${language}/${file}.yaml`] += `${path.join(".")}: ${JSON.stringify(message)}\n`;
  }
  return project(files);
}

test("a template that is read again is refused again", async () => {
  const bytes = Buffer.from("gaem: Pipopipette");
  const platform = nodePlatform({ list: () => ["fr/common.yaml"], read: async () => bytes });
  for (const _ of [1, 2]) await expect(readTemplates(platform, "words")).rejects.toThrow("no such key");
});

test("a build does not warn of outputs in a language that its templates leave alone", () => {
  const cwd = project({
    "words/fr/common.yaml": "game: Pipopipette",
    "dotbox.yaml": "defaults: { templates: words }\noutputs: [{ make: sheet }, { make: rules, lang: fr }]",
  });
  expect(succeed("build", { cwd }).stderr).not.toContain("warning");
});

test("a message with no count takes its plural form from its last number", async () => {
  const dots = { few: "{columns} × {rows} точки", other: "{columns} × {rows} точек" };
  const words = loadWording(
    nodePlatform(),
    "ru",
    await readTemplates(nodePlatform(), folderOf("ru", { "common.dots": dots })),
  );
  expect(words.plain("common.dots", { rows: 4, columns: 6 })).toBe("6 × 4 точки");
  expect(words.plain("common.dots", { rows: 6, columns: 4 })).toBe("4 × 6 точек");
});

test("a message may have 10,000 characters, and wraps without losing one", async () => {
  const sheet = (length) =>
    make("sheet", {
      paper: "594x841mm",
      perPage: 1,
      templates: folderOf("en", { "sheet.rules": "q".repeat(length) }),
    });
  expect(
    readPdf((await sheet(10_000)).files[0].bytes)
      .text()
      .match(/q/g),
  ).toHaveLength(10_000);
  await expect(sheet(10_001)).rejects.toThrow("10,000 characters at most");
});

test("a language's direction goes by its script", () => {
  expect(["ar", "he", "fa-AF", "ur", "dv", "pa-Arab"].filter((code) => !isRightToLeft(code))).toEqual([]);
  expect(["en", "en-US", "ar-Latn", "zh", "xx"].filter(isRightToLeft)).toEqual([]);
});

const BRITISH =
  /\b(\w*(col|neighb|fav|behavi|hon)our|centre|\w*metre|grey|(un)?tick(s|ed|ing)?\b|practis|licence|programme|maths|whilst|amongst|anticlockwise|nought|rubber|rub(s|bed)? (\w+ )?out|pupil|learnt|spelt|(label|cancel|travel)l(ed|ing)|(organ|recogn|real|memor|summar|custom|minim|maxim)is[eia]|(a|no) draw\b|full stop)/i;

test("American English prints no British word", () => {
  // The studio's own screens have one English.
  const texts = Object.entries(loadWording(nodePlatform(), "en-US").messages).filter(
    ([key]) => !/^(studio|classes|desk)\.|\b(form|problems)\./.test(key),
  );
  expect(
    texts.filter(([, message]) => BRITISH.test(JSON.stringify(message).replace(/\{[\w-]+\}/g, ""))),
  ).toEqual([]);
});

test("American English holds only what differs, with the same placeholders", () => {
  for (const [key, message] of Object.entries(builtInMessages(nodePlatform(), "en-US"))) {
    expect(english, key).toHaveProperty([key]);
    expect(message, key).not.toEqual(english[key]);
    expect(placeholdersOf(message), key).toEqual(placeholdersOf(english[key]));
  }
});

test("American English is copied out whole, and gives way to the user's English", async () => {
  const copied = await readTemplates(nodePlatform(), succeed("templates --lang en-US").path("templates"));
  expect(copied.get("en-US")).toEqual(loadWording(nodePlatform(), "en-US").messages);
  expect(loadWording(nodePlatform(), "en-US", new Map([["en", english]])).messages).toEqual(english);
});
