import { joinBytes, uint32, utf8 } from "../../basics/bytes.ts";
import { Checksum } from "../../basics/checksum.ts";

/** The eight bytes that open a PNG, and its header chunk. */
const HEADER_BYTES = 33;
const INCHES_PER_METRE = 1 / 0.0254;

/** Adds the resolution, so that the picture prints at the size of its paper. */
export function withMetadata(png: Uint8Array, dpi: number): Uint8Array {
  const perMetre = uint32(Math.round(dpi * INCHES_PER_METRE));
  const resolution = joinBytes([utf8("pHYs"), perMetre, perMetre, Uint8Array.of(1)]);
  const added = chunk(resolution);
  return joinBytes([png.subarray(0, HEADER_BYTES), ...added, png.subarray(HEADER_BYTES)]);
}

/** `body` is four letters of type, then the data. */
export const chunk = (body: Uint8Array): Uint8Array[] => [
  uint32(body.length - 4),
  body,
  uint32(new Checksum().add(body).number),
];
