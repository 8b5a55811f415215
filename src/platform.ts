import { type Refusal, refusal } from "./problem/refusal.ts";
import type { FontFinder } from "./typeset/text/outside-fonts.ts";

/** resvg, which turns SVG into pixels. Its own types would ask a browser's of every program that uses the library. */
export type Rasteriser = new (
  svg: string,
  options: { dpi?: number; background?: string; font?: { fontBuffers: Uint8Array[] } },
) => {
  render(): { width: number; height: number; pixels: Uint8Array; asPng(): Uint8Array; free(): void };
  /** The same picture, as an SVG of the simplest kind. */
  toString(): string;
  free(): void;
};

/** Paths among the assets. The last two are for a logo that has a colour profile. */
export const RASTERISER = "resvg.wasm";
export const COLOUR_ENGINE = "lcms.wasm";
export const SRGB_PROFILE = "srgb.icc";

/** All that the engine takes from outside. Node has one platform and a web page another, and both give the same bytes. */
export interface Platform {
  /** A file that ships with dotbox, by its path in dist/. */
  asset(path: string): Uint8Array;
  /** One of the user's files. It is refused if it has more than `maxBytes`. */
  read(path: string, maxBytes: number): Promise<Uint8Array>;
  /** The names in one of the user's folders, and in the folders in that, as in "en/card.yaml". */
  list(folder: string): string[];
  /** Fonts for letters that neither dotbox's own nor the user's have. */
  readonly extraFonts?: FontFinder;
  /** Ready for use. Its memory may be held for as long as it is. */
  rasteriser(): Promise<Rasteriser>;
  /** For a run that is given no seed. */
  newSeed(): string;
  /** The date that files carry. */
  readonly created: Date;
  progress?(done: number, total: number): void;
}

/** No clock is read, so that the same input gives the same bytes. */
export const DEFAULT_DATE = new Date(Date.UTC(2000, 0, 1));

/** Six digits are easy to copy from the foot of a page. */
export const randomSeed = (): string => String(100_000 + Math.floor(Math.random() * 900_000));

export const tooLarge = (name: string, maxBytes: number): Refusal =>
  refusal("form.problems.too-large", { name, size: maxBytes / 2 ** 20 });

export const assetText = (platform: Pick<Platform, "asset">, path: string): string =>
  new TextDecoder().decode(platform.asset(path));
