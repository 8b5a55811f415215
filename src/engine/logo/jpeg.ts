// pdf.js's decoder is the one that gives a CMYK picture's own inks, which its profile needs.
/// <reference path="./decoders.d.ts" />
import {
  JpegImage,
  setVerbosityLevel,
  VerbosityLevel,
} from "pdfjs-dist/image_decoders/pdf.image_decoders.mjs";
import type { Samples } from "./colour.ts";
import type { Header } from "./header.ts";

const SPACES: Readonly<Record<number, Samples["space"]>> = { 1: "GRAY", 3: "RGB", 4: "CMYK" };

/** The two bytes that close a JPEG. */
const END = [0xff, 0xd9];

/** Throws if the file is damaged. */
export function decodeJpeg(bytes: Uint8Array, { end }: Header): Samples {
  // The decoder would fill in what is missing, and say nothing.
  if (bytes.findLastIndex((byte, at) => byte === END[0] && bytes[at + 1] === END[1]) < end)
    throw new Error("The picture is cut short.");
  setVerbosityLevel(VerbosityLevel.ERRORS);
  const image = new JpegImage();
  image.parse(bytes);
  const { width, height, numComponents } = image;
  if (!SPACES[numComponents]) throw new Error("The picture has an odd number of channels.");
  return {
    width,
    height,
    space: SPACES[numComponents],
    data: new Uint8Array(image.getData({ width, height }).buffer),
  };
}
