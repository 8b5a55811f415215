// The rasteriser that dotbox already carries reads every kind of PNG, and lays it on white.
import { PNG_MAGIC } from "../../backends/png/encode.ts";
import { crc32 } from "../../backends/png/metadata.ts";
import { loadRasteriser, renderBitmap } from "../../backends/png/render.ts";
import { base64, latin1 } from "../../basics/bytes.ts";
import type { Platform } from "../../platform.ts";
import { MAX_MEGAPIXELS, refusal } from "./faults.ts";
import { type Decoded, orientationIn } from "./tidy.ts";

export async function decodePng(platform: Platform, bytes: Uint8Array, name: string): Promise<Decoded> {
  const chunks = chunksIn(bytes);
  const header = chunks.get("IHDR");
  // The rasteriser would draw as much of a damaged file as it could, and say nothing.
  if (header?.length !== 13 || !chunks.has("IDAT") || !chunks.has("IEND"))
    throw refusal(name, "logo-damaged");
  const [width, height] = [0, 4].map((at) => uint32At(header, at));
  if (width * height === 0) throw refusal(name, "logo-damaged");
  if (width * height > MAX_MEGAPIXELS * 1e6) throw refusal(name, "logo-size");

  await loadRasteriser(platform);
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} image-rendering="optimizeSpeed" href="data:image/png;base64,${base64(bytes)}"/>`;
  const bitmap = renderBitmap(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`);
  return { bitmap, orientation: orientationIn(chunks.get("eXIf")) };
}

/** A chunk's length, type and checksum. */
const FRAMING = 12;

/** The data of each type of chunk, up to the first that is cut short or fails its checksum. */
function chunksIn(bytes: Uint8Array): Map<string, Uint8Array> {
  const chunks = new Map<string, Uint8Array>();
  for (let at = PNG_MAGIC.length; at + FRAMING <= bytes.length; ) {
    const end = at + FRAMING + uint32At(bytes, at);
    const body = bytes.subarray(at + 4, end - 4);
    if (end > bytes.length || crc32(body) >>> 0 !== uint32At(bytes, end - 4)) break;
    chunks.set(latin1(body.subarray(0, 4)), body.subarray(4));
    at = end;
  }
  return chunks;
}

const uint32At = (bytes: Uint8Array, at: number): number =>
  new DataView(bytes.buffer, bytes.byteOffset).getUint32(at);
