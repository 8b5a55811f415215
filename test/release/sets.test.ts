// Matrices whose values carry options, archives, and rebuilds of part of a set.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { build } from "../../dist/node/index.js";
import { dotbox, inProject, succeed, tempFolder } from "../support/cli.ts";
import { readPdf } from "../support/pdf.ts";
import { configOf, project } from "./project.ts";

function releaseOf(config, files = {}) {
  const cwd = project({ "dotbox.yaml": config, ...files });
  const path = (name) => join(cwd, "release", name);
  return {
    cwd,
    path,
    read: (name) => readFileSync(path(name)),
    listed: () => JSON.parse(readFileSync(path("manifest.json"), "utf8")).files.map((file) => file.path),
    change: (from, to) =>
      project({ "dotbox.yaml": readFileSync(join(cwd, "dotbox.yaml"), "utf8").replace(from, to) }, cwd),
    build: (options) => build(join(cwd, "dotbox.yaml"), options),
    expectSumsToHold() {
      const lines = readFileSync(path("SHA256SUMS"), "utf8").trim().split("\n");
      const sumOf = (name) =>
        createHash("sha256")
          .update(readFileSync(path(name)))
          .digest("hex");
      expect(lines).toEqual(this.listed().map((name) => `${sumOf(name)}  ${name}`));
    },
  };
}

const SET = `outputs:
  - make: sheet
    matrix:
      lang: [{ lang: en, title: Games Night }, { lang: fr, title: Soirée jeux }]
      paper: [a4, letter]
    exclude: [{ lang: fr, paper: Letter }]
    link: "https://example.org/{lang}"
    host: "{{Ada}}"
    out: "{lang}/sheet-{paper}.pdf"
archives:
  - { out: french.zip, files: [fr/] }
`;

const FILES = ["en/sheet-a4.pdf", "en/sheet-letter.pdf", "fr/sheet-a4.pdf", "french.zip"];

