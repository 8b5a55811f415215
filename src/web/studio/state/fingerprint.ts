import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { utf8 } from "../../../basics/bytes.ts";
import { rememberLast } from "../../../basics/memo.ts";

/** Tells whether a text is one that was seen before, with no need to keep that text. */
export const fingerprintOf = rememberLast((text: string): string =>
  bytesToHex(sha256(utf8(text))).slice(0, 10),
);
