// An SVG logo. The rasteriser first rewrites it as paths, with no script, style sheet or text. Only that is drawn.
import { create, type Font } from "fontkit";
import { renderLayer } from "../../../backends/png/render.ts";
import type { Platform, Rasteriser } from "../../../platform.ts";
import { quote } from "../../../problem/problem.ts";
import { refusal } from "../../../problem/refusal.ts";
import type { Bitmap, Picture } from "../../../typeset/frame/picture.ts";
import { Face } from "../../../typeset/text/face.ts";
import { fontFile, WIDE_FAMILY } from "../../../typeset/text/shipped-fonts.ts";
import { type Box, inkIn, MAX_PIXELS, onWhite } from "../tidy.ts";
import { checkSimplified, checkSource } from "./check.ts";
import { drawingOf } from "./drawing.ts";
import { parseXml, textIn, type XmlElement } from "./xml.ts";

const SVG_NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"';
const LINK_NAMESPACE = 'xmlns:xlink="http://www.w3.org/1999/xlink"';

/** Enough to find its blank margins. */
const SURVEY_PIXELS = 5e5;

/** However thin it is, it has no more pixels than this along its length. */
const LONGEST_SIDE = 4000;

/** Vectors if it has only flat colours, and else pixels. It has no picture if it is all white. Throws if it is damaged. */
export async function openSvg(
  platform: Platform,
  text: string,
  name: string,
): Promise<{ picture?: Picture; hasText: boolean }> {
  const words = checkSource(text, name)
    .filter((element) => element.name === "text")
    .map(textIn)
    .join("");
  const hasText = /\S/.test(words);
  const Resvg = await platform.rasteriser();
  const svg = simplify(Resvg, text, hasText ? fontsFor(words, platform, name) : []);
  const root = parseXml(svg) as XmlElement;
  await checkSimplified(Resvg, root, name);

  const [x, y, width, height] = root.attributes.viewBox.split(" ").map(Number);
  const survey = render(Resvg, svg, { x, y, width, height }, SURVEY_PIXELS);
  const ink = inkIn(survey);
  if (!ink) return { hasText };
  const [across, down] = [width / survey.width, height / survey.height];
  const box = {
    x: x + ink.x * across,
    y: y + ink.y * down,
    width: ink.width * across,
    height: ink.height * down,
  };
  return { picture: drawingOf(root, box) ?? render(Resvg, svg, box, MAX_PIXELS), hasText };
}

function simplify(Resvg: Rasteriser, text: string, fontBuffers: Uint8Array[]): string {
  // One that was copied out of a web page names no namespace.
  const tree = new Resvg(/\sxmlns=/.test(text) ? text : text.replace(/<svg\b/, `<svg ${SVG_NAMESPACE}`), {
    font: { fontBuffers },
  });
  const svg = tree.toString();
  tree.free();
  return svg;
}

/** Whatever font it names, its words are set in dotbox's widest, which must have every letter. */
function fontsFor(words: string, platform: Platform, name: string): Uint8Array[] {
  const fonts = [false, true].map((bold) => platform.asset(fontFile(WIDE_FAMILY, bold)));
  const face = new Face(create(fonts[0]) as Font, true);
  const letter = [...words].find((each) => /\S/.test(each) && !face.covers(each));
  if (letter) throw refusal("form.problems.logo-letter", { name, letter: quote(letter) });
  return fonts;
}

/** One box of a simplified SVG, in about so many pixels. */
function render(Resvg: Rasteriser, svg: string, { x, y, width, height }: Box, pixels: number): Bitmap {
  const scale = Math.min(Math.sqrt(pixels / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor(side * scale)));
  const view = `width="${columns}" height="${rows}" viewBox="${x} ${y} ${width} ${height}" preserveAspectRatio="none"`;
  const viewed = svg.replace(/^<svg .*?(?=\/?>)/, `<svg ${SVG_NAMESPACE} ${LINK_NAMESPACE} ${view}`);
  return onWhite(renderLayer(Resvg, viewed));
}
