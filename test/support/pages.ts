// Lays a material out as plain frames, with the real fonts, so that its geometry can be checked.

import { createContext } from "../../src/engine/context.ts";
import { MATERIALS } from "../../src/materials/registry.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { readInput } from "../../src/node/read.ts";
import { checkOptions } from "../../src/options/read.ts";
import { Fonts } from "../../src/typeset/text/fonts.ts";

/** One set of fonts for every case keeps their shaped words. */
export const fonts = new Fonts(nodePlatform());

/** `roster` is what any .csv file is taken to hold. */
export async function layOut(name, given, roster = "") {
  const material = (await MATERIALS[name].load()).default;
  const options = checkOptions(material.options, given);
  const read = async (path, max) => (path.endsWith(".csv") ? Buffer.from(roster) : readInput(path, max));
  const context = await createContext(nodePlatform({ newSeed: () => "test", read }), options, fonts, {
    warn() {},
    notify() {},
  });
  const { outputs } = await material.make(options, context);
  return outputs.flatMap(({ document }) => [...(document?.pages() ?? [])]);
}

/** Every mark on a page, with the box around its ink. */
export function inkOn(frame, x = 0, y = 0) {
  return frame.marks.flatMap((mark) => {
    if (mark.kind === "group") return inkOn(mark.frame, x + mark.x, y + mark.y);
    const [left, top, right, bottom] = boxAround(mark);
    return [{ ...mark, left: x + left, top: y + top, right: x + right, bottom: y + bottom }];
  });
}

function boxAround(mark) {
  const { x, y } = mark;
  if (mark.kind === "disc") return [x - mark.radius, y - mark.radius, x + mark.radius, y + mark.radius];
  if ("width" in mark) return [x, y, x + mark.width, y + mark.height];
  if (mark.kind === "text") {
    const width = fonts.widthOf(mark.text, mark.bold) * mark.size;
    const left = mark.centred ? x - width / 2 : x;
    return [left, y - 0.7 * mark.size, left + width, y + (mark.centred ? 0 : 0.15 * mark.size)];
  }
  const points = mark.points ?? [mark.from, mark.to];
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

const overlaps = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > -0.001 + (b.kind === "text" ? 0.01 : 0) &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > -0.001;

/** What a printer, a copier or a reader would object to. */
export function faultsOn(page, { largePrint, colour }) {
  const margin = (largePrint && Math.min(page.width, page.height) > 550 ? 25 : 15) * (72 / 25.4);
  const ink = inkOn(page);
  const texts = ink.filter(({ kind }) => kind === "text");
  const obstacles = ink.filter(({ kind }) => kind !== "rectangle");
  const outside = ({ left, top, right, bottom }) =>
    Math.min(left, top, page.width - right, page.height - bottom) < margin - 0.01;
  return [
    ...ink.filter(outside).map((mark) => `in the margin: ${mark.text ?? mark.kind}`),
    ...ink.filter(({ weight }) => weight < 0.75).map((mark) => `too thin: ${mark.kind}`),
    ...ink.filter((mark) => !colour && mark.colour !== "#000000").map((mark) => `not black: ${mark.kind}`),
    ...texts
      .filter(({ size }) => size < (largePrint ? 18 : 9) - 0.01)
      .map(({ text }) => `too small: ${text}`),
    ...texts.flatMap((text) =>
      obstacles
        .filter((other) => other !== text && overlaps(text, other))
        .map((other) => `${text.text} touches ${other.text ?? other.kind}`),
    ),
  ];
}
