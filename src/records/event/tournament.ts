// The state of an event, and the simplest questions about it. No part of it is ever altered.
import { refusal } from "../../problem/refusal.ts";
import type { Pair, Result, Start } from "./format.ts";

export interface Player {
  readonly name: string;
  readonly section: string | null;
  readonly team: string | null;
  /** Someone who left stays in the standings. Someone who was away at the check-in is not in them. */
  readonly status: "in" | "left" | "away";
  /** They came late to a round robin, which makes up the rounds that they missed. */
  readonly catchesUp?: boolean;
}

export interface Match {
  /** The first of them starts. */
  readonly players: Readonly<Pair>;
  /** Over all of its games. An absence overrules it, and it counts again if the absence is taken back. */
  readonly score: Omit<Result, "table"> | null;
  readonly absent: readonly string[];
}

export interface Round {
  /** Table 1 comes first. */
  readonly tables: readonly Match[];
  /** Those who sit out. */
  readonly byes: readonly string[];
  /** Those who are absent and have no table: they had a bye, or their seat was given to another. */
  readonly absent: readonly string[];
}

/** A bracket's places in one round, from the top down. Each two neighbours meet. */
export type Stage = readonly (string | null)[];

export interface Bracket {
  readonly section: string | null;
  /** One for each of its rounds so far. */
  readonly stages: readonly Stage[];
}

interface Knockout {
  /** How many rounds came before it. */
  readonly after: number;
  /** It only settles a shared first place. */
  readonly isPlayOff: boolean;
  readonly brackets: readonly Bracket[];
}

export interface Tournament {
  readonly system: Start["system"];
  /** How many boxes a match has. */
  readonly boxes: number;
  readonly teamSize: number;
  /** In the order of their tables. An event without sections has one, with no name. */
  readonly sections: readonly (string | null)[];
  /** By name, in the order of the draw. */
  readonly players: ReadonlyMap<string, Player>;
  /** How many rounds come before any final. With none, a round robin goes on until everyone has met. */
  readonly roundLimit: number | null;
  /** Those paired so far. The last is the one being played. */
  readonly rounds: readonly Round[];
  readonly knockout: Knockout | null;
  readonly finished: boolean;
}

export const currentRound = ({ rounds }: Tournament): Round => rounds[rounds.length - 1];

export function roundOf({ rounds }: Tournament, round: number): Round {
  if (!rounds[round - 1]) throw refusal("event.problems.no-round", { round, last: rounds.length });
  return rounds[round - 1];
}

export const withRound = (tournament: Tournament, number: number, round: Round): Tournament => ({
  ...tournament,
  rounds: tournament.rounds.with(number - 1, round),
});

export const isIn = ({ players }: Tournament, name: string): boolean => players.get(name)?.status === "in";

export const sectionOf = ({ players }: Tournament, name: string): string | null =>
  players.get(name)?.section ?? null;

/** Those of a section who are still playing. */
export const fieldOf = ({ players }: Tournament, section: string | null): Player[] =>
  [...players.values()].filter((player) => player.section === section && player.status === "in");

export const teamsOf = ({ players }: Tournament): string[] => [
  ...new Set([...players.values()].flatMap(({ team }) => team ?? [])),
];

export const areTeamMates = (a: Player, b: Player): boolean => a.team !== null && a.team === b.team;

export const unplayed = (players: Readonly<Pair>): Match => ({ players, score: null, absent: [] });

/** The number of a player's table, or 0 if they have none. */
export const tableOf = ({ tables }: Round, name: string): number =>
  tables.findIndex(({ players }) => players.includes(name)) + 1;

export const hasResult = ({ score, absent }: Match): boolean => score !== null || absent.length > 0;

/** Nobody wins a draw, a match with no result, or one that both missed. */
export function winnerOf({ players, score, absent }: Match): string | null {
  if (absent.length > 0) return players.find((name) => !absent.includes(name)) ?? null;
  if (!score) return null;
  const [first, second] = score.boxes;
  return first === second ? (score.winner ?? null) : players[first > second ? 0 : 1];
}

/** A win without play is worth half of the boxes, so that it neither helps nor harms in a tie-break. */
export const freeBoxes = ({ boxes }: Tournament): number => Math.floor(boxes / 2);

/** The numbers of a round's tables that have no result yet. */
export const awaited = ({ tables }: Round): number[] =>
  tables.flatMap((match, index) => (hasResult(match) ? [] : index + 1));

/** The table of the current round whose result a player has yet to bring, or 0. */
export function openTableOf(tournament: Tournament, name: string): number {
  const round = currentRound(tournament);
  const table = tableOf(round, name);
  return table > 0 && !hasResult(round.tables[table - 1]) ? table : 0;
}

/** The number of the first round that lacks a result, or 0 if none does. */
export const firstOpenRound = ({ rounds }: Tournament): number =>
  rounds.findIndex(({ tables }) => !tables.every(hasResult)) + 1;

export const mostTables = ({ rounds }: Tournament): number =>
  Math.max(...rounds.map(({ tables }) => tables.length));
