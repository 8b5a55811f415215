// Releases up to 0.2.0 signed a file near its start, and gave it no seal.

/** A signature lies within this many bytes of the start. */
export const SIGNATURE_BYTES = 400;

const PDF = /^%PDF-1\.7\n[^\n]*\n%Made by dotbox\n/;
/** An editor does not leave the resolution and the signature just after the header, in this order. */
const PNG = /^\x89PNG.{33}pHYs.{17}tEXtSoftware\0dotbox/s;
const SVG = '<?xml version="1.0" encoding="UTF-8"?>\n<!-- Made by dotbox -->\n';
const HTML = '<meta name="generator" content="dotbox">';

/**
 * "unedited" for a PDF or a PNG, whose editors either lose the signature or add a second ending to the file.
 * "signed" for an SVG or a web page, which can be edited and show no sign of it. Both texts have a character a byte.
 */
export function unsealedState(start: string, whole: () => string): "unedited" | "signed" | undefined {
  if (PDF.test(start)) return whole().split("\n%%EOF").length === 2 ? "unedited" : undefined;
  if (PNG.test(start)) return "unedited";
  return start.startsWith(SVG) || start.includes(HTML) ? "signed" : undefined;
}
