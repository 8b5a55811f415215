// An SVG logo. The rasteriser first rewrites it as paths, with no script, style sheet or text. Only that is drawn.
import { renderLayer } from "../../../backends/png/render.ts";
import type { Platform, Rasteriser } from "../../../platform.ts";
import type { Bitmap, Picture } from "../../../typeset/frame/picture.ts";
import { FALLBACKS, fontFile } from "../../../typeset/text/shipped-fonts.ts";
import { type Box, inkIn, MAX_PIXELS, onWhite } from "../tidy.ts";
import { checkSimplified, checkSource } from "./check.ts";
import { drawingOf } from "./drawing.ts";
import { parseXml, type XmlElement } from "./xml.ts";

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
  const hasText = checkSource(text, name).some((element) => element.name === "text");
  const Resvg = await platform.rasteriser();
  const svg = simplify(Resvg, text, hasText ? shippedFonts(platform) : []);
  const root = parseXml(svg) as XmlElement;
  await checkSimplified(root, name);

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
  const tree = new Resvg(text, { font: { fontBuffers } });
  const svg = tree.toString();
  tree.free();
  return svg;
}

/** The first is used for any font that is named. That is the last fallback, which has the most letters. */
const shippedFonts = (platform: Platform): Uint8Array[] =>
  FALLBACKS.toReversed().flatMap(({ name }) =>
    [false, true].map((bold) => platform.asset(fontFile(name, bold))),
  );

/** One box of a simplified SVG, in about so many pixels. */
function render(Resvg: Rasteriser, svg: string, { x, y, width, height }: Box, pixels: number): Bitmap {
  const scale = Math.min(Math.sqrt(pixels / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor(side * scale)));
  const view = `<svg width="${columns}" height="${rows}" viewBox="${x} ${y} ${width} ${height}" preserveAspectRatio="none" `;
  return onWhite(renderLayer(Resvg, view + svg.slice(svg.indexOf("xmlns="))));
}
