import { joinBytes, uint32, utf8 } from "../../basics/bytes.ts";
import { Checksum } from "../../basics/checksum.ts";

/** The eight bytes that open a PNG, and its header chunk. */
const HEADER_BYTES = 33;
const INCHES_PER_METRE = 1 / 0.0254;

/** Adds the resolution, so that the picture prints at the size of its paper. */
export function withMetadata(png: Uint8Array, dpi: number): Uint8Array {
  const perMetre = uint32(Math.round(dpi * INCHES_PER_METRE));
  const added = pngChunk(utf8("pHYs"), perMetre, perMetre, Uint8Array.of(1));
  return joinBytes([png.subarray(0, HEADER_BYTES), ...added, png.subarray(HEADER_BYTES)]);
}

/** Its parts together are four letters of type, then the data. They stay apart, so a seal can find its text among them. */
export function pngChunk(...parts: Uint8Array[]): Uint8Array[] {
  const body = joinBytes(parts);
  return [uint32(body.length - 4), ...parts, uint32(new Checksum().add(body).number)];
}
