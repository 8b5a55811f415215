// SVG to pixels. resvg runs as WebAssembly, so every computer gives the same ones, and it can fetch nothing.
import type { Rasteriser } from "../../platform.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { withMetadata } from "./metadata.ts";

type Rendered = ReturnType<InstanceType<Rasteriser>["render"]>;

/** Four bytes a pixel: red, green and blue, each already multiplied by the fourth, which is its opacity. */
export interface Layer extends Size {
  readonly pixels: Uint8Array;
}

export function renderPng(Resvg: Rasteriser, svg: string, dpi: number): Uint8Array {
  const png = rasterise(Resvg, svg, { dpi, background: "#ffffff" }, (image) => image.asPng());
  return withMetadata(png, dpi);
}

export const renderLayer = (Resvg: Rasteriser, svg: string): Layer =>
  rasterise(Resvg, svg, {}, ({ width, height, pixels }) => ({ width, height, pixels }));

function rasterise<T>(
  Resvg: Rasteriser,
  svg: string,
  options: ConstructorParameters<Rasteriser>[1],
  take: (image: Rendered) => T,
): T {
  const tree = new Resvg(svg, options);
  const image = tree.render();
  const taken = take(image);
  // The garbage collector does not see how much of WebAssembly's memory these hold.
  image.free();
  tree.free();
  return taken;
}
