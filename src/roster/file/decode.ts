// Stage 1: bytes to text.

import { latin1 } from "../../basics/bytes.ts";
import { decodeAs, decodeText, unicodeEncoding } from "../../input/decode.ts";
import { quote } from "../../problem/problem.ts";
import { OTHER_KINDS } from "../clues/patterns.ts";
import { refusal } from "../problems.ts";

export async function decode(bytes: Uint8Array, label?: string): Promise<{ text: string; encoding: string }> {
  const known = label === undefined ? unicodeEncoding(bytes) : encodingCalled(label);
  const head = bytes.subarray(0, 4096);
  const start = known ? decodeAs(known, head) : latin1(head);
  const other = OTHER_KINDS.find(([sign]) => sign.test(start));
  if (other) throw refusal("other-kind", { kind: other[1] });

  const encoding = known ?? (await import("./encodings.ts")).guessEncoding(bytes);
  const text = !known && encoding === "windows-1252" ? decodeText(bytes) : decodeAs(encoding, bytes);
  if (encoding !== unicodeEncoding(bytes) && text.includes("\ufffd")) throw refusal("garbled", { encoding });
  return { text, encoding };
}

function encodingCalled(label: string): string {
  try {
    return new TextDecoder(label.replace(/^mac[-_ ]?roman$/i, "macintosh")).encoding;
  } catch {
    throw refusal("no-encoding", { encoding: quote(label) });
  }
}
