import { expect, test, vi } from "vitest";
import { MAX_KEPT } from "../src/basics/memo.ts";
import { cachedFrame } from "../src/materials/components/cached-frame.ts";
import { pageAt } from "../src/typeset/frame/frame.ts";
import { blank, rule } from "../src/typeset/frame/shapes.ts";
import { documentsOf, PRINTABLES, takenBy } from "./support/materials.ts";

test.each(PRINTABLES)(
  "a %s has the same pages each time it is walked, even after half a walk",
  async (name) => {
    const { documents } = await documentsOf(name, await takenBy(name, { tables: 2, pages: 2, spares: 1 }));
    const drawn = (page) => JSON.stringify(page, (key, value) => (key === "reused" ? undefined : value));
    for (const { document } of documents) {
      const first = drawn(pageAt(document, 0));
      const pages = Array.from(document.pages(), drawn);
      expect(pages[0]).toBe(first);
      expect(Array.from(document.pages(), drawn)).toEqual(pages);
    }
  },
);

test("pageAt lays out nothing after its page, and gives nothing past the end", () => {
  const layOut = vi.fn((index) => blank(index, 0));
  const document = {
    *pages() {
      for (let index = 0; index < 5; index++) yield layOut(index);
    },
  };
  expect(pageAt(document, 2)).toEqual(blank(2, 0));
  expect(layOut).toHaveBeenCalledTimes(3);
  expect([pageAt(document, 5), pageAt(document, -1)]).toEqual([undefined, undefined]);
});

test("cachedFrame lays out once for each theme, language and set of arguments", () => {
  const [theme, english, french] = [{ em: 10 }, { language: "en" }, { language: "fr" }];
  const frameFor = cachedFrame(({ theme, words }, width) => ({
    ...rule(width, theme.em),
    alt: words.language,
  }));
  const first = frameFor({ theme, words: english }, 5);
  expect(first).toMatchObject({ alt: "en", width: 5, height: 10, reused: true });
  expect(frameFor({ theme, words: french }, 5).alt).toBe("fr");
  expect(frameFor({ theme: { em: 18 }, words: english }, 5).height).toBe(18);
  expect(frameFor({ theme, words: english }, 6).width).toBe(6);
  expect(frameFor({ theme, words: english }, 5)).toBe(first);
});

test("a full cachedFrame shares the same frames on a second walk as on the first", () => {
  const [style, frameFor] = [{ theme: {}, words: {} }, cachedFrame((_, width) => rule(width))];
  const widths = Array.from({ length: 1.6 * MAX_KEPT }, (_, index) => index);
  const sharedInWalk = () => new Set([...widths, ...widths.toReversed()].map((w) => frameFor(style, w))).size;
  expect(sharedInWalk()).toBe(sharedInWalk());
});
