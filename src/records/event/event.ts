// The state of an event, found by replaying its log. So undo is only a shorter log.

import { boxCount } from "../../game/grid.ts";
import { parseGrid } from "../../game/notation.ts";
import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { type Change, type Log, MAX_PLAYERS, type Result } from "./log.ts";
import { refusals } from "./refusals.ts";

export interface Match {
  /** The first of them starts. */
  readonly players: readonly [string, string];
  /** Over all of its games. */
  boxes: readonly [number, number] | null;
  absent: readonly string[];
}

export interface Round {
  readonly tables: Match[];
  bye: string | null;
}

export interface Tournament {
  readonly log: Log;
  /** How many boxes a match has. */
  readonly boxes: number;
  /** Everyone who has entered, in the order of the draw. */
  readonly players: string[];
  readonly left: Set<string>;
  /** Those paired so far. The last is the one being played. */
  readonly rounds: Round[];
  finished: boolean;
}

/** Throws for the first change that breaks a rule. */
export function replay(log: Log): Tournament {
  const event = unpaired(log);
  if (new Set(log.players).size < log.players.length) throw new DotboxError("a name comes twice.", "");
  if (log.changes[0]?.type !== "round") throw new DotboxError("its first change is not a round.", "");
  for (const change of log.changes) apply(event, change);
  return event;
}

export function unpaired(log: Log): Tournament {
  const boxes = log.games * boxCount(parseGrid(log.dots));
  return { log, boxes, players: [...log.players], left: new Set(), rounds: [], finished: false };
}

export const currentRound = ({ rounds }: Tournament): Round => rounds[rounds.length - 1];

export const present = ({ players, left }: Tournament): string[] => players.filter((name) => !left.has(name));

export const mostTables = ({ rounds }: Tournament): number =>
  Math.max(...rounds.map(({ tables }) => tables.length));

/** The numbers of the tables that have no result yet. */
export const awaited = ({ rounds }: Tournament): number[] =>
  rounds.at(-1)?.tables.flatMap(({ boxes }, index) => (boxes ? [] : index + 1)) ?? [];

/** A win without play is worth half of the boxes, so that it neither helps nor harms in a tie-break. */
export const freeBoxes = ({ boxes }: Tournament): number => Math.floor(boxes / 2);

export function roundOf({ rounds }: Tournament, number: number): Round {
  if (!rounds[number - 1]) throw refusals.noRound(number, rounds.length);
  return rounds[number - 1];
}

export const hasNextRound = (event: Tournament): boolean =>
  event.rounds.length < event.log.rounds && present(event).length > 1;

/** Throws unless another round can be paired. */
export function checkNext(event: Tournament): void {
  if (event.finished) throw refusals.finished();
  checkComplete(event);
  if (event.rounds.length >= event.log.rounds) throw refusals.lastRound(event.log.rounds);
  if (present(event).length < 2) throw refusals.tooFew();
}

function checkComplete(event: Tournament): void {
  if (awaited(event).length > 0) throw refusals.awaited(event.rounds.length, awaited(event));
}

function apply(event: Tournament, change: Change): void {
  if (event.finished) throw refusals.finished();
  switch (change.type) {
    case "round":
      seat(event, change.tables, change.bye);
      break;
    case "result":
      for (const result of change.results) score(event, change.round, result);
      break;
    case "absent":
      forfeit(event, change.round, change.name);
      break;
    case "join":
      join(event, change.name);
      break;
    case "leave":
      if (!present(event).includes(change.name)) throw refusals.gone(change.name);
      event.left.add(change.name);
      break;
    case "finish":
      checkComplete(event);
      event.finished = true;
  }
}

const unplayed = (players: Match["players"]): Match => ({ players, boxes: null, absent: [] });

function seat(event: Tournament, tables: readonly Match["players"][], bye: string | null): void {
  checkNext(event);
  const seated = [...tables.flat(), ...(bye === null ? [] : [bye])];
  if (JSON.stringify(seated.sort()) !== JSON.stringify(present(event).sort()))
    throw new DotboxError(`round ${event.rounds.length + 1} does not seat each player once.`, "");
  event.rounds.push({ tables: tables.map(unplayed), bye });
}

function score(event: Tournament, round: number, { table, boxes }: Result): void {
  const { tables } = roundOf(event, round);
  if (!tables[table - 1]) throw refusals.noTable(table, round, tables.length);
  if (!boxes.every((count) => Number.isInteger(count) && count >= 0) || boxes[0] + boxes[1] !== event.boxes)
    throw refusals.impossible(table, event.boxes);
  Object.assign(tables[table - 1], { boxes, absent: [] });
}

function forfeit(event: Tournament, round: number, name: string): void {
  const match = roundOf(event, round).tables.find(({ players }) => players.includes(name));
  if (!match) throw refusals.noMatch(name, round);
  match.absent = match.players.filter((player) => player === name || match.absent.includes(player));
  const [first, second] = match.players.map((player) =>
    match.absent.includes(player) ? 0 : freeBoxes(event),
  );
  match.boxes = [first, second];
}

/** While a round is still being played, whoever sits it out gets the newcomer for an opponent. */
function join(event: Tournament, name: string): void {
  const { players, left, rounds, log } = event;
  if (!left.delete(name)) {
    if (players.includes(name)) throw new DotboxError(`${quote(name)} joins twice.`, "");
    if (players.length >= MAX_PLAYERS) throw refusals.tooMany();
    players.push(name);
  }
  const round = currentRound(event);
  if (round.bye === name || round.tables.some((match) => match.players.includes(name))) return;
  if (round.bye !== null && !left.has(round.bye) && awaited(event).length > 0) {
    round.tables.push(unplayed([round.bye, name]));
    round.bye = null;
  } else if (rounds.length >= log.rounds) throw refusals.lastRound(log.rounds);
}
