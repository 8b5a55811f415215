import { latin1 } from "../basics/bytes.ts";

/** Some releases of Node take Windows-1252 for Latin-1, unless they are asked to stream. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. The mark is dropped. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = unicodeEncoding(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  // A file that two programs added to may have lines in each encoding.
  return latin1(bytes)
    .replace(/^\xef\xbb\xbf/, "")
    .replace(/[^\r\n]+/g, (line) => {
      const own = Uint8Array.from(line, (character) => character.charCodeAt(0));
      return decodeAs(isUtf8(own) ? "utf-8" : "windows-1252", own);
    });
}

/** The form of Unicode that the bytes are in, if any. Without one, `decodeText` has to guess. */
export function unicodeEncoding(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (isUnmarkedUtf16(bytes, 1)) return "utf-16le";
  if (isUnmarkedUtf16(bytes, 0)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : undefined;
}

/** In UTF-16, every space, line end and plain letter has a zero at the same place, `high`, in its two bytes. */
function isUnmarkedUtf16(bytes: Uint8Array, high: 0 | 1): boolean {
  const start = bytes.subarray(0, 4096);
  const zeros = (place: number): number => start.filter((byte, i) => byte === 0 && i % 2 === place).length;
  if (bytes.length % 2 === 1 || zeros(high) <= 2 * zeros(1 - high)) return false;
  if (zeros(high) > start.length / 4) return true;
  // Other scripts have few zeros, as has 8-bit text with a stray one. But they do not pass for 8-bit text.
  const mayBeUtf8 = isUtf8(bytes);
  const strange = start.filter((byte) => (byte > 127 ? !mayBeUtf8 : byte < 32 && byte !== 10 && byte !== 13));
  return strange.length > start.length / 4;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
