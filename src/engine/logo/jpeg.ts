import { decode } from "jpeg-js";
import { latin1 } from "../../basics/bytes.ts";
import { MAX_MEGAPIXELS, refusal } from "./faults.ts";
import { type Decoded, orientationIn } from "./tidy.ts";

/** Adobe's segment, saying that the channels are stored as they are. The decoder would take three for YCbCr. */
const UNTRANSFORMED = /\xff\xee..Adobe.{6}\0/s;

export function decodeJpeg(bytes: Uint8Array, name: string): Decoded {
  try {
    const bitmap = decode(bytes, {
      useTArray: true,
      colorTransform: UNTRANSFORMED.test(latin1(bytes.subarray(0, 64))) ? false : undefined,
      maxResolutionInMP: MAX_MEGAPIXELS,
      maxMemoryUsageInMB: 32 * MAX_MEGAPIXELS,
    });
    // The decoder's types leave this out. It starts with a byte of padding.
    const { exifBuffer } = bitmap as { exifBuffer?: Uint8Array };
    return { bitmap, orientation: orientationIn(exifBuffer?.subarray(1)) };
  } catch (error) {
    throw refusal(name, /limit exceeded/.test(String(error)) ? "logo-size" : "logo-damaged");
  }
}
