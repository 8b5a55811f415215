// A player's name as it was typed.
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { holderOf, listed, nameAmong, namesNear, secondName } from "../names.ts";

/** As `nameAmong`, but it throws, and offers the players who may have been meant. */
export function findPlayer(typed: string, players: readonly string[]): string {
  const found = nameAmong(typed, players);
  if (found !== undefined) return found;
  const { near, offered } = namesNear(typed, players);
  const values = { name: quote(typed), count: near.length, names: listed(offered) };
  throw refusal(near.length > 1 ? "event.problems.unclear-player" : "event.problems.no-player", values);
}

/** Throws if a name is empty, or could be taken for that of one of `players`. */
export function checkNewName(name: string, players: readonly string[]): void {
  if (name === "") throw refusal("event.problems.no-name", {});
  const holder = holderOf(name, players);
  if (holder === undefined) return;
  const other = secondName(holder, players);
  throw refusal("event.problems.name-taken", { name: quote(holder), other: quote(other) });
}
