// An event as a kind of record: the state that its start gives, and what each change does to it.
import { boxCount } from "../../game/grid.ts";
import { parseGrid } from "../../game/notation.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { RecordKind, Replayed } from "../log.ts";
import { formatRecord, parseRecord } from "../text.ts";
import { type Change, changeSchema, DEFAULT_TEAM_SIZE, type Start, startSchema } from "./format.ts";
import { roundCount } from "./round-robin.ts";
import { join, leave, playerFrom, rename } from "./rules/players.ts";
import { clear, mark, score } from "./rules/results.ts";
import { addKnockout, addRound, checkedIn, setRounds } from "./rules/rounds.ts";
import { seatTogether, swap } from "./rules/seats.ts";
import { checkComplete, checkUnfinished, largestSection } from "./schedule.ts";
import type { Player, Tournament } from "./tournament.ts";
import { versionFor } from "./version.ts";

export type EventRecord = Replayed<Start, Change, Tournament>;

export const EVENT: RecordKind<Start, Change, Tournament> = {
  version: 2,
  start: startSchema,
  change: changeSchema,
  openingChanges: 1,
  begin,
  apply,
  versionFor,
};

export const formatEvent = (event: EventRecord): string => formatRecord(EVENT, event);

/** `file` is what a refusal calls the text. */
export const parseEvent = (text: string, file: string): EventRecord => parseRecord(EVENT, text, file);

function begin({ system, rounds, games, dots, teamSize = DEFAULT_TEAM_SIZE, ...start }: Start): Tournament {
  const players = new Map<string, Player>();
  for (const entry of start.players) {
    const player = playerFrom(typeof entry === "string" ? { name: entry } : entry);
    if (players.has(player.name)) throw refusal("event.problems.listed-twice", { name: quote(player.name) });
    players.set(player.name, player);
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  const sections = new Set([...players.values()].map(({ section }) => section));
  const tournament: Tournament = {
    system,
    boxes: games * boxCount(parseGrid(dots)),
    teamSize,
    sections: [...sections].sort((a, b) => compare(a ?? "", b ?? "")),
    players,
    roundLimit: rounds,
    rounds: [],
    knockout: null,
    finished: false,
  };
  const isWhole = system === "round-robin" && rounds >= roundCount(largestSection(tournament));
  return isWhole ? { ...tournament, roundLimit: null } : tournament;
}

function apply(tournament: Tournament, change: Change): Tournament {
  if (tournament.rounds.length === 0 && change.type !== "round")
    throw refusal("event.problems.bad-round", { round: 1 });
  // A misspelt name and a shared first place often come to light with the certificates.
  if (change.type !== "rename" && change.type !== "play-off") checkUnfinished(tournament);
  switch (change.type) {
    case "round":
      return addRound(tournament, change);
    case "check-in":
      return addRound(checkedIn(tournament, change.away), change);
    case "final":
    case "play-off":
      return addKnockout(tournament, change, change.type === "play-off");
    case "result":
      return score(tournament, change);
    case "clear":
      return clear(tournament, change);
    case "absent":
    case "present":
      return mark(tournament, change);
    case "swap":
      return swap(tournament, change);
    case "seat":
      return change.tables.reduce(seatTogether, tournament);
    case "join":
      return join(tournament, change);
    case "leave":
      return leave(tournament, change);
    case "rename":
      return rename(tournament, change);
    case "rounds":
      return setRounds(tournament, change);
    case "finish":
      checkComplete(tournament);
      return { ...tournament, finished: true };
  }
}
