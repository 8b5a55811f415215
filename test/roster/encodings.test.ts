import { expect, test } from "vitest";
import { decodeText } from "../../src/input/decode.ts";
import { fixture, read, refusal, summarise } from "./reading.ts";

const bytesOf = (text: string): Buffer => Buffer.from(text, "latin1");

test.each([
  ["windows-1252", "Søren Ask | Zoë O’Larch", "S\xf8ren Ask\nZo\xeb O\x92Larch"],
  ["windows-1252", "José Muñoz | Renée", "Name\nJos\xe9 Mu\xf1oz\nRen\xe9e"],
  ["windows-1252", "Šime Žarko | François", "Name\n\x8aime \x8earko\nFran\xe7ois"],
  ["windows-1252", "Jürgen Groß | Änne", "Name\nJ\xfcrgen Gro\xdf\n\xc4nne"],
  ["windows-1252", "Åsa Bjørk | Päivi Määttä", "Name\n\xc5sa Bj\xf8rk\nP\xe4ivi M\xe4\xe4tt\xe4"],
  ["windows-1251", "Ольга", "Name\n\xce\xeb\xfc\xe3\xe0"],
  ["windows-1256", "محمد علي | فاطمة", "Name\n\xe3\xcd\xe3\xcf \xda\xe1\xed\n\xdd\xc7\xd8\xe3\xc9"],
  [
    "shift_jis",
    "山田さくら | 田中太郎",
    "\x8e\x81\x96\xbc\n\x8eR\x93c\x82\xb3\x82\xad\x82\xe7\n\x93c\x92\x86\x91\xbe\x98Y",
  ],
])(
  "a list in %s is read, and a notice names the encoding and shows a name",
  async (encoding, names, text) => {
    const roster = await read(bytesOf(text));
    expect(summarise(roster)).toBe(names);
    expect(roster.notices).toMatchObject([{ values: { encoding, example: `"${names.split(" | ")[0]}"` } }]);
  },
);

test.each([
  ["macintosh", fixture("mac-roman.csv"), "Zoë Müller | René Lefèvre | José Muñoz"],
  ["cp1250", fixture("polish-1250.csv"), "Łucja Żółć | Paweł Lipa"],
  ["gb18030", bytesOf("\xd0\xd5\xc3\xfb,\xb5\xc8\xbc\xb6\n\xc0\xee\xc3\xf7,1"), "李明=1"],
  ["utf-16le", Buffer.from("Name\nŁucja Lipa", "utf16le"), "Łucja Lipa"],
])(
  "a list in %s is refused where its letters come out wrong, and read with --encoding",
  async (encoding, bytes, names) => {
    expect(await refusal(bytes)).toMatch(/--encoding/);
    const roster = await read(bytes, { encoding });
    expect([summarise(roster), roster.notices]).toEqual([names, []]);
  },
);

test("--encoding is refused where the bytes do not fit it", async () => {
  expect(await refusal(fixture("mac-roman.csv"), { encoding: "utf-8" })).toMatch(/read as utf-8.*garbled/);
});

test("a letter in another encoding, far down a list, is not printed", async () => {
  const list = Buffer.concat([Buffer.from(`Name\n${"Zoë Elm\n".repeat(900)}`), bytesOf("Ren\xe9 Oak")]);
  expect(await refusal(list)).toMatch(/garbled/);
});

const PROSE = "title: The rules of the game, and the things that one has to do in the café";

test.each([
  ["UTF-8 prose with one accent", Buffer.from(PROSE), PROSE],
  ["Windows-1252", bytesOf("\x8aime O\x92Larch \x80"), "Šime O’Larch €"],
  ["Windows-1252 that could be Czech", bytesOf("Name\nZo\xe8"), "Name\nZoè"],
])("a config may be %s", (_, bytes, text) => {
  expect(decodeText(bytes)).toBe(text);
});
