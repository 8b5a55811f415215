// The ways in which a text lists people, besides being a table.

import { decodeHTMLStrict } from "entities/decode";
import type { Row } from "../tables/rows.ts";
import { NO_SEPARATOR, splitBy, splitText, topLines } from "../tables/text.ts";
import { isWords } from "./cells.ts";
import { isNameHeading, isSureHeading } from "./headings.ts";
import { isNote } from "./left-out.ts";
import { isFamilyCommaGiven } from "./names.ts";

/** A sign of each layout, what all its lines are like, and how to leave one name on each line. */
const LAYOUTS: readonly { sign: RegExp; line: RegExp; names(text: string): string }[] = [
  // In FIDE's tournament report file, a player's line starts with 001 and has the name in a fixed place.
  {
    sign: /^001 [ \d]{3}\d .{38}/m,
    line: /^(?:\w{3}(?: |$)|#)/,
    names: (text) => text.replace(/^001.{11}(.{0,33}).*|.+/gm, "$1"),
  },
  // An email's recipients, perhaps wrapped. Its sender, and any field with no address, are passed over.
  {
    sign: /@[^\s@]{1,255}[>)\]] *[;,]\s*[^@\n]{1,300}@/,
    line: /@|^[\p{L}-]+ ?:/u,
    names: (text) =>
      text
        .replace(/^(?:from|sender|reply-to|de|von|da|van) ?:.*|^[\p{L}-]{1,20} ?:(?:[^@\n]*$)?/gimu, "")
        .replace(/(@[^\s@;,]{1,255}) ?[;,] *\n?/g, "$1\n"),
  },
];

export function splitList(file: string): Row[] {
  const text = file
    // A list copied from a chat may be fenced.
    .replace(/^```\w*$/gm, "")
    // The semicolon in "Ren&eacute;" parts nothing.
    .replace(/&(?!quot)#?\w+;/g, (entity) => decodeHTMLStrict(entity).replace(/^["\t\n;|,]$/, entity));
  const lines = topLines(text);
  const layout = LAYOUTS.find(
    ({ sign, line }) => sign.test(lines.join("\n")) && lines.every((each) => line.test(each)),
  );
  return layout
    ? splitBy(NO_SEPARATOR, layout.names(text))
    : splitText(text, { isHeading: isSureHeading, isOneColumn });
}

/** "Ada Alder, Ben Birch" may be two people, unless another line shows that it is one. */
const TWO_PEOPLE = /^\p{Lu}[^\s,]* \p{Lu}[^,]*, \p{Lu}\S* \p{Lu}/u;

/** Whether each line with the separator is one cell: "Alder, Ada", a note, or the odd line of words. */
function isOneColumn(all: readonly string[], separator: string): boolean {
  const header = all.findIndex((line, at) => at < all.length / 2 && isNameHeading(line));
  if (separator !== "," && header < 0) return false;
  const lines = all.slice(Math.max(0, header));
  const parted = lines.filter((line) => line.includes(separator));
  const areOdd = parted.length <= lines.length / 2;
  return (
    !lines.every((line) => TWO_PEOPLE.test(line)) &&
    parted.every((line) => isFamilyCommaGiven(line) || isNote(line) || (areOdd && isWords(line)))
  );
}
