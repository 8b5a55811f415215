import { describe, expect, test } from "vitest";
import { blank, rule } from "../../src/typeset/frame/shapes.ts";
import { columns, NoRoom, row, stack, tagged, together } from "../../src/typeset/layout/blocks.ts";
import { gapToFill, paginate } from "../../src/typeset/layout/paginate.ts";
import { paragraph } from "../../src/typeset/layout/text.ts";

/** Every letter is ten points wide. */
const style = {
  metrics: { widthOf: (text) => text.length },
  size: 10,
  floor: 10,
  bold: false,
  lines: Infinity,
};
const LINE = 12.7;

const textsIn = ({ marks }) =>
  marks.flatMap((mark) => (mark.frame ? textsIn(mark.frame) : (mark.text ?? [])));
const placesIn = ({ marks }) => marks.map(({ x, y }) => [x, y]);

describe("wrapping", () => {
  test.each([
    ["fills each line", "one two three four", 70, ["one two", "three", "four"]],
    ["ends a line at a line break", "one\ntwo", 200, ["one", "two"]],
    ["never breaks at a no-break space", "a 6\u00a0dots", 60, ["a", "6\u00a0dots"]],
    ["never cuts a score", "won 5–4", 60, ["won", "5–4"]],
    ["keeps a sentence's last number with it", "win 4 to 2. Go", 90, ["win 4", "to 2. Go"]],
    ["drops a list's dot at the end of a line", "one\u00a0· two", 50, ["one", "two"]],
    ["splits a word that no line holds", "abcdefg", 30, ["abc", "def", "g"]],
    ["keeps an accent with its letter", "abe\u0301f", 30, ["ab", "e\u0301f"]],
    [
      "keeps lines to 70 letters",
      `${"a".repeat(40)} ${"b".repeat(40)}`,
      900,
      ["a".repeat(40), "b".repeat(40)],
    ],
  ])("%s", (_, text, width, lines) => {
    expect(textsIn(paragraph(text, style)(width))).toEqual(lines);
  });

  test("shrinks a word before it splits it", () => {
    expect(paragraph("abcde", { ...style, floor: 6 })(40).marks).toMatchObject([{ text: "abcde", size: 8 }]);
  });

  test("carries bold over the end of a line", () => {
    const { marks } = paragraph([{ text: "a " }, { text: "bb cc", bold: true }], style)(40);
    expect(marks.map(({ frame }) => frame.marks)).toMatchObject([
      [
        { text: "a ", x: 0, bold: false },
        { text: "bb", x: 20, bold: true },
      ],
      [{ text: "cc", x: 0, bold: true }],
    ]);
  });

  test("refuses a width that holds no letter", () => {
    expect(() => paragraph("a", style)(9)).toThrow(NoRoom);
  });
});

describe("stacking", () => {
  const fill = (width) => blank(width, 10);

  test("a stack has gaps only between what is there", () => {
    const frame = stack([blank(20, 10), undefined, "", false, blank(40, 30)], 5, 0.5)(100);
    expect([frame.height, ...placesIn(frame)]).toEqual([45, [40, 0], [30, 15]]);
  });

  test("in a row, blocks share what frames leave", () => {
    const frame = row([blank(20, 30), fill, fill], 10, 1)(100);
    expect([frame.height, ...placesIn(frame)]).toEqual([30, [0, 0], [30, 20], [70, 20]]);
  });

  test("a short last row keeps to the columns above it", () => {
    const { marks } = columns([fill, fill, fill], 2, 10)(100);
    expect(marks.map(({ frame }) => frame.width)).toEqual([100, 45]);
  });

  test.each([stack, row])("what is too wide is refused, not clipped: %#", (arrange) => {
    expect(() => arrange([blank(101, 10)])(100)).toThrow(NoRoom);
  });
});

describe("paginating", () => {
  const lines = (letters) => paragraph([...letters].join("\n"), style)(100);
  const whole = (letters) => together(() => lines(letters))(100);
  const heading = tagged("H2", lines("H"));
  const section = (...parts) => stack(parts)(100);
  /** The letters on each page, for pages of so many lines. */
  const pagesOf = (frames, height, gap = 0) =>
    Array.from(
      paginate(frames, () => height * LINE, gap * LINE),
      (page) => page.flatMap(textsIn).join(""),
    );

  test.each([
    ["fills a page exactly", [lines("ab"), lines("cd"), lines("e")], ["abcd", "e"]],
    ["moves a frame on whole from a page that is mostly full", [lines("abc"), lines("de")], ["abc", "de"]],
    ["cuts one rather than leave a page half empty", [lines("a"), lines("bcde")], ["abcd", "e"]],
    ["does not cut one that is kept whole", [lines("a"), whole("bcde")], ["a", "bcde"]],
    [
      "nor a part that is, in a section that opens the page",
      [section(lines("ab"), whole("cde"))],
      ["ab", "cde"],
    ],
    ["cuts even that if no page holds it", [section(lines("ab"), whole("cdefg"))], ["abcd", "efg"]],
    ["cuts one that no page holds", [lines("abcdefghi")], ["abcd", "efgh", "i"]],
    ["leaves no heading at the foot", [section(lines("abc"), heading, lines("de"))], ["abc", "Hde"]],
    ["nor one that opens a section", [lines("abc"), section(heading, lines("defg"))], ["abc", "Hdef", "g"]],
    ["nor one above a rule", [section(lines("ab"), heading, rule(100), lines("cd"))], ["ab", "Hcd"]],
  ])("%s", (_, frames, pages) => {
    expect(pagesOf(frames, 4)).toEqual(pages);
  });

  test("counts the gaps between frames, but none after the last", () => {
    expect(pagesOf([..."abc"].map(lines), 3, 1)).toEqual(["ab", "c"]);
  });

  test("takes frames only as it needs them", () => {
    function* endless() {
      for (;;) yield blank(10, 10);
    }
    expect(paginate(endless(), () => 30, 0).next().value).toHaveLength(3);
  });

  test("cuts a paragraph that is one line too long a line sooner, so that none stands alone", () => {
    const lines = paragraph("a\nb\nc\nd\ne", { ...style, role: "P" })(100);
    const pages = [...paginate([lines], () => 4 * LINE, 0)];
    expect(pages.map(([frame]) => textsIn(frame))).toEqual([
      ["a", "b", "c"],
      ["d", "e"],
    ]);
  });

  test("refuses what can be neither held nor cut", () => {
    expect(() => pagesOf([blank(10, 5 * LINE)], 4)).toThrow(NoRoom);
  });

  test("spreads frames down a column, within limits", () => {
    const frames = [blank(0, 10), blank(0, 10)];
    expect([21, 30, 90].map((height) => gapToFill(frames, height, 5, 20))).toEqual([5, 10, 20]);
  });
});
