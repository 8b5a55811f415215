import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import * as mupdf from "mupdf";
import { describe, expect, test } from "vitest";
import { collect } from "../src/basics/bytes.ts";
import { run } from "../src/engine/run.ts";
import { dotted } from "../src/materials/components/masthead.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { pageAt } from "../src/typeset/frame/frame.ts";
import { label } from "../src/typeset/layout/text.ts";
import { inProject } from "./support/cli.ts";
import { loadMaterial, PRINTABLES, withNeeds } from "./support/materials.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { pdfPage } from "./support/pixels.ts";
import { textOn } from "./support/printed.ts";

const logo = readFileSync(inProject("test/logos/transparent.png"));
const link = "https://example.org/games-night";
const longestLink = `https://example.org/${"w".repeat(180)}`;

async function make(name, given) {
  const material = await loadMaterial(name);
  const job = await run(material, withNeeds(name, given), nodePlatform());
  return { ...job, bytes: () => collect(job.files[0].chunks()) };
}

describe("a link", () => {
  /** What a scanner reads in the top right of the first page. */
  function scan(pdf) {
    const pixmap = new mupdf.Pixmap(mupdf.ColorSpace.DeviceRGB, [1200, 100, 1750, 400], true);
    pixmap.clear(255);
    const device = new mupdf.DrawDevice(mupdf.Matrix.identity, pixmap);
    pdfPage(pdf).run(device, mupdf.Matrix.scale(3, 3));
    device.close();
    return jsQR(pixmap.getPixels().slice(), pixmap.getWidth(), pixmap.getHeight())?.data;
  }

  test.each([
    [link, link, /example.org\/games-night /],
    ["https://bücher.example/é", "https://xn--bcher-kva.example/%C3%A9", /bücher.example\/é /],
    ["example.org/games-night", link, /(?<!\/)example.org\/games-night /],
    ["www.example.org:8080?a=b", "https://www.example.org:8080?a=b", /www.example.org:8080\?a=b /],
    [longestLink, longestLink, /example.org\/w+… /],
  ])("%s scans from the page, and can be read there", async (typed, scanned, shown) => {
    const pdf = await (await make("sheet", { link: typed })).bytes();
    expect(scan(pdf)).toBe(scanned);
    expect(readPdf(pdf).text()).toMatch(shown);
  });

  test.each([
    "example",
    "ada@example.org",
    "mailto:ada@example.org",
    "https//example.org",
    "example.org/a b",
    "12.30",
    "javascript:alert(1)",
    "ftp://example.org",
    "https://",
    "https://a b",
    "https://a\u202e",
    `${longestLink}w`,
  ])("%s is refused", (typed) =>
    expect(make("sheet", { link: typed })).rejects.toMatchObject({
      problems: [{ option: "link" }],
      exitCode: 2,
    }),
  );
});

describe("an accent", () => {
  test("colours headings and rules, and nothing in a position", async () => {
    const [page] = await layOut("rules", { accent: "AA2222" });
    const coloured = inkOn(page).filter(({ colour }) => colour === "#aa2222");
    expect(coloured.map(({ text }) => text)).toContain("Dots and Boxes");
    expect(coloured.filter(({ kind }) => kind === "stroke")).toHaveLength(1);
  });

  test.each([
    ["#ffdd00", ["accent"]],
    ["#969696", ["accent"]],
    ["#949494", []],
  ])("%s has warnings for %j", async (accent, options) => {
    expect((await make("sheet", { accent })).warnings().map(({ option }) => option)).toEqual(options);
  });

  test.each(["red", "#123", "#12345g", '#000000"/>'])("%s is refused", (accent) =>
    expect(make("sheet", { accent })).rejects.toMatchObject({
      problems: [{ option: "accent" }],
      exitCode: 2,
    }),
  );
});

test.each(PRINTABLES)("%s shows the logo and the code, clear of all else", async (name) => {
  const ink = inkOn((await layOut(name, withNeeds(name, { logo, link, title: "Games Night" })))[0]);
  const [image, code] = ["image", "barcode"].map((kind) => ink.find((mark) => mark.kind === kind));
  const near = (mark, gap) =>
    ink.filter(
      ({ left, top, right, bottom }) =>
        left < mark.right + gap &&
        right > mark.left - gap &&
        top < mark.bottom + gap &&
        bottom > mark.top - gap,
    );
  expect(near(image, 0)).toEqual([image]);
  expect(near(code, (3.99 * code.width) / code.modules.length)).toEqual([code]);
});

