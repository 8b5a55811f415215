// A logo of any kind becomes a plain picture, so that every back end and viewer shows the same.
import { latin1 } from "../../basics/bytes.ts";
import { pause } from "../../basics/pause.ts";
import { decodeText } from "../../input/decode.ts";
import type { Platform } from "../../platform.ts";
import { quote } from "../../problem/problem.ts";
import { Refusal, refusal } from "../../problem/refusal.ts";
import type { Bitmap, Picture } from "../../typeset/frame/picture.ts";
import { toSrgb } from "./colour.ts";
import { readHeader } from "./header.ts";
import { checkPixels, MAX_MEGABYTES, tooLarge } from "./limits.ts";
import { decodePng } from "./png.ts";
import { tidy } from "./tidy.ts";

interface Logo {
  readonly picture: Picture;
  /** It has words that were set in dotbox's font, and not in the one that it names. */
  readonly hasText?: boolean;
}

const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;

const [PNG_MAGIC, JPEG_MAGIC] = ["\x89PNG", "\xff\xd8\xff"];

/** Enough to tell what kind of file it is. */
const OPENING_BYTES = 4096;

/** The studio asks for the same logo at each keystroke, and a config for each of its outputs. */
let last: { readonly bytes: Uint8Array; readonly logo: Logo } | undefined;

export async function openLogo(platform: Platform, file: string | Uint8Array): Promise<Logo> {
  const name = quote(typeof file === "string" ? file : "logo");
  const bytes = typeof file === "string" ? await read(platform, file) : file;
  if (bytes.length > MAX_BYTES) throw tooLarge(name);
  if (last?.bytes.length === bytes.length && last.bytes.every((byte, at) => byte === bytes[at]))
    return last.logo;

  const { picture, hasText } = await decode(platform, bytes, name).catch((error) => {
    // Each decoder has its own errors, and none would mean anything to the user.
    throw error instanceof Refusal ? error : refusal("form.problems.logo-damaged", { name });
  });
  if (!picture) throw refusal("form.problems.logo-blank", { name });
  last = { bytes: new Uint8Array(bytes), logo: { picture, hasText } };
  return last.logo;
}

async function read(platform: Platform, path: string): Promise<Uint8Array> {
  try {
    return await platform.read(path, MAX_BYTES);
  } catch (error) {
    const isTooLarge = error instanceof Refusal && error.problems[0].key === "form.problems.too-large";
    throw isTooLarge ? tooLarge(quote(path)) : error;
  }
}

/** It has no picture if it is all white. */
async function decode(platform: Platform, bytes: Uint8Array, name: string): Promise<Partial<Logo>> {
  const opening = latin1(bytes.subarray(0, OPENING_BYTES));
  const isPng = opening.startsWith(PNG_MAGIC);
  if (isPng || opening.startsWith(JPEG_MAGIC))
    return { picture: await decodePixels(platform, bytes, name, isPng) };
  const text = opening.includes("<") ? decodeText(bytes) : "";
  if (/^\s*</.test(text) && /<(\w+:)?svg[\s/>]/.test(text) && !/<html/i.test(opening))
    return (await import("./svg/open.ts")).openSvg(platform, text, name);
  throw refusal("form.problems.logo-kind", { name });
}

async function decodePixels(
  platform: Platform,
  bytes: Uint8Array,
  name: string,
  isPng: boolean,
): Promise<Bitmap | undefined> {
  const header = await readHeader(bytes);
  checkPixels(name, header);
  const samples = isPng
    ? decodePng(await platform.rasteriser(), bytes, header)
    : (await import("./jpeg.ts")).decodeJpeg(bytes, header);
  // For a photograph each of these steps is long.
  await pause();
  const bitmap = tidy(await toSrgb(platform, samples, header.profile), header.orientation);
  await pause();
  return bitmap;
}
