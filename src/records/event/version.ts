// Version 2 of event.json only adds to version 1. An event that uses none of the additions is written as version 1,
// so that a computer with an older dotbox can take it over.
import type { Replayed } from "../log.ts";
import type { Change, Start } from "./format.ts";
import type { Tournament } from "./tournament.ts";

export function versionFor({ start, changes, state }: Replayed<Start, Change, Tournament>): number {
  const fits =
    start.system !== "knockout" &&
    start.teamSize === undefined &&
    start.players.every((player) => typeof player === "string") &&
    changes.every(isVersion1) &&
    state.rounds.length <= start.rounds &&
    state.rounds.every(({ absent }) => absent.length === 0);
  return fits ? 1 : 2;
}

function isVersion1(change: Change): boolean {
  switch (change.type) {
    case "round":
      return !Array.isArray(change.bye);
    case "result":
      return change.results.every(({ unfinished }) => !unfinished);
    case "join":
      return change.table === undefined && !change.catchesUp;
    default:
      return ["absent", "leave", "finish"].includes(change.type);
  }
}
