// From a row's cells to one name. Puzzles are seeded by it, so a name that is read rightly must never change.

import { decodeHTMLStrict } from "entities/decode";
import { cleanCell, type Row } from "../tables/rows.ts";
import { isWords, withoutRemark } from "./cells.ts";
import { HONOURS, isOneOf, PARTICLES, SUFFIXES } from "./words.ts";

type Part = "preferred" | "given" | "infix" | "family" | "rest" | "whole" | "familyFirst";

/** Where each part of a name is. Every column of the `rest` is read; of any other part's, the first that is filled. */
export type NameColumns = { readonly [part in Part]?: readonly number[] };

export const columnsIn = (name: NameColumns): number[] => Object.values(name).flat();

/** A number, a letter or a bullet before an item of a list. */
const LIST_MARK =
  /^(?:\(?\d+(?:[.):] ?| [-–] | )|[a-z]\) |[-–—*+] (?:\[[ x]\] )?|\[[ x]\] |[•·◦▪‣●○☐\uf0b7] ?)(?=\D)/;

export const withoutListMark = (text: string): string => text.replace(LIST_MARK, "");

/** What stands for nothing: a dash, a spreadsheet's error, a database's blank, or a form's "no last name". */
const NOTHING = [
  /[-–—.?_*]+|#[A-Z/0]+[!?]?|NULL|\\N|undefined/,
  /[Nn]\/[Aa]|n\.a\.|[FL]NU|N[FL]N|TB[ACD]|[Uu]nknown|Info Requested/,
  /[([](?:[Nn]one|[Bb]lank|[Ee]mpty|[Vv]acant)[)\]]/,
]
  .map(({ source }) => source)
  .join("|");

const PLACEHOLDER = new RegExp(`^(?:${NOTHING})(?:, |$)|, (?:${NOTHING})$| [-._]$`);

/** "Ada Alder <ada@example.org>" is how mail programs copy a person. */
const ADDRESS_AFTER = /(?:[ ,;:-]{0,3} <?|(?<=\S)<)[^\s@<]+@[^\s@.]+\.[^\s@]+$/;

const QUOTED = /^=?" ?([^"]*?) ?"$|^[“„]([^“”]*)[”“]$|^'(.+)'$/;

/** An apostrophe that guards a formula, and a backslash that guards an apostrophe. */
const GUARD = /^'(?=[-=+@])|\\(?=')/g;

/** A cell without what an export put around it. */
const unwrapped = (cell = ""): string =>
  (cell.includes("&") ? cleanCell(decodeHTMLStrict(cell)) : cell)
    .replace(ADDRESS_AFTER, "")
    .replace(QUOTED, "$1$2$3")
    .replace(PLACEHOLDER, "")
    .replace(GUARD, "");

/** A typed name as it would be read from a file's column of whole names. It is "" if nothing is left of it. */
export const tidyName = (typed: string): string => inOrder(unwrapped(cleanCell(typed)), false);

/** Gives the function that reads a row's name, which is "" if it has none. */
export function nameReader(rows: readonly Row[], columns: NameColumns): (row: Row) => string {
  const first = Math.min(...columnsIn(columns));
  // A number or a bullet that one row alone has is part of its name.
  const marked = rows.filter(({ cells }) => LIST_MARK.test(cells[first] ?? ""));
  const hasMarks = marked.length >= Math.min(2, rows.length);

  return ({ cells }) => {
    const cell = (at: number): string =>
      hasMarks && at === first ? withoutListMark(cells[at] ?? "") : cells[at];
    const all = (part: Part): string[] => columns[part]?.flatMap((at) => unwrapped(cell(at)) || []) ?? [];
    const [preferred = "", family = "", whole, familyFirst] = (
      ["preferred", "family", "whole", "familyFirst"] as const
    ).map((part) => all(part).at(0));
    const given = preferred || (all("given")[0] ?? "");
    const inOneCell = whole ?? familyFirst;
    if (inOneCell && !(given && family)) return inOrder(inOneCell, !whole);
    // A preferred name is sometimes given in full.
    const surname = preferred.endsWith(` ${family}`) ? "" : withInfix(all("infix")[0] ?? "", family);
    return [joined(given, surname), ...all("rest")].join(" ").trim();
  };
}

function withInfix(infix: string, family: string): string {
  const isDue = infix.split(" ").every((word) => isOneOf(PARTICLES, word));
  if (!isDue || family.startsWith(`${infix} `)) return family;
  return /['’]$/.test(infix) ? infix + family : `${infix} ${family}`.trim();
}

/** Katakana alone does not count: it spells foreign names, which keep their order. */
const EAST_ASIAN =
  /^(?=.*[^\p{sc=Katakana}ー ])[\p{scx=Han}\p{sc=Hangul}\p{scx=Hiragana}\p{sc=Katakana} ]+$/u;

/** Chinese, Japanese and Korean names go family name first, with no space. */
const joined = (given: string, family: string): string =>
  EAST_ASIAN.test(family + given) ? family + given : `${given} ${family}`.trim();

/** "Md" is short for Muhammad, where "MD" is a degree, and "J.R." is two initials. */
const isSuffix = (part: string): boolean => isOneOf(SUFFIXES, part) && !/^(?:Md|[JS]\. ?R\.?)$/.test(part);

/** Capitals that could not be said as a name, having no vowel: "FRCS". */
const ABBREVIATION = /^[B-DF-HJ-NP-TV-XZ]{3,5}$/;

const isHonours = (part: string): boolean =>
  part
    .replaceAll(".", "")
    .split(" ")
    .every((word) => HONOURS.has(word) || ABBREVIATION.test(word));

function inOrder(text: string, isFamilyFirst: boolean): string {
  const parts = text.split(/[,،，](?![^()]{0,100}\))/).flatMap((part) => part.trim() || []);
  // Honours follow a whole name: "Eve Elm, M.A." has a degree, and "Elm, M.A." has initials.
  const nameParts = parts[0]?.includes(" ") ? 1 : 2;
  const suffixes = parts.filter(
    (part, at) => (at > 0 && isSuffix(part)) || (at >= nameParts && isHonours(part)),
  );
  const [family = "", given, ...rest] = parts.filter((part) => !suffixes.includes(part));
  if (given && rest.length === 0) return [joined(given, family), ...suffixes].join(" ");
  if (parts.length > 1) return text;
  return isFamilyFirst && !EAST_ASIAN.test(family) ? givenFirst(family) : family;
}

/** With no comma, the family name is the words in capitals, or the first of two. Otherwise there is no telling. */
function givenFirst(text: string): string {
  const words = text.split(" ");
  const capitals = words.findIndex((word) => /\p{Ll}/u.test(word));
  const familyWords = capitals > 0 ? capitals : words.length === 2 ? 1 : 0;
  return [...words.slice(familyWords), ...words.slice(0, familyWords)].join(" ");
}

/** People type a space after the comma in "Alder, Ada"; programs put none between two cells. */
export function isFamilyCommaGiven(line: string): boolean {
  const text = withoutListMark(cleanCell(line)).replace(ADDRESS_AFTER, "");
  const [family, given, ...rest] = withoutRemark(text).split(", ");
  const isPart = (part = ""): boolean => isWords(part) && !/[,;|]|^"/.test(part);
  return isPart(family) && isPart(given) && rest.every((part) => isSuffix(part) || isHonours(part));
}
