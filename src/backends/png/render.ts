// SVG to pixels. resvg runs as WebAssembly, so every computer gives the same ones.
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Platform } from "../../platform.ts";
import type { Bitmap } from "../../typeset/frame/bitmap.ts";
import { withMetadata } from "./metadata.ts";

/** Its path among the platform's assets. */
export const RASTERISER = "resvg.wasm";

let loading: Promise<void> | undefined;

export function loadRasteriser(platform: Pick<Platform, "asset">): Promise<void> {
  loading ??= initWasm(platform.asset(RASTERISER) as BufferSource);
  return loading;
}

/** These two need the rasteriser to be loaded. */
export const renderPng = (svg: string, dpi: number): Uint8Array =>
  withMetadata(
    rasterise(svg, (image) => image.asPng(), dpi),
    dpi,
  );

export const renderBitmap = (svg: string): Bitmap =>
  rasterise(svg, ({ width, height, pixels }) => ({ width, height, data: pixels }));

function rasterise<T>(
  svg: string,
  take: (image: ReturnType<InstanceType<typeof Resvg>["render"]>) => T,
  dpi = 96,
): T {
  const tree = new Resvg(svg, { dpi, background: "#ffffff" });
  const image = tree.render();
  const taken = take(image);
  // The garbage collector does not see how much of WebAssembly's memory these hold.
  image.free();
  tree.free();
  return taken;
}
