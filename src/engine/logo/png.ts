// The rasteriser that dotbox already carries reads every kind of PNG.
import { pngUrl } from "../../backends/png/encode.ts";
import { renderLayer } from "../../backends/png/render.ts";
import type { Rasteriser } from "../../platform.ts";
import type { Samples } from "./colour.ts";
import type { Header } from "./header.ts";
import { onWhite } from "./tidy.ts";

/** Throws if the file is damaged. */
export function decodePng(Resvg: Rasteriser, bytes: Uint8Array, { width, height }: Header): Samples {
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="${pngUrl(bytes)}"/>`;
  const layer = renderLayer(Resvg, `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`);
  // The rasteriser leaves out a picture that it cannot read, and says nothing.
  if (!layer.pixels.some(Boolean)) throw new Error("The picture cannot be read.");
  return { ...onWhite(layer), space: "RGB" };
}