test.each(PRINTABLES)("a click on the code or the address of a %s opens the link", async (name) => {
  const job = await make(name, { link });
  const ink = inkOn(pageAt(job.files[0].document, 0));
  const links = readPdf(await job.bytes()).pages[0].links();
  const under = ({ left, top, right, bottom }) => {
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return links.find(({ box }) => box[0] < x && x < box[2] && box[1] < y && y < box[3])?.url;
  };
  const printed = ink.filter(({ kind, text }) => kind === "barcode" || text?.includes("example.org"));
  expect(printed.map(under)).toEqual([link, link]);
});

test.each(["en", "fr", "de", "es"])(
  "the card in %s keeps each side to its page with all on it",
  async (lang) => {
    for (const paper of ["a4", "letter"]) {
      const job = await make("card", {
        lang,
        paper,
        logo,
        link: longestLink,
        title: "Games Night",
        tables: 1,
      });
      expect([[...job.files[0].document.pages()].length, job.warnings()]).toEqual([2, []]);
    }
  },
);

describe("the poster", () => {
  const event = { title: "Games Night", date: "Friday 12 May", place: "Elm Street Library", logo, link };

  test.each([{ paper: "a4" }, { paper: "a0" }, { paper: "a1", landscape: true }])(
    "on %j says it all",
    async (paper) => {
      const pages = await layOut("poster", { ...event, ...paper });
      expect(pages).toHaveLength(1);
      expect(textOn(pages[0])).toMatch(
        /Games Night Dots and Boxes Friday 12 May Elm Street Library .*example.org\/games-night/,
      );
      const title = inkOn(pages[0]).find(({ text }) => text?.startsWith("Games"));
      expect(title.size).toBeGreaterThan(pages[0].height / 15);
    },
  );

  test.each(["en", "fr", "de", "es"])("in %s leaves no word of its question alone", async (lang) => {
    for (const landscape of [false, true]) {
      const [page] = await layOut("poster", { lang, landscape });
      expect(inkOn(page).find(({ text }) => text?.endsWith("?")).text).toMatch(/\S+ \S+ \S+/);
    }
  });

  test.each(["1", "2", "autumn"])("with seed %s prints the right answer", async (seed) => {
    const job = await make("poster", { seed });
    const { puzzle } = job.details();
    expect(textOn([...job.files[0].document.pages()][0])).toContain(`Answer: ${boxesOnOffer(puzzle)} boxes`);
  });

  /** Takes boxes while there are any, knowing nothing of chains. */
  function boxesOnOffer({ moves }) {
    const dot = (x, y) => `${"abcdef"[x]}${y + 1}`;
    const drawn = new Set(moves);
    const boxes = Array.from({ length: 20 }, (_, index) => {
      const [x, y] = [index % 5, Math.floor(index / 5)];
      return [0, 1].flatMap((step) => [
        `${dot(x, y + step)}-${dot(x + 1, y + step)}`,
        `${dot(x + step, y)}-${dot(x + step, y + 1)}`,
      ]);
    });
    const lacking = (count) =>
      boxes.filter((sides) => sides.filter((side) => !drawn.has(side)).length === count);
    while (lacking(1).length > 0) for (const side of lacking(1)[0]) drawn.add(side);
    return lacking(0).length;
  }

  test("is the same unless the seed differs", async () => {
    const [first, again, other] = await Promise.all(
      [{}, {}, { seed: "2" }].map((given) => make("poster", given)),
    );
    expect(await again.bytes()).toEqual(await first.bytes());
    expect(other.details().puzzle.code).not.toBe(first.details().puzzle.code);
  });
});

test("a date keeps its order among right-to-left words", () => {
  const metrics = { rightToLeft: true, widthOf: (text) => text.length / 2, missingFrom: () => [] };
  const line = label(dotted([[{ text: "ערב משחקים" }], "12 May"]), { metrics, size: 12 });
  expect(line.marks.map(({ text }) => text)).toContain("12 May");
});
