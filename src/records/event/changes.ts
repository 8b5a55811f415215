// All that can be done to an event. Each gives a new one, or throws and changes nothing.
import { checkNext, replay, type Tournament, unpaired } from "./event.ts";
import { type Change, type Log, type Result, VERSION } from "./log.ts";
import { findPlayer, newName, playerNamed, toldApart } from "./names.ts";
import { pairNext } from "./pairing.ts";
import { refusals } from "./refusals.ts";

const changed = ({ log }: Tournament, change: Change): Tournament =>
  replay({ ...log, changes: [...log.changes, change] });

/** A new event, with its first round paired. */
export function start(setup: Omit<Log, "version" | "changes">): Tournament {
  return next(unpaired({ version: VERSION, ...setup, players: toldApart(setup.players), changes: [] }));
}

export function next(event: Tournament): Tournament {
  checkNext(event);
  return changed(event, { type: "round", ...pairNext(event) });
}

export const enter = (event: Tournament, results: Result[], round = event.rounds.length): Tournament =>
  changed(event, { type: "result", round, results });

export const absent = (event: Tournament, name: string, round = event.rounds.length): Tournament =>
  changed(event, { type: "absent", round, name: findPlayer(name, event.players) });

/** Someone who left comes back with their points. */
export function join(event: Tournament, name: string): Tournament {
  if (name === "") throw refusals.noName();
  const known = playerNamed(name, event.players);
  const isBack = known !== undefined && event.left.has(known);
  return changed(event, { type: "join", name: isBack ? known : newName(name, event.players) });
}

export const leave = (event: Tournament, name: string): Tournament =>
  changed(event, { type: "leave", name: findPlayer(name, event.players) });

export const finish = (event: Tournament): Tournament =>
  event.finished ? event : changed(event, { type: "finish" });

/** The first round is part of the start. */
export const canUndo = ({ log }: Tournament): boolean => log.changes.length > 1;

export function undo(event: Tournament): Tournament {
  if (!canUndo(event)) throw refusals.nothingToUndo();
  return replay({ ...event.log, changes: event.log.changes.slice(0, -1) });
}
