// An event as --json and the library give it.
import { plannedRounds } from "./schedule.ts";
import { type Standing, standingsOf, type TeamStanding, teamStandingsOf } from "./standings.ts";
import { currentRound, type Player, type Tournament } from "./tournament.ts";
import { bracketsOf, type Table, tablesOf } from "./views.ts";

/** A table says who was absent, who won and that it is unfinished only where its boxes do not tell all. */
type TableSummary = Pick<Table, "table" | "players" | "boxes" | "section"> & Partial<Table>;

export interface EventSummary {
  readonly round: number;
  readonly rounds: number;
  readonly finished: boolean;
  /** The first of `byes`. */
  readonly bye: string | null;
  readonly byes: readonly string[];
  readonly tables: readonly TableSummary[];
  readonly standings: readonly Standing[];
  readonly teams: readonly TeamStanding[];
  /** For each section's knock-out, the two places of each match, round by round. */
  readonly brackets: readonly {
    readonly section: string | null;
    readonly rounds: readonly (readonly (string | null)[])[][];
    readonly winner: string | null;
  }[];
  readonly left: readonly string[];
  /** Those who were not there at the check-in. */
  readonly away: readonly string[];
}

export function summaryOf(tournament: Tournament): EventSummary {
  const { byes } = currentRound(tournament);
  const named = (wanted: Player["status"]): string[] =>
    [...tournament.players.values()].filter(({ status }) => status === wanted).map(({ name }) => name);
  return {
    round: tournament.rounds.length,
    rounds: plannedRounds(tournament),
    finished: tournament.finished,
    bye: byes[0] ?? null,
    byes,
    tables: tablesOf(tournament).map(tableSummary),
    standings: standingsOf(tournament),
    teams: teamStandingsOf(tournament),
    brackets: bracketsOf(tournament).map(({ section, rounds, winner }) => ({
      section,
      rounds: rounds.map(({ ties }) => ties.map(({ players }) => players)),
      winner,
    })),
    left: named("left"),
    away: named("away"),
  };
}

const tableSummary = ({
  table,
  players,
  boxes,
  section,
  absent,
  winner,
  unfinished,
}: Table): TableSummary => ({
  table,
  players,
  boxes,
  section,
  ...(absent.length > 0 && { absent }),
  ...(unfinished && { unfinished }),
  ...(winner !== null && boxes?.[0] === boxes?.[1] && { winner }),
});
