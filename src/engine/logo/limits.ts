// How large a logo may be. Each limit is checked before the work that it guards.
import { refusal } from "../../problem/refusal.ts";
import type { Size } from "../../typeset/frame/units.ts";

export const MAX_MEGABYTES = 32;

/** Enough for a phone's usual photograph. Decoding takes about 20 bytes of memory a pixel. */
const MAX_MEGAPIXELS = 25;

export const tooLarge = (name: string): Error =>
  refusal("form.problems.logo-size", { name, megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS });

/** An SVG may hold several pictures, which share the limit. */
export function checkPixels(name: string, ...sizes: readonly Size[]): void {
  const pixels = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels > MAX_MEGAPIXELS * 1e6) throw tooLarge(name);
}

/** A part of an SVG counts each time that it is used. An effect is a filter or a mask, which takes a layer of pixels. */
export const SVG_LIMITS = { megabytes: 8, elements: 20_000, effects: 50, depth: 100 };
