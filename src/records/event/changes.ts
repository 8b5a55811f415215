// All that can be done to an event. Each gives a new one, or throws a refusal and changes nothing.
// A name may be typed in any letter case, with or without accents. A round that is left out is the current one.
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import * as log from "../log.ts";
import { nameAmong } from "../names.ts";
import { seededStage } from "./bracket.ts";
import { EVENT, type EventRecord } from "./event.ts";
import type { Change, Entry, Result, Start } from "./format.ts";
import { possibleTables, tableFor, usualTable } from "./idle.ts";
import { checkNewName, findPlayer } from "./names.ts";
import { beginKnockout, pairNext } from "./pairing.ts";
import { admit } from "./rules/players.ts";
import { checkedIn, checkKnockoutCanBegin } from "./rules/rounds.ts";
import { checkNextRound, checkUnfinished, hasTwoPlayers } from "./schedule.ts";
import { sharedFirstPlaces, standingsOf } from "./standings.ts";
import { type Tournament, teamsOf } from "./tournament.ts";

export const FINAL_SIZES = [2, 4, 8];

const changed = (event: EventRecord, change: Change): EventRecord => log.append(EVENT, event, change);

const namesIn = ({ state }: EventRecord): string[] => [...state.players.keys()];
const player = (event: EventRecord, typed: string): string => findPlayer(typed, namesIn(event));
const latest = ({ state }: EventRecord): number => state.rounds.length;

/** A new event, with its first round paired. */
export function start(setup: Start): EventRecord {
  const event = log.replay(EVENT, { start: setup, changes: [] });
  return changed(event, { type: "round", ...pairNext(event.state) });
}

/** How the paper is printed is no part of the history, so Undo leaves it alone. */
export const withPrint = (event: EventRecord, print: Start["print"]): EventRecord => ({
  ...event,
  start: { ...event.start, print },
});

/** Draws round 1 again among everyone but those who are `away`, who can join later. */
export function checkIn(event: EventRecord, away: readonly string[]): EventRecord {
  const names = [...new Set(away.map((name) => player(event, name)))];
  const unpaired = checkedIn(event.state, names);
  if (!hasTwoPlayers(unpaired)) throw refusal("event.problems.too-few", {});
  return changed(event, { type: "check-in", away: names, ...pairNext(unpaired) });
}

export function next(event: EventRecord): EventRecord {
  checkNextRound(event.state);
  return changed(event, { type: "round", ...pairNext(event.state) });
}

/** A result as it is given. With one number of boxes, the second player has the rest. */
export interface GivenResult {
  readonly table: number;
  readonly boxes: number | readonly [number, number];
  /** Some boxes may be nobody's. It makes no difference to a match whose boxes were all won. */
  readonly unfinished?: boolean;
  readonly winner?: string;
}

export function enter(event: EventRecord, given: readonly GivenResult[], round = latest(event)): EventRecord {
  const seen = new Set<number>();
  const results = given.map(({ table, boxes, unfinished, winner }): Result => {
    if (seen.has(table)) throw refusal("event.problems.table-twice", { table });
    if (unfinished && typeof boxes === "number") throw refusal("event.problems.needs-both", { table });
    seen.add(table);
    const [first, second] = typeof boxes === "number" ? [boxes, event.state.boxes - boxes] : boxes;
    return {
      table,
      boxes: [first, second],
      ...(unfinished && first + second < event.state.boxes && { unfinished }),
      ...(winner !== undefined && { winner: player(event, winner) }),
    };
  });
  return changed(event, { type: "result", round, results });
}

/** Takes a table's result and its absences off. */
export const clear = (event: EventRecord, table: number, round = latest(event)): EventRecord =>
  changed(event, { type: "clear", round, table });

export const absent = (event: EventRecord, name: string, round = latest(event)): EventRecord =>
  changed(event, { type: "absent", round, name: player(event, name) });

/** Takes an absence back. A score that it overruled counts again. */
export const present = (event: EventRecord, name: string, round = latest(event)): EventRecord =>
  changed(event, { type: "present", round, name: player(event, name) });

