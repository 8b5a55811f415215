// A logo of any kind becomes one plain bitmap, so that every back end and viewer shows the same.
import { PNG_MAGIC } from "../../backends/png/encode.ts";
import type { Platform } from "../../platform.ts";
import { Refusal } from "../../problem/refusal.ts";
import type { Bitmap } from "../../typeset/frame/bitmap.ts";
import { MAX_MEGABYTES, refusal } from "./faults.ts";
import { decodeJpeg } from "./jpeg.ts";
import { decodePng } from "./png.ts";
import { tidy } from "./tidy.ts";

const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

const JPEG_MAGIC = [0xff, 0xd8, 0xff];

/** The studio asks for the same logo at each keystroke, and a config for each of its outputs. */
let last: { readonly bytes: Uint8Array; readonly bitmap: Bitmap } | undefined;

export async function openLogo(platform: Platform, file: string | Uint8Array): Promise<Bitmap> {
  const name = typeof file === "string" ? file : "the logo";
  const bytes = typeof file === "string" ? await read(platform, file) : file;
  if (bytes.length > MAX_BYTES) throw refusal(name, "logo-size");
  if (last?.bytes.length === bytes.length && last.bytes.every((byte, at) => byte === bytes[at]))
    return last.bitmap;

  const bitmap = await decode(platform, bytes, name);
  if (!bitmap) throw refusal(name, "logo-blank");
  last = { bytes: new Uint8Array(bytes), bitmap };
  return bitmap;
}

async function read(platform: Platform, path: string): Promise<Uint8Array> {
  try {
    return await platform.read(path, MAX_BYTES);
  } catch (error) {
    const isTooLarge = error instanceof Refusal && error.problems[0].key === "form.problems.too-large";
    throw isTooLarge ? refusal(path, "logo-size") : error;
  }
}

async function decode(platform: Platform, bytes: Uint8Array, name: string): Promise<Bitmap | undefined> {
  const opensWith = (magic: Iterable<number>): boolean => [...magic].every((byte, at) => bytes[at] === byte);
  if (opensWith(PNG_MAGIC)) return tidy(await decodePng(platform, bytes, name));
  if (opensWith(JPEG_MAGIC)) return tidy(decodeJpeg(bytes, name));
  throw refusal(name, "logo-kind");
}
