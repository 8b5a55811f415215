// The rasteriser that dotbox already carries reads every kind of PNG.
import { pngUrl } from "../../backends/png/encode.ts";
import { type Layer, renderLayer } from "../../backends/png/render.ts";
import type { Rasteriser } from "../../platform.ts";
import type { Size } from "../../typeset/frame/units.ts";
import type { Samples } from "./colour.ts";
import { onWhite } from "./tidy.ts";

/** Throws if the file is damaged. */
export const decodePng = (Resvg: Rasteriser, bytes: Uint8Array, size: Size): Samples => ({
  ...onWhite(drawEmbedded(Resvg, pngUrl(bytes), size)),
  space: "RGB",
});

/** The picture in a `data:` address, at a size. Throws if it cannot be read. */
export function drawEmbedded(Resvg: Rasteriser, url: string, { width, height }: Size): Layer {
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} preserveAspectRatio="none" image-rendering="optimizeSpeed" href="${url}"/>`;
  const layer = renderLayer(Resvg, `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`);
  // The rasteriser leaves out a picture that it cannot read, and says nothing.
  if (!layer.pixels.some(Boolean)) throw new Error("The picture cannot be read.");
  return layer;
}
