// In an event a player is known by name, so no two may have the same.
import { closest } from "fastest-levenshtein";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";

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

/** A newcomer's name, numbered if another has it. Those who are here already keep theirs. */
export function newName(name: string, players: readonly string[]): string {
  const taken = new Set(players);
  return taken.has(name) || taken.has(`${name} (1)`) ? `${name} (${freeNumber(name, 2, taken)})` : name;
}

/** The list may itself have an "Ada (2)". */
function freeNumber(name: string, from: number, taken: { has(name: string): boolean }): number {
  let number = from;
  while (taken.has(`${name} (${number})`)) number++;
  return number;
}

const folded = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** The one player with this name. Capitals and accents matter only where they tell two apart. */
export function playerNamed(typed: string, players: readonly string[]): string | undefined {
  if (players.includes(typed)) return typed;
  const alike = players.filter((name) => folded(name) === folded(typed));
  return alike.length === 1 ? alike[0] : undefined;
}

/** As `playerNamed`, but it throws, and offers the names that may have been meant. */
export function findPlayer(typed: string, players: readonly string[]): string {
  const found = playerNamed(typed, players);
  if (found !== undefined) return found;
  const near = players.filter((name) => folded(name).includes(folded(typed)));
  const offered = near.length > 0 ? near : players.length > MAX_LISTED ? [closest(typed, players)] : players;
  throw new DotboxError(
    near.length > 1
      ? `${quote(typed)} could be ${near.length} players.`
      : `no player is called ${quote(typed)}.`,
    `use a whole name, such as ${offered.slice(0, MAX_LISTED).map(quote).join(" or ")}. dotbox event standings lists them all.`,
    { key: "event.problems.changed" },
  );
}
