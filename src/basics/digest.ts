import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { utf8 } from "./bytes.ts";

/** A short name for plain data. Saved boards and earlier messages are found by it, so it must never change. */
export const digest = (value: unknown): string =>
  bytesToHex(sha256(utf8(JSON.stringify(value)))).slice(0, 16);
