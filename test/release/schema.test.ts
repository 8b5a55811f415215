import { statSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { planRelease } from "../../src/release/disk/plan.ts";
import { configSchema } from "../../src/release/schema.ts";
import { inProject } from "../support/cli.ts";
import { project } from "./project.ts";

const validate = new Ajv({ strict: false, code: { optimize: false } }).compile(await configSchema());

const board = (keys) => `outputs: [{ make: board, ${keys} }]`;

test.each([
  [true, board('colour: yes, landscape: OFF, title: "", out: , host: true, date: 2027')],
  [
    true,
    board('players: "3", minutes: "", largePrint: false, grid: 4, parts: [1:3, 2], format: SVG, out: 7'),
  ],
  [true, 'version: "1"\nout:\ndefaults:\nindex: on\nstrict: ~\noutputs: [{ make: Board, matrix: }]'],
  [true, board('matrix: { dots: [3, 4x4], colour: yes }, out: "{dots}/"')],
  [false, board("colour: maybe")],
  [false, board("players: 9")],
  [true, board('players: " 04.0", dpi: "2400", minutes: "19"')],
  [true, board('players: "2", dpi: "10"')],
  ...['players: "5"', 'players: "1"', 'players: "20"', 'dpi: "2401"', 'dpi: "09"', 'minutes: "0"'].map(
    (keys) => [false, board(keys)],
  ),
  [false, board("minutes: 1.5")],
  [false, board("title: [a, b]")],
  [false, board("format: gif")],
  [false, board("per-page: 2")],
  [false, board("matrix: { lang: [] }")],
  [false, board("matrix: { pages: [1] }")],
  [false, board("matrix: [en, fr]")],
  [false, `version: 2\n${board("")}`],
  [false, `index: page\n${board("")}`],
  [false, `defaults: { matrix: { lang: [en] } }\n${board("")}`],
  [false, "outputs: []"],
  [
    true,
    board('matrix: { lang: [{ lang: fr, title: A, as: f }, en] }, exclude: [{ lang: en }], out: "{lang}/"'),
  ],
  [false, board("matrix: { lang: [{ title: A }] }")],
  [false, board('matrix: { players: [2, 9] }, out: "{players}/"')],
  [true, `${board("publish: yes")}\narchives: [{ out: all.zip, files: . }]`],
  [false, `${board("")}\narchives: [{ out: all.tar, files: [.] }]`],
  [false, `${board("")}\narchives: [{ out: all.zip }]`],
])("dotbox and its schema both say %s of %s", async (valid, config) => {
  const taken = await planRelease({ config: `${project({ "c.yaml": config })}/c.yaml` }).then(
    () => true,
    (error) => (error.exitCode === 2 ? false : Promise.reject(error)),
  );
  expect({ taken, validates: validate(parse(config)) }).toEqual({ taken: valid, validates: valid });
});

test("the schema that ships is under 100 kB", () => {
  expect(statSync(inProject("dist/dotbox.schema.json")).size).toBeLessThan(100_000);
});
