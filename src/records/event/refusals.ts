// What an event does not allow, in words for the terminal and for the desk.
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import type { KeysUnder, Values } from "../../wording/wording.ts";
import { MAX_PLAYERS } from "./log.ts";

const refusal = (
  key: KeysUnder<"event.problems.">,
  values: Values,
  message: string,
  hint: string,
): DotboxError => new DotboxError(message, hint, { key: `event.problems.${key}`, values });

const oneTo = (last: number): string => (last > 1 ? `1 to ${last}` : "1");

export const refusals = {
  finished: () => refusal("finished", {}, "the event is finished.", "dotbox event undo opens it again."),
  awaited: (round: number, tables: readonly number[]) =>
    refusal(
      "awaited",
      { count: tables.length, tables: tables.join(", ") },
      `round ${round} has no result from ${tables.length > 1 ? "tables" : "table"} ${tables.join(", ")}.`,
      `enter each with dotbox event result ${tables[0]}=BOXES, or dotbox event absent NAME.`,
    ),
  lastRound: (round: number) =>
    refusal(
      "last-round",
      { round },
      `round ${round} is the last, so there is no other to play in.`,
      "when its results are in, dotbox event finish names the winner.",
    ),
  tooFew: () =>
    refusal(
      "too-few",
      {},
      "fewer than two players are left.",
      "add one with dotbox event join NAME, or end with dotbox event finish.",
    ),
  tooMany: () =>
    refusal(
      "too-many",
      { max: MAX_PLAYERS },
      `an event takes ${MAX_PLAYERS} players at most.`,
      "split it into groups.",
    ),
  noRound: (round: number, last: number) =>
    refusal("changed", {}, `round ${round} has not been paired.`, `use --round ${oneTo(last)}.`),
  noTable: (table: number, round: number, last: number) =>
    refusal("changed", {}, `round ${round} has no table ${table}.`, `use table ${oneTo(last)}.`),
  noMatch: (name: string, round: number) =>
    refusal(
      "changed",
      {},
      `${quote(name)} has no match in round ${round}.`,
      "if they have gone home, use dotbox event leave NAME.",
    ),
  gone: (name: string) =>
    refusal("changed", {}, `${quote(name)} has already left.`, "dotbox event join NAME brings them back."),
  impossible: (table: number, boxes: number) =>
    refusal(
      "impossible",
      { boxes },
      `the score at table ${table} is impossible: a match has ${boxes} boxes.`,
      `give the first player's boxes over all the games, from 0 to ${boxes}. With the other's, they must add up to ${boxes}.`,
    ),
  noName: () => refusal("no-name", {}, "the name is empty.", "give the player's name."),
  nothingToUndo: () =>
    refusal("changed", {}, "there is nothing to undo.", "to begin again, use dotbox event start --force."),
};
