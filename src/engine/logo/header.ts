// What a PNG or a JPEG says about its pixels.
import ExifReader from "exifreader";
import { unzlibSync } from "fflate";
import { joinBytes } from "../../basics/bytes.ts";
import type { Size } from "../../typeset/frame/units.ts";

export interface Header extends Size {
  /** As Exif counts the ways to turn and mirror a picture: 1 is upright. */
  readonly orientation: number;
  /** The ICC profile that gives its colours their meaning. */
  readonly profile?: Uint8Array;
  /** Where the last of this information ends in the file. */
  readonly end: number;
}

/** What comes before a profile's own bytes: in each segment of a JPEG, and in a PNG's chunk up to its name. */
const [JPEG_FRAMING, PNG_FRAMING] = [18, 8];

/** More than a printer's profile takes. One that inflates to more is cut short, and so is not used. */
const MAX_PROFILE_BYTES = 4 * 2 ** 20;

/** Throws if the file is too damaged to give its size. */
export async function readHeader(bytes: Uint8Array): Promise<Header> {
  const { file, png, exif, metadataRange } = await ExifReader.load(new Uint8Array(bytes).buffer, {
    // The reader looks for the profile in a PNG only with this option.
    async: true,
    expanded: true,
    includeOffsets: true,
    includeTags: { exif: ["Orientation"], file: true, png: true, icc: true },
  });
  const [width, height] = (["Image Width", "Image Height"] as const).map(
    (tag) => (png ?? file)?.[tag]?.value,
  );
  if (!width || !height || !metadataRange) throw new Error("The picture has no size.");
  const parts = metadataRange.blocks
    .filter(({ type }) => type === "icc")
    .map(({ start, end }) => bytes.subarray(start, end));
  const profile = parts.length === 0 ? undefined : png ? pngProfile(parts[0]) : jpegProfile(parts);
  const end = metadataRange.blocks.find(({ type }) => type === "file")?.end ?? 0;
  return { width, height, orientation: exif?.Orientation?.value ?? 1, profile, end };
}

const jpegProfile = (segments: readonly Uint8Array[]): Uint8Array =>
  joinBytes(segments.map((segment) => segment.subarray(JPEG_FRAMING)));

/** After its name come a zero, the number of the one way to compress it, and the profile. */
const pngProfile = (chunk: Uint8Array): Uint8Array =>
  unzlibSync(chunk.subarray(chunk.indexOf(0, PNG_FRAMING) + 2, -4), {
    out: new Uint8Array(MAX_PROFILE_BYTES),
  });
