// Pictures from outside. None of their own markup is passed on: only pixels, or numbers and colours.
import { base64, utf8 } from "../../basics/bytes.ts";
import type { Image } from "../../typeset/frame/frame.ts";
import { type Drawing, type Outline, type Picture, type Shape, shrink } from "../../typeset/frame/picture.ts";
import { inches, round } from "../../typeset/frame/units.ts";
import { pngOf, pngUrl } from "../png/encode.ts";

/** The rasteriser skips pixels where it should average them, so a bitmap is first brought near its `dpi`. */
export function paintImage({ x, y, width, height, picture }: Image, dpi = Infinity): string {
  const box = `x="${round(x)}" y="${round(y)}" width="${round(width)}" height="${round(height)}" preserveAspectRatio="none"`;
  if ("shapes" in picture) return svgOf(picture, box);
  const pixels = shrink(picture, Math.round(picture.width / ((width / inches(1)) * dpi)));
  return `<image ${box} xlink:href="${pngUrl(pngOf(pixels))}"/>`;
}

/** For an `img` on a web page, on white as it would be on paper. A bitmap has at most so many `pixels` a side. */
export function pictureUrl(picture: Picture, pixels: number): string {
  const { width, height } = picture;
  if ("data" in picture) return pngUrl(pngOf(shrink(picture, Math.ceil(Math.max(width, height) / pixels))));
  const attributes = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" style="background:#fff"`;
  return `data:image/svg+xml;base64,${base64(utf8(svgOf(picture, attributes)))}`;
}

function svgOf({ width, height, shapes }: Drawing, attributes: string): string {
  const clips = [...new Set(shapes.flatMap((shape) => shape.clips))];
  const definitions = clips.map(
    ({ path, rule }, index) => `<clipPath id="c${index}"><path d="${path}" clip-rule="${rule}"/></clipPath>`,
  );
  const within = (inner: string, clip: Outline): string =>
    `<g clip-path="url(#c${clips.indexOf(clip)})">${inner}</g>`;
  const content = shapes.map((shape) => shape.clips.reduce(within, paintShape(shape)));
  return `<svg ${attributes} viewBox="0 0 ${width} ${height}">${definitions.join("")}${content.join("")}</svg>`;
}

function paintShape({ path, rule, fill = "none", pen }: Shape): string {
  const stroke = pen
    ? ` stroke="${pen.colour}" stroke-width="${pen.weight}" stroke-linecap="${pen.cap}"` +
      ` stroke-linejoin="${pen.join}" stroke-miterlimit="${pen.miterLimit}"`
    : "";
  return `<path d="${path}" fill="${fill}" fill-rule="${rule}"${stroke}/>`;
}
