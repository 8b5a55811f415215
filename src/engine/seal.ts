// Each file ends with a seal: a note that dotbox made it, and a checksum of all that comes before. So any later run,
// on any computer, can tell that nobody has edited it, with no list kept beside it. The seal stands where its format
// allows a comment, and depends on the file alone, so the same input still gives the same bytes.
import { pngChunk } from "../backends/png/metadata.ts";
import { type Chunks, joinBytes, latin1, utf8 } from "../basics/bytes.ts";
import { Checksum } from "../basics/checksum.ts";
import type { Edition } from "../materials/edition.ts";

/** What a seal says, besides its checksum. */
export interface Seal {
  readonly edition?: Edition;
  /** For a file of an edition: its name after the part that it shares with the others, such as "-key.pdf". */
  readonly ending?: string;
  readonly isPrivate?: boolean;
  /** The checksums of files that were made with it and have no room for a seal, as a CSV file has none. */
  readonly covers: readonly string[];
}

/** A seal lies within this many bytes of the end. */
export const SEAL_BYTES = 1024;

const OPENING = "Made by dotbox: ";
const SUM_DIGITS = 8;

/** Puts a seal's text into the last bytes of a file. */
type Envelope = (tail: Uint8Array, text: Uint8Array) => Uint8Array[];

/** As many as any envelope needs to see. */
const TAIL_BYTES = 64;
const PNG_END_BYTES = 12;

const markup: Envelope = (tail, text) => [tail, utf8("<!-- "), text, utf8(" -->\n")];

/** A zip file ends with the length of its comment. */
const zip: Envelope = (tail, text) => [
  tail.subarray(0, -2),
  Uint8Array.of(text.length, text.length >> 8),
  text,
];

const ENVELOPES: Readonly<Record<string, Envelope>> = {
  // Nothing may follow a PDF/A's last line, and a comment any earlier would move the objects that its index lists.
  pdf(tail, text) {
    const at = latin1(tail).lastIndexOf("startxref");
    return [tail.subarray(0, at), utf8("%"), text, utf8("\n"), tail.subarray(at)];
  },
  png(tail, text) {
    const comment = pngChunk(utf8("tEXtComment\0"), text);
    return [tail.subarray(0, -PNG_END_BYTES), ...comment, tail.subarray(-PNG_END_BYTES)];
  },
  svg: markup,
  html: markup,
  xlsx: zip,
  zip,
};

/** A seal, then all that one of the envelopes leaves after it. */
const SEALED = new RegExp(
  `${OPENING}([!-~]*)sum=([\\da-f]{${SUM_DIGITS}})(\\nstartxref\\n\\d+\\n%%EOF\\n?| -->\\n|.{8}IEND.{4}|)$`,
  "s",
);

export const takesSeal = (extension: string): boolean => Object.hasOwn(ENVELOPES, extension);

/** A file's bytes, with a seal among the last of them. */
export async function* sealed(chunks: Chunks, extension: string, seal: Seal): AsyncGenerator<Uint8Array> {
  const checksum = new Checksum();
  let tail: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    const joined = joinBytes([tail, chunk]);
    const passed = joined.subarray(0, -TAIL_BYTES);
    tail = joined.subarray(-TAIL_BYTES);
    checksum.add(passed);
    if (passed.length > 0) yield passed;
  }
  const enclose = ENVELOPES[extension];
  const words = `${OPENING}${formatFields(seal)}sum=`;
  // A draft with a blank checksum shows what will stand before the real one.
  const blank = utf8(words + "0".repeat(SUM_DIGITS));
  const draft = enclose(tail, blank);
  for (const part of draft.slice(0, draft.indexOf(blank))) checksum.add(part);
  yield joinBytes(enclose(tail, utf8(words + checksum.add(utf8(words)).hex)));
}

/** The seal in a file's last bytes. It is unbroken if `sum` is the checksum of the file, less its last `uncovered`. */
export function findSeal(tail: Uint8Array): { seal: Seal; sum: string; uncovered: number } | undefined {
  const [, fields, sum, rest] = SEALED.exec(latin1(tail)) ?? [];
  return sum ? { seal: parseFields(fields), sum, uncovered: sum.length + rest.length } : undefined;
}

/** As in a web address, which leaves no character that could end a comment. */
function formatFields({ edition, ending, isPrivate, covers }: Seal): string {
  const fields = {
    seed: edition?.seed,
    edition: edition?.id,
    ending,
    private: isPrivate,
    covers: covers.join(" "),
  };
  return Object.entries(fields)
    .map(([name, value]) => (value ? `${new URLSearchParams({ [name]: String(value) })}&` : ""))
    .join("");
}

function parseFields(text: string): Seal {
  const {
    seed = "",
    edition: id,
    ending,
    private: isPrivate,
    covers,
  } = Object.fromEntries(new URLSearchParams(text));
  return {
    edition: id ? { seed, id } : undefined,
    ending,
    isPrivate: !!isPrivate,
    covers: covers?.split(" ") ?? [],
  };
}
