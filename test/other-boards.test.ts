// Score sheets with a start already drawn, or of triangles.
import { expect, test } from "vitest";
import { inkOn, layOut } from "./support/pages.ts";
import { MM, textOn } from "./support/printed.ts";

const figuresIn = (frame) =>
  frame.role === "Figure"
    ? [frame]
    : frame.marks.flatMap((mark) => (mark.frame ? figuresIn(mark.frame) : []));

const marksOf = (frame, kind) =>
  frame.marks.flatMap((mark) => (mark.frame ? marksOf(mark.frame, kind) : mark.kind === kind ? mark : []));

test.each([
  [{ start: "swedish", dots: "5x4" }, 20, 14, /Swedish start.*add up to 12.*The border is already drawn/],
  [{ start: "icelandic", dots: "5x4" }, 20, 7, /Icelandic start.*left and bottom sides are already drawn/],
  [{ start: "swedish", dots: "5x4", boxes: "sums" }, 20, 14, /The border is already drawn.*say the answer/],
  [{ shape: "triangles", dots: "5x5" }, 19, 0, /19\sdots, 24\striangles.*add up to 24.*third side/],
  [{ shape: "triangles", dots: "5x5", start: "swedish" }, 19, 12, /The border is already drawn.*third side/],
])("%j has %i dots, %i lines and its own rules", async (options, dots, lines, words) => {
  const [page] = await layOut("sheet", { ...options, perPage: 2 });
  const counts = figuresIn(page).map((figure) =>
    ["disc", "stroke"].map((kind) => marksOf(figure, kind).length),
  );
  expect(counts).toEqual([
    [dots, lines],
    [dots, lines],
  ]);
  expect(textOn(page)).toMatch(words);
});

test("an Icelandic start's lines are on the left and at the bottom", async () => {
  const [figure] = figuresIn((await layOut("sheet", { start: "icelandic" }))[0]);
  const corner = marksOf(figure, "disc").at(-6);
  for (const { from, to } of marksOf(figure, "stroke"))
    expect(to.x === corner.x || from.y === corner.y).toBe(true);
});

test.each([
  [{}, 2],
  [{ largePrint: true, paper: "letter" }, 4],
  [{ dots: "12x7", landscape: true, players: 4 }, 2],
])("with %j, triangles have equal sides and dots of %i mm or more", async (options, least) => {
  const [page] = await layOut("sheet", { shape: "triangles", ...options });
  const dots = marksOf(figuresIn(page)[0], "disc");
  const [nearest, ...others] = dots
    .slice(1)
    .map(({ x, y }) => Math.hypot(x - dots[0].x, y - dots[0].y))
    .sort((a, b) => a - b);
  expect(others.slice(0, 2)).toEqual([expect.closeTo(nearest), expect.closeTo(nearest)]);
  expect(2 * dots[0].radius).toBeGreaterThanOrEqual(least * MM);
  expect(Math.max(...inkOn(page).map(({ right }) => right))).toBeLessThan(page.width - 12.7 * MM);
});

test.each([
  [{ start: "swedish", dots: 2 }, /leaves no line to draw/],
  [{ shape: "triangles", start: "icelandic" }, /no left side/],
  [{ shape: "triangles", dots: "3x6" }, /5 rows at most/],
])("%j is refused", (options, message) => expect(layOut("sheet", options)).rejects.toThrow(message));
