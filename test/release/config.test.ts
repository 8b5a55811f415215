import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { refusal, succeed } from "../support/cli.ts";
import { readPdf } from "../support/pdf.ts";
import { configOf, faultsOf, matching, project } from "./project.ts";

test("every fault is listed, in order, with its file, line, key and remedy", () => {
  const config = `version: 2
output: site
defaults: { papr: a4, level: 3, color: maybe }
outputs:
  - { make: crad }
  - { make: card, minuts: 3, lang: xx, colour: no }
  - { make: worksheet, roster: class.csv, colour: no }
  - { make: tournament, roster: "-" }
  - make: sheet
    dots: 12
    per-page: 6
    colour: no
  - { make: rules, paper: a4, paper: a5, templates: words }
  - { make: sheet, title: Hello, all }
`;
  const cwd = project({ "dotbox.yaml": config, "words/en/rules.yaml": "nam: Rules" });
  expect(faultsOf("build", cwd)).toEqual(
    matching(
      /^dotbox.yaml:1: version: .* install a newer dotbox/,
      /^dotbox.yaml:2: output: .* did you mean outputs\?/,
      /^dotbox.yaml:3: papr: .* did you mean paper\?/,
      /^dotbox.yaml:3: color: "maybe" .* true or false/,
      /^dotbox.yaml:5: make: .* did you mean card\?/,
      /^dotbox.yaml:6: minuts: .* did you mean minutes\?/,
      /^dotbox.yaml:6: lang: .* use one of: .*en/,
      /^dotbox.yaml:7: roster: "class.csv" does not exist/,
      /^dotbox.yaml:8: roster: .* standard input/,
      /^dotbox.yaml:11: per-page: 6 grids .* do not fit .* try `per-page` \d/,
      /^dotbox.yaml:13: paper: this key is on line 13 too/,
      /^dotbox.yaml:14: all: .* "quotes"/,
      /^words.en.rules.yaml:1: rules.nam: .* did you mean name\?/,
    ),
  );
});

test("paths may not clash on any system, or leave the output folder", () => {
  const taken = ["make: kit", "make: worksheet, out: é.pdf"];
  const refused = {
    "é.pdf": /also written by the output on line 3/,
    "./a/../É.PDF": /same file as "é.pdf"/,
    "e\u0301-key.pdf": /same file as "é-key.pdf"/,
    "kit\\rules.pdf": /also written by the output on line 2/,
    kit: /needs it as a folder/,
    "é.pdf/a.pdf": /needs a folder "é.pdf"/,
    "manifest.json": /the build itself/,
    sha256sums: /the build itself/,
    "a/../../a.pdf": /outside the output folder/,
    "/a.pdf": /outside the output folder/,
    "C:\\a.pdf": /outside the output folder/,
    "-": /standard output/,
  };
  const config = configOf(...taken, ...Object.keys(refused).map((out) => `make: sheet, out: '${out}'`));
  expect(faultsOf("build", project({ "dotbox.yaml": config }))).toEqual(matching(...Object.values(refused)));
});

const laughs = Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}, *a${i}]`).join(
  "\n",
);

test.each([
  ["nothing", "# To do\n", /this is empty/],
  ["no outputs", "version: 1", /outputs: there is nothing to make/],
  ["a tab", "outputs:\n\t- make: card", /:2: .* indent with spaces/],
  ["a bare colon", "defaults:\n  title: Games: Night", /:2: .* "quotes"/],
  ["a comment in JSON", '{\n// Ours\n"outputs": []}', /:2: .* a comment starts with #/],
  ["over 1 MB", "#".repeat(2 ** 20 + 1), /over 1 MB/],
  ["aliases without bound", `a0: &a0 x\n${laughs}`, /aliases expand/],
  ["an alias within itself", "outputs: &all [*all]", /needs an &anchor above it/],
  ["brackets without end", "[".repeat(20_000), /nested more than 50 deep/],
  ["junk", "[".padEnd(200_000, ","), /over 150000 keys/],
])("a config of %s is refused", (_, config, fault) => {
  expect(faultsOf("build", project({ "dotbox.yaml": config })).join()).toMatch(fault);
});

test("values are taken as they were typed", () => {
  const config = `defaults: &usual { date: 2027-03-03, title: 1.10, host: no, paper: A4 }
outputs:
  - { make: worksheet, seed: 007 }
  - { make: card, out: list.pdf, parts: [1:3, 3] }
  - { <<: *usual, make: Card, out: commas.pdf, parts: 1:3,3, grid: 3, players: 2.0, large-print: off, tables: }
`;
  const { path } = succeed("build", { cwd: project({ "dotbox.yaml": config }) });
  const text = readPdf(path("release/worksheet.pdf")).text();
  for (const typed of ["2027-03-03", "1.10", "Teacher: no", "007"]) expect(text).toContain(typed);
  expect(readPdf(path("release/list.pdf")).text()).toContain("8 minutes");
  expect(readFileSync(path("release/commas.pdf"))).toEqual(readFileSync(path("release/list.pdf")));
});

const yaml = "outputs:\n  - make: sheet\n    title: Soirée\n";

test.each([
  ["a byte-order mark and CRLF", "dotbox.yaml", `\ufeff${yaml.replaceAll("\n", "\r\n")}`],
  ["UTF-16", "dotbox.yml", Buffer.from(`\ufeff${yaml}`, "utf16le")],
  ["Windows-1252", "dotbox.yaml", Buffer.from(yaml, "latin1")],
  ["no-break spaces", "dotbox.yaml", yaml.replaceAll(" ", "\u00a0")],
  [
    "JSON with tabs",
    "dotbox.json",
    JSON.stringify({ outputs: [{ make: "sheet", title: "Soirée", host: null }] }, null, "\t"),
  ],
])("a config may be saved with %s", (_, name, config) => {
  const text = readPdf(
    succeed("build", { cwd: project({ [name]: config }) }).path("release/score-sheet.pdf"),
  ).text();
  expect(text).toContain("Soirée");
  expect(text).not.toContain("Host");
});

test.each(["dotbox.yaml", "dotbox.json"])(
  "init writes a %s that builds, and the schema that it names",
  (name) => {
    const { cwd, path } = succeed(`init -o club/${name}`);
    expect(succeed(`build club/${name}`, { cwd }).stdout).toContain("club/release/host-card.pdf: 2 pages");
    const schema = /\$schema\W+?(\.\/[\w.]+)/.exec(readFileSync(path(`club/${name}`), "utf8"))?.[1];
    expect(JSON.parse(readFileSync(path(`club/${schema}`), "utf8")).title).toBe("dotbox config");
  },
);

test("init does not hide a config of another name behind a new one", () => {
  expect(refusal("init", { cwd: project({ "dotbox.yml": "# Mine" }) })).toContain('"dotbox.yml" is there');
});

test("init keeps a config unless it is forced", () => {
  const cwd = project({ "dotbox.yaml": "# Mine" });
  expect(refusal("init", { cwd })).toContain("--force");
  const config = () => readFileSync(`${cwd}/dotbox.yaml`, "utf8");
  succeed("init --schema", { cwd });
  expect(config()).toBe("# Mine");
  succeed("init --force", { cwd });
  expect(config()).toBe(succeed("init -o -").stdout);
});
