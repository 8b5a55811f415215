// Reads PDFs back with MuPDF, which shares no code with pdfkit.
import { readFileSync } from "node:fs";
import * as mupdf from "mupdf";

export function readPdf(source) {
  const document = mupdf.Document.openDocument(
    typeof source === "string" ? readFileSync(source) : source,
    "application/pdf",
  );
  const pages = Array.from({ length: document.countPages() }, (_, index) =>
    readPage(document.loadPage(index)),
  );
  const root = document.getTrailer().get("Root");
  return {
    pages,
    root,
    id: String(document.getTrailer().get("ID")),
    info: (key) => document.getMetaData(`info:${key}`),
    bookmarks: (document.loadOutline() ?? []).map(({ title, page }) => [title, page]),
    text: () => pages.map((page) => page.text()).join(" "),
    tags: () => tagsUnder(root.get("StructTreeRoot", "K", 0)),
  };
}

function readPage(page) {
  const [, , width, height] = page.getBounds();
  return {
    width,
    height,
    text: () => page.toStructuredText().asText().replace(/\s+/g, " ").trim(),
    links: () => page.getLinks().map((link) => ({ url: link.getURI(), box: link.getBounds() })),
    marks: () => marksOn(page),
    inkBounds: () => inkBounds(page),
  };
}

/** The structure tree in reading order, flattened. */
function tagsUnder(element) {
  const tags = [{ role: element.get("S").asName(), alt: element.get("Alt").asString() }];
  element.get("K").forEach((child) => {
    if (child.isDictionary() && child.get("S").isName()) tags.push(...tagsUnder(child));
  });
  return tags;
}

/** The dots, straight lines and letters that a page paints, in points from its top left. */
function marksOn(page) {
  const marks = { dots: [], lines: [], letters: [], colours: new Set() };
  const at = (x, y, [a, b, c, d, e, f]) => ({ x: a * x + c * y + e, y: b * x + d * y + f });
  const trace = (path, matrix, colour) => {
    const [points, curves] = [[], []];
    let isClosed = false;
    const straight = (x, y) => points.push(at(x, y, matrix));
    path.walk({
      moveTo: straight,
      lineTo: straight,
      closePath: () => {
        isClosed = true;
      },
      curveTo: (...ends) => curves.push(at(ends[4], ends[5], matrix)),
    });
    marks.colours.add(colour.join());
    return { points, curves, isClosed };
  };
  const device = new mupdf.Device({
    fillPath(path, _evenOdd, matrix, _space, colour) {
      const [top, right] = trace(path, matrix, colour).curves;
      if (right) marks.dots.push({ x: top.x, y: right.y, radius: right.x - top.x });
    },
    strokePath(path, stroke, matrix, _space, colour) {
      const { points, isClosed } = trace(path, matrix, colour);
      const dashed = !!stroke.getDashes()?.length;
      // An outline is closed. Any other path is lines of two points each.
      for (let at = 0; !isClosed && at < points.length; at += 2)
        marks.lines.push({ from: points[at], to: points[at + 1], weight: stroke.getLineWidth(), dashed });
    },
    fillText(text, matrix, _space, colour) {
      marks.colours.add(colour.join());
      text.walk({
        showGlyph: (_font, [size, , , , x, y], glyph, unicode) =>
          marks.letters.push({
            ...at(x, y, matrix),
            size,
            glyph,
            letter: String.fromCodePoint(Math.max(0, unicode)),
          }),
      });
    },
  });
  page.run(device, mupdf.Matrix.identity);
  device.close();
  return marks;
}

/** The edges of the ink, from the rendered pixels. */
function inkBounds(page) {
  const pixmap = page.toPixmap(mupdf.Matrix.identity, mupdf.ColorSpace.DeviceGray, false);
  const [pixels, width] = [pixmap.getPixels(), pixmap.getWidth()];
  const bounds = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  pixels.forEach((grey, index) => {
    if (grey > 250) return;
    const [x, y] = [index % width, Math.floor(index / width)];
    Object.assign(bounds, {
      left: Math.min(bounds.left, x),
      top: Math.min(bounds.top, y),
      right: Math.max(bounds.right, x + 1),
      bottom: y + 1,
    });
  });
  return bounds;
}
