import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { deflateSync } from "node:zlib";
import * as mupdf from "mupdf";
import { describe, expect, test } from "vitest";
import { pngChunk } from "../src/backends/png/metadata.ts";
import { joinBytes, uint32 } from "../src/basics/bytes.ts";
import { openLogo } from "../src/engine/logo/open.ts";
import { tidy } from "../src/engine/logo/tidy.ts";
import { nodePlatform } from "../src/node/platform.ts";
import { inProject } from "./support/cli.ts";
import { run } from "./support/job.ts";
import { differences, paintPdf, paintSvg, pdfPage, pictureOf } from "./support/pixels.ts";

const logoFile = (name) => readFileSync(inProject(`test/logos/${name}`));
const logo = logoFile("transparent.png");
const shapes = logoFile("shapes.svg");

const open = async (bytes) => (await openLogo(nodePlatform(), bytes)).picture;

const svg = (content) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 16">${content}</svg>`);

const marker = (id, content = '<path d="M0 0H2V2Z"/>') => `<marker id="${id}">${content}</marker>`;

const embedded = (bytes, kind = "png") =>
  `<image id="i" width="32" height="16" href="data:image/${kind};base64,${Buffer.from(bytes).toString("base64")}"/>`;

/** The test logos have these in their quarters. */
const COLOURS = { R: [204, 34, 34], B: [17, 68, 136], K: [0, 0, 0], W: [255, 255, 255] };

const colourAt = ({ width, data }, x, y) => [...data.subarray(3 * (y * width + x), 3 * (y * width + x + 1))];

const isNear = (colour, other) => colour.every((value, at) => Math.abs(other[at] - value) < 12);

function quarters(bitmap) {
  const { width, height } = bitmap;
  const letterAt = (x, y) =>
    Object.keys(COLOURS).find((letter) => isNear(COLOURS[letter], colourAt(bitmap, x, y)));
  const rows = [1, 3].map((y) => [1, 3].map((x) => letterAt((x * width) >> 2, (y * height) >> 2)).join(""));
  return `${width}x${height} ${rows.join("/")}`;
}

describe("a PNG or a JPEG", () => {
  test.each([
    "transparent.png",
    "interlaced.png",
    "16-bit.png",
    "palette.png",
    "progressive.jpg",
    "cmyk.jpg",
    "rgb.jpg",
    "profile.jpg",
  ])("%s keeps its colours", async (name) => {
    expect(quarters(await open(logoFile(name)))).toBe("32x16 RB/KW");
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
    expect(quarters(await open(photo))).toBe(shown);
  });

  test("may be progressive, with restart intervals", async () => {
    expect(quarters(await open(logoFile("restarts.jpg")))).toBe("40x24 RB/KW");
  });

  test("may say that it is RGB after its Exif data", async () => {
    const file = logoFile("rgb-after-exif.jpg");
    const shown = new mupdf.Image(file).toPixmap().getPixels().subarray(0, 3);
    expect(colourAt(await open(file), 0, 0)).toSatisfy((colour) => isNear(colour, shown));
  });

  /** A JPEG holds a profile in numbered segments. */
  function withProfile(jpeg, profile) {
    const halves = [profile.subarray(0, 1000), profile.subarray(1000)];
    const segments = halves.flatMap((half, index) => [
      Uint8Array.of(
        0xff,
        0xe2,
        ...uint32(half.length + 16).subarray(2),
        ...Buffer.from("ICC_PROFILE\0"),
        index + 1,
        2,
      ),
      half,
    ]);
    return joinBytes([jpeg.subarray(0, 2), ...segments, jpeg.subarray(2)]);
  }
  const press = readFileSync(inProject("node_modules/pdfjs-dist/iccs/CGATS001Compat-v2-micro.icc"));
  const srgb = readFileSync(inProject("node_modules/pdfkit/js/data/sRGB_IEC61966_2_1.icc"), "latin1");
  const redForBlue = Buffer.from(
    srgb.replace(/[rb]XYZ/g, (tag) => (tag[0] === "r" ? "bXYZ" : "rXYZ")),
    "latin1",
  );

  test("in CMYK has the duller colours of the press that its profile describes", async () => {
    const bitmap = await open(withProfile(logoFile("cmyk.jpg"), press));
    expect(colourAt(bitmap, 8, 4)).toSatisfy((colour) => isNear(colour, [199, 68, 45]));
    expect(colourAt(bitmap, 24, 4)).toSatisfy((colour) => isNear(colour, [0, 70, 118]));
    expect(colourAt(bitmap, 8, 12)).toSatisfy((colour) => isNear(colour, [35, 31, 32]));
  });

  test("in RGB follows its profile too", async () => {
    const profile = pngChunk(joinBytes([Buffer.from("iCCPswapped\0\0"), deflateSync(redForBlue)]));
    const png = joinBytes([logo.subarray(0, 33), ...profile, logo.subarray(33)]);
    for (const file of [png, withProfile(logoFile("progressive.jpg"), redForBlue)])
      expect(colourAt(await open(file), 8, 4)).toSatisfy((colour) => isNear(colour, COLOURS.R.toReversed()));
  });

  test.each([
    ["damaged", new Uint8Array(2000)],
    ["for other channels", press],
  ])("keeps its own colours if its profile is %s", async (_, profile) => {
    expect(quarters(await open(withProfile(logoFile("progressive.jpg"), profile)))).toBe("32x16 RB/KW");
  });

  test("loses its blank margins, and is averaged down if it is large", () => {
    const [width, height] = [2001, 1100];
    const data = new Uint8Array(3 * width * height).fill(255);
    for (let y = 50; y < 1050; y += 2) data.fill(0, 3 * y * width, 3 * (y + 1) * width);
    data.fill(0, 3 * 1050 * width, 3 * 1051 * width);
    const small = tidy({ width, height, data }, 1);
    expect([small.width, small.height, small.data[0], small.data.at(-2)]).toEqual([1001, 501, 128, 0]);
  });
});

