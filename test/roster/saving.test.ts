import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoster } from "../../src/index.ts";
import { decodeAs, detectEncoding } from "../../src/input/decode.ts";
import { DotboxError } from "../../src/problem/error.ts";
import { fixture, read } from "./reading.ts";

const SAMPLES: [string, string[]][] = Object.entries(JSON.parse(fixture("expected.json").toString()));

const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`),
  (text) => utf16(`\ufeff${text}`).swap16(),
];
const LINE_ENDS = ["\n", "\r\n", "\r"];

test.each(SAMPLES)("%s gives its people, in any encoding and with any line ends", async (file, expected) => {
  const texts = /\.(xlsx?|ods)$/.test(file) ? [] : [decodeAs(detectEncoding(fixture(file)), fixture(file))];
  const ended = texts.flatMap((text) => LINE_ENDS.map((end) => text.replace(/\r\n?|\n/g, end)));
  const copies = ENCODINGS.flatMap((encode) => ended.map(encode));
  for (const bytes of [fixture(file), ...copies]) {
    expect((await read(bytes)).people.map(({ name }) => name)).toEqual(expected);
  }
});

test("a reason for leaving a row out quotes none of it", async () => {
  const { skipped } = await readRoster(fixture("oneroster-style.csv"));
  expect(skipped).toEqual([
    { row: 3, reason: "staff or a parent, by the role column" },
    { row: 4, reason: "cancelled, inactive or not attending" },
  ]);
});

const pupil = fc.record({
  given: fc.constantFrom("Ada", "Mary Ann", "Zoë", "Ольга", "محمد", "Max", 'Ben "B"', "Page"),
  family: fc.constantFrom("Alder", "van der Birch", "O’Larch", "Player", "Price", "Last", "李", "Nguyễn"),
  level: fc.option(fc.integer({ min: 1, max: 5 })),
  isAfterGap: fc.boolean(),
});
type Pupil = typeof pupil extends fc.Arbitrary<infer T> ? T : never;
type Column = [heading: string, cell: (pupil: Pupil) => string];

const split = (given: string, family: string): Column[] => [
  [given, (pupil) => pupil.given],
  [family, (pupil) => pupil.family],
];
const NAME_COLUMNS: Column[][] = [
  [["Name", ({ given, family }) => `${given} ${family}`]],
  [["Élève", ({ given, family }) => `${family}, ${given}`]],
  split("First name", "Surname"),
  split("Prénom", "Nom"),
  split("Vorname", "Name"),
  split("Nombre", "Apellidos"),
];
const LEVEL: Column = ["Level", ({ level }) => String(level ?? "")];
const EXTRAS: Column[] = [
  ["Email", () => "home@example.org"],
  ["Parent name", () => "Pat Pine"],
  ["Diet", () => "nuts, milk; eggs\nand fish"],
  ["Quiz 1", () => "7,5"],
];

const columns = fc
  .tuple(fc.constantFrom(...NAME_COLUMNS), fc.subarray([LEVEL, ...EXTRAS]))
  .map((parts) => parts.flat())
  .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));

const style = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "|"),
  end: fc.constantFrom(...LINE_ENDS),
  encode: fc.constantFrom(...ENCODINGS),
  title: fc.constantFrom([], [["Oak Lane, 4B"], []]),
  space: fc.constantFrom("", " "),
  quotesAll: fc.boolean(),
  shouts: fc.boolean(),
});

test("a roster written in any shape reads back", async () => {
  const property = fc.asyncProperty(
    fc.array(pupil, { minLength: 1 }),
    columns,
    style,
    async (pupils, columns, style) => {
      const { separator, end, encode, title, space, quotesAll, shouts } = style;
      const write = (cell: string): string =>
        quotesAll || cell.includes(separator) || /["\n]/.test(cell)
          ? `"${cell.replaceAll('"', '""')}"`
          : cell;
      const header = columns.map(([heading]) => (shouts ? heading.toUpperCase() : heading));
      const body = pupils.flatMap((pupil) => [
        ...(pupil.isAfterGap ? [[]] : []),
        columns.map(([, cell]) => cell(pupil)),
      ]);
      const text = [...title, header, ...body].map((row) => row.map(write).join(separator + space)).join(end);

      const { people } = await read(encode(text));
      expect(
        people.map(({ name, level }) => [name, level]),
        text,
      ).toEqual(
        pupils.map(({ given, family, level }) => [
          `${given} ${family}`,
          columns.includes(LEVEL) ? level : null,
        ]),
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any text gives clean names, or is refused with a hint", async () => {
  const pieces = [
    "Name",
    "Level",
    "Last",
    "Ada",
    "3",
    "Total",
    ...'\n\n\n,,;\t"  @:(\x1b\u202e\u0301',
    "sep=",
  ];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...pieces), { size: "medium" }),
    async (parts) => {
      const result = await read(parts.join("")).catch((error: unknown) => {
        if (!(error instanceof DotboxError)) throw error;
      });
      for (const { name } of result?.people ?? []) expect(name).not.toMatch(/^$|^ | $| {2}|\p{C}/u);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
