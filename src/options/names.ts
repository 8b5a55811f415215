import { MAX_NAME_CHARACTERS } from "../roster/limits.ts";
import { parseLabel } from "./label.ts";

/** What follows a comma inside one person's name. */
const SUFFIX = /^\s*(?:[JS]n?r\.?|I{2,3}|IV)\s*$/;

const isOpenQuote = (text: string): boolean => /^\s*["“][^"”]*$/.test(text);

export const parseName = (typed: string): string => parseLabel(typed, MAX_NAME_CHARACTERS);

/** Names that were divided at their commas. "Martin King, Jr." is one name, and so is any in quotation marks. */
export function parseNames(items: readonly string[]): string[] {
  const names: string[] = [];
  for (const item of items) {
    const last = names.at(-1)?.trim();
    if (last && (isOpenQuote(last) || SUFFIX.test(item))) names[names.length - 1] += `,${item}`;
    else names.push(item);
  }
  return names.map((name) => parseName(name.replace(/^\s*["“]([^"”]*)["”]\s*$/, "$1")));
}
