import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import * as mupdf from "mupdf";
import { describe, expect, test } from "vitest";
import { chunk } from "../src/backends/png/metadata.ts";
import { collect, joinBytes, uint32 } from "../src/basics/bytes.ts";
import { openLogo } from "../src/engine/logo/open.ts";
import { tidy } from "../src/engine/logo/tidy.ts";
import { run } from "../src/engine/run.ts";
import { dotted } from "../src/materials/components/masthead.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { pageAt } from "../src/typeset/frame/frame.ts";
import { label } from "../src/typeset/layout/text.ts";
import { inProject } from "./support/cli.ts";
import { loadMaterial, PRINTABLES, withNeeds } from "./support/materials.ts";
import { inkOn, layOut } from "./support/pages.ts";
import { readPdf } from "./support/pdf.ts";
import { differences, paintPdf, pdfPage, pictureOf } from "./support/pixels.ts";
import { textOn } from "./support/printed.ts";

const logoFile = (name) => readFileSync(inProject(`test/logos/${name}`));
const logo = logoFile("transparent.png");
const link = "https://example.org/games-night";
const longestLink = `https://example.org/${"w".repeat(180)}`;

async function make(name, given) {
  const material = await loadMaterial(name);
  const job = await run(material, withNeeds(name, given), nodePlatform());
  return { ...job, bytes: () => collect(job.files[0].chunks()) };
}

describe("a logo", () => {
  /** Every test logo has these in its quarters. */
  const COLOURS = { R: [204, 34, 34], B: [17, 68, 136], K: [0, 0, 0], W: [255, 255, 255] };

  function quarters({ width, height, data }) {
    const letterAt = (x, y) =>
      Object.keys(COLOURS).find((letter) =>
        COLOURS[letter].every((value, at) => Math.abs(data[4 * (y * width + x) + at] - value) < 12),
      );
    const rows = [1, 3].map((y) => [1, 3].map((x) => letterAt((x * width) >> 2, (y * height) >> 2)).join(""));
    return `${width}x${height} ${rows.join("/")}`;
  }

  test.each([
    "transparent.png",
    "interlaced.png",
    "16-bit.png",
    "palette.png",
    "progressive.jpg",
    "cmyk.jpg",
    "rgb.jpg",
  ])("%s keeps its colours", async (name) => {
    expect(quarters(await openLogo(nodePlatform(), inProject(`test/logos/${name}`)))).toBe("32x16 RB/KW");
  });

  test.each([
    [2, "32x16 BR/WK"],
    [3, "32x16 WK/BR"],
    [4, "32x16 KW/RB"],
    [5, "16x32 RK/BW"],
    [6, "16x32 KR/WB"],
    [7, "16x32 WB/KR"],
    [8, "16x32 BW/RK"],
    [99, "32x16 RB/KW"],
  ])("with Exif orientation %i is %s", async (orientation, shown) => {
    const exif = `Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0${String.fromCharCode(orientation)}\0\0\0`;
    const opening = Buffer.from(`\xff\xd8\xff\xe1\0${String.fromCharCode(exif.length + 2)}${exif}`, "latin1");
    const photo = joinBytes([opening, logoFile("progressive.jpg").subarray(2)]);
    expect(quarters(await openLogo(nodePlatform(), photo))).toBe(shown);
  });

  test("loses its blank margins, and is averaged down if it is large", () => {
    const [width, height] = [2001, 1100];
    const data = new Uint8Array(4 * width * height).fill(255);
    for (let y = 50; y < 1050; y += 2) data.fill(0, 4 * y * width, 4 * (y + 1) * width);
    data.fill(0, 4 * 1050 * width, 4 * 1051 * width);
    const small = tidy({ bitmap: { width, height, data }, orientation: 1 });
    expect([small.width, small.height, small.data[0], small.data.at(-2)]).toEqual([1001, 501, 128, 0]);
  });

  const withHeader = (width, height) => {
    const header = joinBytes([Buffer.from("IHDR"), uint32(width), uint32(height), logo.subarray(24, 29)]);
    return joinBytes([logo.subarray(0, 8), ...chunk(header), logo.subarray(33)]);
  };
  const hugeJpeg = logoFile("progressive.jpg");
  hugeJpeg.fill(0x7f, hugeJpeg.indexOf("ffc2", 0, "hex") + 5, hugeJpeg.indexOf("ffc2", 0, "hex") + 9);

  test.each([
    ["an SVG", Buffer.from("<svg/>"), "kind"],
    ["an empty file", new Uint8Array(), "kind"],
    ["half a PNG", logo.subarray(0, 70), "damaged"],
    ["a PNG with a changed byte", logo.with(60, logo[60] ^ 1), "damaged"],
    ["half a JPEG", logoFile("cmyk.jpg").subarray(0, 300), "damaged"],
    ["a PNG of 30 megapixels", withHeader(6000, 5000), "size"],
    ["a JPEG of 1000 megapixels", hugeJpeg, "size"],
    ["33 MB", new Uint8Array(33 * 2 ** 20), "size"],
    ["white on transparent", logoFile("white.png"), "blank"],
  ])("is refused if it is %s", async (_, bytes, fault) => {
    const problem = { option: "logo", key: `form.problems.logo-${fault}`, exitCode: 2 };
    await expect(make("sheet", { logo: bytes })).rejects.toMatchObject(problem);
  });

  test("is stored once in a PDF, and described on each page", async () => {
    const pdf = await (await make("sheet", { logo, pages: 3 })).bytes();
    expect(
      Buffer.from(pdf)
        .toString("latin1")
        .match(/\/Subtype \/Image/g),
    ).toHaveLength(1);
    expect(
      readPdf(pdf)
        .tags()
        .filter(({ alt }) => alt === "The host’s logo"),
    ).toHaveLength(3);
  });

  test("and a QR code look the same in a PDF and in a PNG", async () => {
    const [pdf, png] = await Promise.all(
      ["pdf", "png"].map((format) => make("poster", { logo, link, format, dpi: 50 })),
    );
    const picture = pictureOf(new mupdf.Image(await png.bytes()).toPixmap());
    expect(
      differences(picture, paintPdf(pdfPage(await pdf.bytes()), picture), { tolerance: 96, reach: 2 }),
    ).toEqual([]);
  });
});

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
    [longestLink, longestLink, /example.org\/w+… /],
  ])("%s scans from the page, and can be read there", async (typed, scanned, shown) => {
    const pdf = await (await make("sheet", { link: typed })).bytes();
    expect(scan(pdf)).toBe(scanned);
    expect(readPdf(pdf).text()).toMatch(shown);
  });

  test.each([
    "example.org",
    "javascript:alert(1)",
    "ftp://example.org",
    "https://",
    "https://a b",
    "https://a\u202e",
    `${longestLink}w`,
  ])("%s is refused", (typed) =>
    expect(make("sheet", { link: typed })).rejects.toMatchObject({ option: "link", exitCode: 2 }),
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
    expect(make("sheet", { accent })).rejects.toMatchObject({ option: "accent", exitCode: 2 }),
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
