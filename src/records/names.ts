// A record knows a person by name, so no two may have the same.
import { closest } from "fastest-levenshtein";
import { quote } from "../problem/problem.ts";

const MAX_LISTED = 12;

/** Two called Ada become "Ada (1)" and "Ada (2)". */
export function toldApart(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const lastNumbers = new Map<string, number>();
  return names.map((name) => {
    if (counts.get(name) === 1) return name;
    const number = freeNumber(name, (lastNumbers.get(name) ?? 0) + 1, counts);
    lastNumbers.set(name, number);
    return `${name} (${number})`;
  });
}

/** A name without the number that told it apart. */
export const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, "");

/** The list may itself have an "Ada (2)". */
function freeNumber(name: string, from: number, taken: { has(name: string): boolean }): number {
  let number = from;
  while (taken.has(`${name} (${number})`)) number++;
  return number;
}

/** A name without its capitals and accents. */
export const folded = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Names, quoted, as a message offers them. */
export const listed = (names: readonly string[]): string =>
  [...names.slice(0, MAX_LISTED).map(quote), ...(names.length > MAX_LISTED ? ["…"] : [])].join(", ");

/** The one name that was meant. Capitals and accents matter only where they tell two apart. */
export function nameAmong(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  const alike = names.filter((name) => folded(name) === folded(typed));
  return alike.length === 1 ? alike[0] : undefined;
}

/** For a typed name that is nobody's: the names that hold it, and those to offer in its place. */
export function namesNear(
  typed: string,
  names: readonly string[],
): { near: string[]; offered: readonly string[] } {
  const near = names.filter((name) => folded(name).includes(folded(typed)));
  return {
    near,
    offered: near.length > 0 ? near : names.length > MAX_LISTED ? [closest(typed, names)] : names,
  };
}

/** Whom a new name could be taken for, if anyone. */
export const holderOf = (name: string, names: readonly string[]): string | undefined =>
  names.find((each) => [each, unnumbered(each)].map(folded).includes(folded(name)));

/** What a second person of the `holder`'s name can be called. */
export function secondName(holder: string, names: readonly string[]): string {
  const stem = unnumbered(holder);
  return `${stem} (${freeNumber(stem, 2, new Set(names))})`;
}

/** Gives each section or team the spelling that it first had, so that "U11" and "u11" are one. */
export function firstSpellings(): (name: string) => string {
  const spellings = new Map<string, string>();
  return (name) => {
    if (!spellings.has(folded(name))) spellings.set(folded(name), name);
    return spellings.get(folded(name)) as string;
  };
}
