// A translator's work: copy out, translate, ask what is left, and upgrade.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build, make } from "../dist/node/index.js";
import { configOf, project } from "./release/project.ts";
import { dotbox, inProject, refusal, succeed, tempFolder } from "./support/cli.ts";
import { readPdf } from "./support/pdf.ts";
import { reword } from "./support/templates.ts";

const statusIn = (cwd, flags = "") =>
  JSON.parse(succeed(`templates --status --json ${flags}`, { cwd }).stdout).languages;

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, "utf8").replace(from, to));

test("a language that is still English fails --strict, and passes once it is translated", () => {
  const { cwd, path } = succeed("templates --lang nl --for sheet");
  expect(readdirSync(path("templates/nl"))).toEqual(["common.yaml", "sheet.yaml", "worksheet.yaml"]);
  const strictly = "sheet --lang nl --templates templates --strict -o -";
  expect(dotbox(strictly, { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/still in English/),
  });
  expect(statusIn(cwd, "--for sheet")).toMatchObject([
    { language: "nl", missing: [], untranslated: expect.arrayContaining(["common.game"]), outdated: [] },
  ]);

  reword(path("templates/nl"));
  expect(readPdf(succeed(strictly, { cwd }).bytes).text()).toContain("§Dots and Boxes");
  expect(succeed("templates --status --for sheet --strict", { cwd }).stdout).toBe("nl: up to date\n");
  expect(statusIn(cwd)[0].missing).toContain("card.name");
  expect(dotbox("templates --status --strict", { cwd }).status).toBe(1);
});

test.each([
  ["an index", `index: true\n${configOf("make: sheet, lang: nl, templates: templates")}`],
  ["a studio", configOf("make: studio, lang: nl, templates: templates")],
])("%s that is still in English fails a strict build", async (_, config) => {
  const { cwd, path } = succeed("templates --lang nl --for sheet");
  reword(path("templates/nl"));
  project({ "dotbox.yaml": config }, cwd);
  for (const check of [false, true])
    await expect(build(path("dotbox.yaml"), { strict: true, check })).rejects.toThrow(/still in English/);
  expect(existsSync(path("release"))).toBe(false);
  expect((await build(path("dotbox.yaml"))).warnings).toHaveLength(1);
});

test("a word that a language shares with English is marked, and one whose English changed is outdated", () => {
  const cwd = project({
    "templates/nl/common.yaml":
      "# en: Dots and Boxes\ngame: Dots and Boxes # same\n# en: Full name\n# Ask about this one.\nname: Naam",
  });
  expect(statusIn(cwd)).toMatchObject([{ untranslated: [], outdated: ["common.name"] }]);
  expect(succeed("templates --status", { cwd }).stdout).toContain(
    "templates/nl/common.yaml:5: common.name: outdated; the English is now: Name",
  );
  edit(join(cwd, "templates/nl/common.yaml"), " # same", "");
  expect(statusIn(cwd)[0].untranslated).toEqual(["common.game"]);
});

test("a region lacks no message that its language has", () => {
  const cwd = project({
    "templates/nl/common.yaml": "name: Naam",
    "templates/nl-BE/common.yaml": "game: Spel",
  });
  const [{ missing }] = statusIn(cwd, "--lang nl-BE");
  expect(missing).toContain("card.name");
  expect(missing).not.toContain("common.name");
});

test("English that is chosen for a built-in language is printed", async () => {
  const templates = project({ "fr/common.yaml": "game: Dots and Boxes" });
  const { files } = await make("sheet", { lang: "fr", templates, strict: true });
  expect(readPdf(files[0].bytes).text()).toContain("Dots and Boxes");
});

test("a copy that was edited is kept, unless --force is given", () => {
  const { cwd, path } = succeed("templates --lang fr -o words");
  edit(path("words/fr/common.yaml"), /^game: .*/m, "game: Carrés");
  expect(succeed("templates --lang fr -o words", { cwd }).stderr).toMatch(
    /^warning: .*common.yaml.* is kept/,
  );
  expect(readFileSync(path("words/fr/common.yaml"), "utf8")).toContain("game: Carrés");
  succeed("templates --lang fr -o words --force", { cwd });
  expect(readFileSync(path("words/fr/common.yaml"))).toEqual(
    readFileSync(inProject("templates/fr/common.yaml")),
  );
});

test.each([
  ["templates --for crad", "did you mean card?"],
  ["templates --templates words", "add --status"],
  ["templates --status", "does not exist"],
])("%s is refused", (args, why) => expect(refusal(args)).toContain(why));

/** Between them, these call for most of a material's messages. */
const USES = [
  ["card", { parts: "1,2,3,4", players: 3, host: "Ada", tables: 1 }],
  ["sheet", { boxes: "times", answers: true }],
  ["rules", {}],
  ["kit", { tables: 1 }],
  ["poster", {}],
  ["worksheet", { level: 5, slides: true, key: "table" }],
  ["lessons", {}],
  ["tournament", { count: 3 }],
  ["certificate", {}],
  ["board", {}],
];

test.each(USES)("--for %s copies all that it prints", async (name, options) => {
  const templates = succeed(`templates --lang nl --for ${name}`).path("templates");
  reword(join(templates, "nl"));
  const { warnings } = await make(name, { ...options, lang: "nl", templates, paper: "a3" });
  expect(warnings.filter((warning) => warning.includes("--templates"))).toEqual([]);
});

function copyOfReleased() {
  const folder = tempFolder();
  cpSync(inProject("fixtures/released-0.2.0/templates"), folder, { recursive: true });
  return folder;
}

test.each(["en", "fr"])("0.2.0's own words in %s give way to today's, with no warning", async (lang) => {
  const [own, builtIn] = await Promise.all(
    [copyOfReleased(), undefined].map((templates) => make("kit", { lang, templates, strict: true })),
  );
  expect(own.files.map(({ bytes }) => bytes.equals(builtIn.files.shift().bytes))).not.toContain(false);
});

test.each(USES)("0.2.0's templates, all reworded, still print a %s", async (name, options) => {
  const templates = copyOfReleased();
  reword(join(templates, "en"));
  const { files, warnings } = await make(name, { ...options, templates, paper: "a3" });
  const [{ bytes, pages }] = files;
  expect(pages > 0 ? readPdf(bytes).text() : String(bytes)).toContain("§");
  expect(warnings.filter((warning) => warning.includes("--templates")).length).toBeLessThan(2);
});
