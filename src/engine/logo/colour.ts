// From a file's own colours to sRGB, as a browser would show them.
/// <reference path="./decoders.d.ts" />
import { COLOUR_ENGINE, type Platform, SRGB_PROFILE } from "../../platform.ts";
import type { Bitmap } from "../../typeset/frame/picture.ts";
import type { Size } from "../../typeset/frame/units.ts";

/** Pixels as a file holds them, a byte to a channel. In grey and RGB 0 is black, and in CMYK it is no ink. */
export interface Samples extends Size {
  readonly space: keyof typeof CHANNELS;
  readonly data: Uint8Array;
}

const CHANNELS = { GRAY: 1, RGB: 3, CMYK: 4 };

/** They go through the colour engine a few at a time, so that its memory stays small. */
const PIXELS_AT_ONCE = 2 ** 16;

/** Like a browser, it passes over a profile that is damaged or is for other channels. */
export async function toSrgb(platform: Platform, samples: Samples, profile?: Uint8Array): Promise<Bitmap> {
  const data = (profile && (await byProfile(platform, samples, profile))) ?? withoutProfile(samples);
  return { width: samples.width, height: samples.height, data };
}

async function byProfile(
  platform: Platform,
  { space, data }: Samples,
  profile: Uint8Array,
): Promise<Uint8Array | undefined> {
  const { instantiate, INTENT_PERCEPTUAL, TYPE_RGB_8 } = await import("lcms-wasm");
  const lcms = await instantiate({ wasmBinary: platform.asset(COLOUR_ENGINE) });
  // With its own, newer profile of sRGB, the engine would deepen an ink's black, which browsers do not.
  const [source, target] = [profile, platform.asset(SRGB_PROFILE)].map((each) =>
    lcms.cmsOpenProfileFromMem(each, each.length),
  );
  if (!source || lcms.cmsGetColorSpaceASCII(source) !== space) return undefined;
  const format = lcms.cmsFormatterForColorspaceOfProfile(source, 1, false);
  const transform = lcms.cmsCreateTransform(source, format, target, TYPE_RGB_8, INTENT_PERCEPTUAL, 0);
  if (!transform) return undefined;

  const channels = CHANNELS[space];
  const rgb = new Uint8Array((3 * data.length) / channels);
  for (let pixel = 0; pixel * channels < data.length; pixel += PIXELS_AT_ONCE) {
    const some = data.subarray(pixel * channels, (pixel + PIXELS_AT_ONCE) * channels);
    rgb.set(lcms.cmsDoTransform(transform, some, some.length / channels), 3 * pixel);
  }
  return rgb;
}

/** Each ink takes away its share of one kind of light, and black of all three. */
function withoutProfile({ width, height, space, data }: Samples): Uint8Array {
  if (space === "RGB") return data;
  const rgb = new Uint8Array(3 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      rgb[3 * pixel + channel] =
        space === "GRAY"
          ? data[pixel]
          : Math.round(((255 - data[4 * pixel + channel]) * (255 - data[4 * pixel + 3])) / 255);
    }
  }
  return rgb;
}