test("a value carries its own options, braces are filled, and an archive is listed and summed", async () => {
  const release = releaseOf(SET);
  expect((await release.build()).changed).toEqual(FILES);
  expect(release.listed()).toEqual(FILES);
  release.expectSumsToHold();
  const french = readPdf(release.read("fr/sheet-a4.pdf")).text();
  for (const words of ["Soirée jeux", "example.org/fr", "{Ada}"]) expect(french).toContain(words);
  expect(french).not.toMatch(/Games Night|\{\{/);
  const members = Object.entries(unzipSync(release.read("french.zip")));
  expect(members.map(([name, bytes]) => [name, release.read(name).equals(bytes)])).toEqual([
    ["fr/sheet-a4.pdf", true],
  ]);
});

test("an archive has the same bytes in any time zone", () => {
  const [first, second] = ["Pacific/Kiritimati", "America/Los_Angeles"].map((TZ) => {
    const release = releaseOf(
      `${configOf("make: sheet, format: svg")}archives: [{ out: all.zip, files: . }]`,
    );
    expect(succeed("build", { cwd: release.cwd, env: { TZ } }).stdout).toContain("all.zip: archive");
    return release.read("all.zip");
  });
  expect(first.equals(second)).toBe(true);
});

test("a rebuild touches only what changed, and --check says how that differs", async () => {
  const release = releaseOf(SET);
  await release.build();
  for (const name of [...FILES, "manifest.json"]) utimesSync(release.path(name), 1, 1);
  const touched = () =>
    [...FILES, "manifest.json"].filter((name) => statSync(release.path(name)).mtimeMs !== 1000);
  expect((await release.build()).changed).toEqual([]);
  expect(touched()).toEqual([]);

  const howAfter = async (from, to) => {
    release.change(from, to);
    const { differences } = await release.build({ check: true, only: "fr" });
    release.change(to, from);
    return differences[0];
  };
  expect(await howAfter("    link", "    pages: 3\n    link")).toMatchObject({ how: "pages", pages: [1, 3] });
  expect(await howAfter("    link", "    accent: '004488'\n    link")).toMatchObject({ how: "look" });
  release.change("Soirée", "Nuit");
  expect(dotbox("build --check", { cwd: release.cwd }).stderr).toMatch(
    /fr.sheet-a4.pdf is different in its text/,
  );
  expect((await release.build()).changed).toEqual(["fr/sheet-a4.pdf", "french.zip"]);
  expect(touched()).toEqual(["fr/sheet-a4.pdf", "french.zip", "manifest.json"]);
});

test("--only makes part of a set, and neither removes nor unlists the rest", async () => {
  const release = releaseOf(`index: true\n${SET}`);
  await release.build({ only: ["french.zip", "index.html"] });
  expect(release.listed()).toEqual(["index.html", "french.zip"]);
  expect(existsSync(release.path("fr"))).toBe(false);
  expect((await release.build()).changed).toEqual(FILES.slice(0, 3));

  release.change("Soirée", "Nuit");
  release.change("[a4, letter]\n    exclude: [{ lang: fr, paper: Letter }]", "[a4]");
  const { changed, removed, notices } = await release.build({ only: "fr/" });
  expect({ changed, removed }).toEqual({ changed: ["fr/sheet-a4.pdf"], removed: [] });
  expect(notices.join()).toContain('"french.zip" still shows the earlier files');
  expect(release.listed()).toContain("en/sheet-letter.pdf");
  release.expectSumsToHold();
  expect((await release.build()).removed).toEqual([release.path("en/sheet-letter.pdf")]);
  await expect(release.build({ only: "de" })).rejects.toThrow('no file at or under "de"');
});

test("an index that is in an archive links no archive, and --only says when either shows a file that has gone", async () => {
  const outputs = configOf("make: sheet, out: a/1.pdf", "make: sheet, out: a/2.pdf");
  const release = releaseOf(`index: true\n${outputs}archives: [{ out: all.zip, files: . }]`);
  await release.build();
  expect(String(release.read("index.html"))).not.toContain("all.zip");
  release.change(/.*2.pdf.*\n/, "");
  expect((await release.build({ only: "a" })).notices.join()).toMatch(/index.html" still.*all.zip" still/);
});

test("two configs with one output folder do not remove each other's files", async () => {
  const release = releaseOf(configOf("make: sheet"), { "club.yaml": configOf("make: rules") });
  await release.build();
  const club = join(release.cwd, "club.yaml");
  await expect(build(club)).rejects.toThrow('holds the release of "dotbox.yaml"');
  expect(release.listed()).toEqual(["score-sheet.pdf"]);

  rmSync(join(release.cwd, "dotbox.yaml"));
  expect((await build(club)).removed).toEqual([release.path("score-sheet.pdf")]);
});

test("an index's tiles say how they differ, and a value may be named for its path", async () => {
  const sizes = "[{ large-print: no, as: usual }, { large-print: yes, as: large }]";
  const matrix = `make: sheet, matrix: { dots: [4x4, 5], large-print: ${sizes} }, out: "{dots}-{large-print}.pdf"`;
  const release = releaseOf(`index: true\n${configOf(matrix)}archives: [{ out: a.zip, files: 5-large.pdf }]`);
  await release.build();
  const page = String(release.read("index.html"));
  const tiles = Array.from(
    page.matchAll(/<li><a href="([^"]+)".*?<b [^>]*>([^<]*)/g),
    ([, href, name]) => `${href} ${name}`,
  );
  expect(tiles.map((tile) => tile.replace(/\s/g, " "))).toEqual([
    "4x4-usual.pdf Score sheet · 4 × 4 dots",
    "4x4-large.pdf Score sheet · 4 × 4 dots · Large print",
    "5-usual.pdf Score sheet · 5 × 5 dots",
    "5-large.pdf Score sheet · 5 × 5 dots · Large print",
  ]);
  expect(page).toContain('<a href="a.zip">');
});

test("a tile does not repeat its heading's language and paper", async () => {
  const second = "make: sheet, out: b.pdf, paper: A4, lang: en, strict: true, dots: 4";
  const release = releaseOf(`index: true\n${configOf("make: sheet", second)}`);
  await release.build();
  expect(String(release.read("index.html"))).toMatch(/>Score sheet · 4\s×\s4\sdots<\/b>/);
});

test("a path that matches no file gets a suggestion from its own folder", async () => {
  const release = releaseOf(SET);
  await expect(release.build({ only: "fr/shet-a4.pdf" })).rejects.toMatchObject({
    hint: "did you mean fr/sheet-a4.pdf?",
  });
});

test("a file that leaves the config is kept if the build now reads it", async () => {
  const release = releaseOf(configOf("make: sheet, out: crest.png, dpi: 72"));
  await release.build();
  release.change("out: crest.png, dpi: 72", "logo: release/crest.png");
  expect((await release.build()).removed).toEqual([]);
  expect(existsSync(release.path("crest.png"))).toBe(true);
});

test("names reach an index only if their output says so", async () => {
  const config = `index: true\n${configOf("make: certificate, roster: club.csv")}`;
  const release = releaseOf(config, { "club.csv": "Ada Alder\nBen Birch" });
  await expect(release.build()).rejects.toThrow(/dotbox.yaml:3: certificate: .*made from a roster/);
  release.change("club.csv", "club.csv, publish: true");
  expect((await release.build()).changed).toContain("index.html");
});

test("a default that was written for a matrix is never printed with its braces", async () => {
  const outputs = configOf('make: sheet, matrix: { lang: [fr] }, out: "{lang}/"', "make: sheet, lang: de");
  const release = releaseOf(`defaults: { title: "Club {lang}" }\n${outputs}`);
  await release.build();
  expect(readPdf(release.read("score-sheet.pdf")).text()).toContain("Club de");
  release.change(", lang: de", "");
  await expect(release.build()).rejects.toThrow("no value to fill {lang}");
});

test.each([
  ['{lang}"\n    host', '{lnag}"\n    host', /:7: link: the matrix has no key "lnag"/],
  ["paper: Letter", "paper: a5", /:6: exclude: no combination/],
  ["paper: Letter", "papre: a4", /:6: papre: the matrix has no key/],
  ["{ lang: fr, paper: Letter }", "{ lang: fr }, { lang: en }", /:6: exclude: .*every combination/],
  ["{ lang: fr, title", "{ title", /:4: lang: .*does not give lang/],
  ["title: Games Night", "paper: a5", /:5: paper: the values of lang set this too/],
  ["title: Games Night", "titel: Games", /:4: titel: .*no such option/],
  ["[fr/]", "[fr/, de/]", /:11: files: the release has no file at or under "de\/"/],
  ["[fr/]", "[../secret]", /:11: files: .*outside the output folder/],
  ["french.zip", "../french.zip", /:11: out: .*outside the output folder/],
  ["french.zip", "french.tar", /:11: out: .*not named as a zip/],
  [
    "  - { out: french",
    "  - { out: French.zip, files: en }\n  - { out: french",
    /:12: out: .*the archive on line 11/,
  ],
])("%j as %j is a fault with its line, and nothing is written", async (from, to, fault) => {
  const release = releaseOf(SET.replace(from, to));
  await expect(release.build()).rejects.toThrow(fault);
  expect(existsSync(release.path(""))).toBe(false);
});

test("0.2.0's config with a matrix builds the files that it built then", async () => {
  const cwd = tempFolder();
  cpSync(inProject("fixtures/released-0.2.0/matrix"), cwd, { recursive: true });
  const { changed } = await build(join(cwd, "dotbox.yaml"));
  expect(changed).toEqual(
    JSON.parse(readFileSync(join(cwd, "manifest.json"), "utf8")).files.map(({ path }) => path),
  );
});