export const swap = (event: EventRecord, first: string, second: string): EventRecord =>
  changed(event, { type: "swap", names: [player(event, first), player(event, second)] });

/** Seats those who have no game with each other: all of them, or just the one who is named and an opponent. */
export function seat(event: EventRecord, name?: string): EventRecord {
  checkUnfinished(event.state);
  const tables = possibleTables(event.state).filter((pair) => !name || pair.includes(player(event, name)));
  if (tables.length === 0) throw refusal("event.problems.nobody-to-seat", {});
  return changed(event, { type: "seat", tables });
}

/** Adds a player, and seats them with another who has no game. Someone who left comes back with their points. */
export function join(event: EventRecord, typed: Entry): EventRecord {
  const { state } = event;
  checkUnfinished(state);
  const known = state.players.get(nameAmong(typed.name, namesIn(event)) ?? "");
  const isBack = known !== undefined && known.status !== "in";
  if (!isBack) checkNewName(typed.name, namesIn(event));
  const entry = { name: isBack ? known.name : typed.name, ...groupsOf(state, typed) };
  const admitted = admit(state, entry);
  const table = tableFor(admitted, entry.name);
  const catchesUp = state.roundLimit === null && (latest(event) > 1 || !table);
  // The table is stored only if version 1 would choose another, so that the file can stay in that version.
  const isUsual = JSON.stringify(table) === JSON.stringify(usualTable(admitted, entry.name));
  return changed(event, {
    type: "join",
    ...entry,
    ...(!isUsual && { table }),
    ...(catchesUp && { catchesUp }),
  });
}

/** A section and a team, spelt as the event spells them. */
function groupsOf(tournament: Tournament, { section, team }: Entry): Omit<Entry, "name"> {
  const [sections, teams] = [tournament.sections.filter((each) => each !== null), teamsOf(tournament)];
  if (team && teams.length === 0) throw refusal("event.problems.no-teams", {}, { option: "team" });
  return {
    ...(section && { section: nameAmong(section, sections) ?? section }),
    ...(team && { team: nameAmong(team, teams) ?? team }),
  };
}

export const leave = (event: EventRecord, name: string): EventRecord =>
  changed(event, { type: "leave", name: player(event, name) });

export function rename(event: EventRecord, typed: string, to: string): EventRecord {
  const name = player(event, typed);
  if (to === name) throw refusal("event.problems.same-name", { name: quote(name) });
  checkNewName(
    to,
    namesIn(event).filter((each) => each !== name),
  );
  return changed(event, { type: "rename", name, to });
}

export const setRounds = (event: EventRecord, rounds: number): EventRecord =>
  changed(event, { type: "rounds", rounds });

/** Begins a knock-out among the best `top` of each section who are still there. */
export function final(event: EventRecord, top: number): EventRecord {
  const { state } = event;
  if (!FINAL_SIZES.includes(top)) throw refusal("event.problems.final-size", {}, { option: "top" });
  checkKnockoutCanBegin(state);
  const standings = standingsOf(state).filter(({ left }) => !left);
  const finalists = state.sections
    .map((name) => standings.filter(({ section }) => section === name).slice(0, top))
    .filter((best) => best.length > 1)
    .map((best) => best.map(({ name }) => name));
  if (finalists.length === 0) throw refusal("event.problems.too-few", {});
  return changed(event, { type: "final", ...beginKnockout(state, finalists.map(seededStage)) });
}

/** Begins a knock-out among those who share a first place. It opens a finished event again. */
export function playOff(event: EventRecord): EventRecord {
  checkKnockoutCanBegin(event.state);
  const leaders = sharedFirstPlaces(event.state);
  if (leaders.length === 0) throw refusal("event.problems.no-tie", {});
  return changed(event, { type: "play-off", ...beginKnockout(event.state, leaders.map(seededStage)) });
}

export const finish = (event: EventRecord): EventRecord =>
  event.state.finished ? event : changed(event, { type: "finish" });

/** What `undo` would take back. The first round is part of the start. */
export const undoable = (event: EventRecord): Change | undefined => log.undoable(EVENT, event);

export const undo = (event: EventRecord): EventRecord => log.undo(EVENT, event);
