// From a file's bytes to rows of the text that its cells show. The content decides its kind, since exports often
// have the wrong extension.

import { keyOf } from "../basics/fold.ts";
import { decodeAs, detectEncoding, encodingCalled, isUnicode } from "../input/decode.ts";
import { phrase, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { checkLimit } from "./limits.ts";
import type { Row, Worksheet } from "./rows.ts";
import { splitText } from "./text.ts";

export interface TableFile {
  /** From an "xls" file, hucre gives neither number formats nor which worksheets are hidden. */
  readonly kind: "text" | "zipped" | "xls";
  readonly worksheets: readonly Worksheet[];
  /** A text file's. */
  readonly encoding?: string;
  /** Whether the encoding is neither Unicode nor the user's choice, so that letters may be wrong. */
  readonly isGuess?: boolean;
}

interface TableOptions {
  /** A label that `TextDecoder` knows. */
  readonly encoding?: string;
  /** For a caller that knows more of how its texts are laid out. */
  readonly split?: (text: string) => Row[];
}

const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];
const XLS_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

/** Files that people mistake for a table, by how they start. */
const OTHER_KINDS = {
  pdf: /^%PDF-/,
  "rich-text": /^\{\\rtf/,
  markup: /^\s*<(?:\?xml|!doctype|html|head|meta|body|table|svg)\b/i,
  json: /^\s*(?:\{\s*["}]|\[\s*["{[\]])/,
  card: /^BEGIN:V(?:CARD|CALENDAR)/i,
  script: /^#!\//,
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: text may have colour codes, a bell or a stray zero.
const BINARY = /(?:[\0-\x06\x0e-\x1a\x1c-\x1f].{0,20}?){3}/s;

/** Where an encoding has no letter for a byte, it may give one of these, which would be cleaned away unseen. */
const UNUSED_BYTE = /[\x80-\x9f]/g;

export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<TableFile> {
  checkLimit("bytes", bytes.length);
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);
  const kind = startsWith(ZIP_SIGNATURE) ? "zipped" : startsWith(XLS_SIGNATURE) ? "xls" : "text";
  if (kind === "text") return readText(bytes, options);
  const { readWorkbook } = await import("./workbook.ts");
  return { kind, worksheets: await readWorkbook(bytes, kind) };
}

function readText(bytes: Uint8Array, { encoding: label, split = splitText }: TableOptions): TableFile {
  const encoding = label === undefined ? detectEncoding(bytes) : encodingCalled(label);
  if (!encoding)
    throw refusal("tables.problems.no-encoding", { encoding: quote(label ?? "") }, { option: "encoding" });
  const text = decodeAs(encoding, bytes);
  checkIsText(text.slice(0, 4096));
  const marked = isUnicode(encoding) ? text : text.replace(UNUSED_BYTE, "\ufffd");
  const rows = split(marked.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n"));
  return {
    kind: "text",
    worksheets: [{ rows }],
    encoding,
    isGuess: label === undefined && !isUnicode(encoding),
  };
}

function checkIsText(start: string): void {
  const kinds = Object.keys(OTHER_KINDS) as (keyof typeof OTHER_KINDS)[];
  const kind = kinds.find((each) => OTHER_KINDS[each].test(start));
  if (kind)
    throw refusal("tables.problems.other-kind", { kind: phrase(`tables.problems.kinds.${kind}`, {}) });
  if (BINARY.test(start)) throw refusal("tables.problems.not-text", {});
}

/** The worksheet that is asked for by name, or else those that are in view. */
export function worksheetsMeant({ worksheets }: TableFile, wanted?: string): Worksheet[] {
  if (wanted === undefined) return worksheets.filter(({ isHidden }) => !isHidden);
  const names = worksheets.flatMap(({ name }) => name ?? []);
  const name = names.includes(wanted) ? wanted : names.find((each) => keyOf(each) === keyOf(wanted));
  if (name !== undefined) return [worksheets[names.indexOf(name)]];
  const [sheet, option] = [quote(wanted), "sheetName"];
  if (names.length === 0) throw refusal("tables.problems.no-sheets", { sheet }, { option });
  throw refusal("tables.problems.no-sheet", { sheet, names: names.map(quote).join(", ") }, { option });
}
