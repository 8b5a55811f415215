import { analyse } from "chardet";

/** Enough for a class, and quick to analyse. */
const SAMPLE_BYTES = 4096;

/** chardet's confidence in well-formed Unicode. Prose with one accent can score higher as Latin-1, and is not. */
const WELL_FORMED = 80;

/** chardet's confidence in an encoding that the bytes merely do not rule out. */
const NO_EVIDENCE = 10;

/** What Windows saves in each of dotbox's languages. */
const WESTERN = "windows-1252";

export const isUnicode = (encoding: string): boolean => encoding.startsWith("utf");

/** The name of the encoding that a text is most likely in, as `TextDecoder` spells it. */
export function detectEncoding(bytes: Uint8Array): string {
  const first = bytes.findIndex((byte) => byte > 127);
  if (first < 0) return "utf-8";
  const start = Math.max(0, first - SAMPLE_BYTES / 2);
  const matches = analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  const best =
    matches.find(({ name, confidence }) => name.startsWith("UTF") && confidence >= WELL_FORMED) ??
    matches.find(({ confidence }) => confidence > NO_EVIDENCE);
  return encodingCalled(best?.name ?? WESTERN) ?? WESTERN;
}

/** The standard name for a label such as "cp1250", if there is such an encoding. */
export function encodingCalled(label: string): string | undefined {
  try {
    return new TextDecoder(label.replace(/^mac[-_ ]?roman$/i, "macintosh")).encoding;
  } catch {
    return undefined;
  }
}

/** A byte-order mark is dropped. */
export function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Some releases of Node take Windows-1252 for Latin-1, unless they are asked to stream.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Reads a config, a template or a record. Their formats allow Unicode and Windows-1252, and nothing else. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  return decodeAs(isUnicode(encoding) ? encoding : WESTERN, bytes);
}