describe("an SVG", () => {
  test("of flat colours becomes vectors, without its blank margins, that look as it does", async () => {
    const drawing = await open(shapes);
    expect(drawing.shapes).toHaveLength(5);
    const board = String(await (await run("board", { logo: shapes })).bytes());
    const ours = atob(/data:image\/svg\+xml;base64,([^"]+)/.exec(board)[1]);
    const inked = String(shapes).replace(
      /width="210mm".*594"/,
      `width="${drawing.width}" height="${drawing.height}" viewBox="99.7 99.7 156.3 60.8"`,
    );
    const [first, second] = await Promise.all([ours, inked].map((each) => paintSvg(each, 200)));
    expect(differences(first, second, { tolerance: 64, reach: 2 })).toEqual([]);
  });

  test.each([
    [
      "a gradient",
      '<linearGradient id="g"><stop stop-color="#c22"/><stop offset="1" stop-color="#c23"/></linearGradient><rect width="32" height="16" fill="url(#g)"/>',
    ],
    ["a see-through colour", '<rect width="32" height="16" fill="#c22" opacity="0.99"/>'],
    ["a squashed pen", '<path d="M0 2H32" stroke="#c22" stroke-width="4" transform="scale(1 4)"/>'],
    ["a picture in it", embedded(logo)],
    [
      "a picture in a pattern",
      `<pattern id="p" width="1" height="1">${embedded(logo)}</pattern><rect width="32" height="16" fill="url(#p)"/>`,
    ],
  ])("with %s becomes pixels", async (_, content) => {
    const bitmap = await open(svg(content));
    expect([bitmap.width, bitmap.height]).toEqual([2000, 1000]);
    expect(colourAt(bitmap, 500, 250)).toSatisfy((colour) => isNear(colour, COLOURS.R));
  });

  test.each([
    ["in UTF-16", Buffer.from(`\ufeff${svg('<rect width="9" height="9"/>')}`, "utf16le")],
    [
      "with entities",
      Buffer.from(
        '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" width="9" height="9"><rect width="9" height="9"/></svg>',
      ),
    ],
    [
      "with no size",
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9"/></svg>'),
    ],
    [
      "from a web page, with no namespace",
      Buffer.from('<svg viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'),
    ],
  ])("may be saved %s", async (_, file) => {
    expect(await open(file)).toMatchObject({ width: 1000, shapes: [{ fill: "#000000" }] });
  });

  test("passes on no script, link or style, to an SVG or to a web page", async () => {
    const busy = svg(`<script>unwanted()</script><style>@import "unwanted.css";</style>
      <a href="https://unwanted.example"><rect id="unwanted" width="9" height="9" onload="unwanted()"/></a>
      <foreignObject width="9" height="9"><p xmlns="http://www.w3.org/1999/xhtml">unwanted</p></foreignObject>`);
    const [sheet, board] = await Promise.all([
      run("sheet", { logo: busy, format: "svg" }),
      run("board", { logo: busy }),
    ]);
    const shown = atob(/data:image\/svg\+xml;base64,([^"]+)/.exec(await board.bytes())[1]);
    for (const text of [String(await sheet.bytes()), shown]) {
      expect(text).toContain('<path d="M0 0L');
      expect(text).not.toContain("unwanted");
    }
  });

  test.each([
    ["an arrowhead", `${marker("m")}<path d="M1 1L9 9" stroke="red" marker-end="url(#m)"/>`],
    [
      "a styled arrowhead",
      `<style>.a{marker-end:url(#m)}</style>${marker("m")}<path class="a" d="M1 1L9 9"/>`,
    ],
    ["a dashed ring", '<circle cx="8" cy="8" r="7" stroke="red" stroke-dasharray="1"/>'],
  ])("may have %s", async (_, content) => {
    expect((await open(svg(content))).width).toBeGreaterThan(0);
  });

  test.each(["Club", "<![CDATA[Club]]>"])("has %s drawn, with a warning about its font", async (words) => {
    const worded = svg(`<text y="12" font-size="9" font-family="Club Display">${words}</text>`);
    expect((await open(worded)).shapes.length).toBeGreaterThan(0);
    expect((await run("sheet", { logo: worded })).warnings()).toMatchObject([
      { key: "form.problems.logo-text" },
    ]);
  });
});

describe("a logo", () => {
  const withHeader = (width, height) => {
    const header = joinBytes([Buffer.from("IHDR"), uint32(width), uint32(height), logo.subarray(24, 29)]);
    return joinBytes([logo.subarray(0, 8), ...pngChunk(header), logo.subarray(33)]);
  };
  const hugeJpeg = logoFile("progressive.jpg");
  hugeJpeg.fill(0x7f, hugeJpeg.indexOf("ffc2", 0, "hex") + 5, hugeJpeg.indexOf("ffc2", 0, "hex") + 9);

  const copies = Array.from(
    { length: 9 },
    (_, level) => `<g id="a${level + 1}">${`<use href="#a${level}"/>`.repeat(9)}</g>`,
  );
  const withEntity = (value, content) =>
    Buffer.from(`<!DOCTYPE svg [<!ENTITY e '${value}'>]>${svg(content)}`);
  const zigzag = (id) => `<g marker-mid="url(#${id})"><path d="M0 0${"l1 1l1-1".repeat(100)}"/></g>`;
  const filtered = (effect, count) =>
    svg(`<filter id="f">${effect}</filter>${'<rect width="9" height="9" filter="url(#f)"/>'.repeat(count)}`);

  test.each([
    ["a GIF", Buffer.from("GIF89a"), "kind"],
    ["a web page", Buffer.from(`<html>${shapes}</html>`), "kind"],
    ["an empty file", new Uint8Array(), "kind"],
    ["half a PNG", logo.subarray(0, 70), "damaged"],
    ["a PNG with a changed byte", logo.with(60, logo[60] ^ 1), "damaged"],
    ["half a JPEG", logoFile("cmyk.jpg").subarray(0, 300), "damaged"],
    ["a PNG of 30 megapixels", withHeader(6000, 5000), "size"],
    ["a JPEG of 1000 megapixels", hugeJpeg, "size"],
    ["33 MB", new Uint8Array(33 * 2 ** 20), "size"],
    ["white on transparent", logoFile("white.png"), "blank"],
    ["a JPEG without its last rows", logoFile("rgb-after-exif.jpg").subarray(0, -200), "damaged"],
    ["half an SVG", shapes.subarray(0, 500), "damaged"],
    [
      "an SVG around half a PNG",
      svg(`<rect width="9" height="9"/>${embedded(logo.subarray(0, 70))}`),
      "damaged",
    ],
    [
      "an SVG around a WebP",
      svg(`<rect width="9" height="9"/>${embedded(Buffer.from("RIFF"), "webp")}`),
      "damaged",
    ],
    ["an SVG with a letter that the font lacks", svg('<text y="9">Elm <tspan>学</tspan></text>'), "letter"],
    ["an empty SVG", svg(""), "blank"],
    ["an SVG of 9 MB", svg(" ".repeat(9 * 2 ** 20)), "complex"],
    ["an SVG of 20,001 elements", svg("<g/>".repeat(20_000)), "complex"],
    ["an SVG of 101 levels", svg("<g>".repeat(100) + "</g>".repeat(100)), "complex"],
    ["an SVG of copies of copies", svg(`<rect id="a0" width="1" height="1"/>${copies.join("")}`), "complex"],
    ["an SVG of 51 filters", filtered('<feGaussianBlur stdDeviation="1"/>', 51), "complex"],
    ["an SVG of one very long filter", filtered("<feOffset/>".repeat(501), 1), "complex"],
    ["an SVG of 20,000 letters", svg(`<text>${"a".repeat(20_000)}</text>`), "complex"],
    [
      "an SVG of countless dashes",
      svg('<path d="M0 2H32" stroke="red" stroke-dasharray=".0001"/>'),
      "complex",
    ],
    ["an SVG whose entities come to 9 MB", withEntity("a".repeat(2 ** 20), "&e;".repeat(9)), "complex"],
    ["an SVG whose entity names another file", withEntity('<image href="crest.png"/>', "&e;"), "linked"],
    [
      "an SVG of markers on markers",
      svg(marker("a") + marker("b", zigzag("a")) + marker("c", zigzag("b")) + zigzag("c")),
      "complex",
    ],
    ["an SVG with an endless effect", filtered('<feTurbulence numOctaves="99999"/>', 1), "effect"],
    ["an SVG that names another file", svg('<image href="crest.png" width="9" height="9"/>'), "linked"],
    ["an SVG around 30 megapixels", svg(embedded(withHeader(6000, 5000))), "size"],
  ])("is refused if it is %s", async (_, bytes, fault) => {
    const problems = [{ option: "logo", key: `form.problems.logo-${fault}` }];
    await expect(run("sheet", { logo: bytes })).rejects.toMatchObject({ problems, exitCode: 2 });
  });

  test("is stored once in a PDF, and described on each page", async () => {
    const job = await run("sheet", { logo, pages: 3 });
    expect(String(await job.bytes()).match(/\/Subtype \/Image/g)).toHaveLength(1);
    expect((await job.pdf()).tags().filter(({ alt }) => alt === "The host’s logo")).toHaveLength(3);
  });

  test.each(["transparent.png", "shapes.svg"])(
    "from %s, and a QR code, look the same in a PDF and in a PNG",
    async (name) => {
      const given = { logo: logoFile(name), link: "example.org", dpi: 50 };
      const [pdf, png] = await Promise.all(
        ["pdf", "png"].map((format) => run("poster", { ...given, format })),
      );
      const picture = pictureOf(new mupdf.Image(await png.bytes()).toPixmap());
      const painted = paintPdf(pdfPage(await pdf.bytes()), picture);
      expect(differences(picture, painted, { tolerance: 96, reach: 2 })).toEqual([]);
    },
  );

  test("and the letters of an SVG are named in the way that editors know", async () => {
    const text = String(await (await run("sheet", { logo, format: "svg" })).bytes());
    expect(text).toMatch(/xmlns:xlink=.*<use xlink:href="#.*/s);
    expect(text).toMatch(/<image [^>]* xlink:href="data:/);
    expect(text).not.toContain(" href=");
  });
});

test("no copy of the rasteriser is kept, so its memory can come back", async () => {
  const load = createRequire(import.meta.url);
  const [first, second] = [await nodePlatform().rasteriser(), await nodePlatform().rasteriser()];
  expect(first).not.toBe(second);
  expect([first, second]).not.toContain(load.cache[load.resolve("@resvg/resvg-wasm")]?.exports.Resvg);
});
