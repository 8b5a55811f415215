// An event as the command, the paper and the desk show it.
import type { MessageKey } from "../../wording/keys.generated.ts";
import type { Values } from "../../wording/wording.ts";
import { bracketOf, depthOf, isKnockoutRound, nextStage, tiesOf } from "./bracket.ts";
import type { Pair } from "./format.ts";
import { plannedRounds } from "./schedule.ts";
import { outcomeAt } from "./scores.ts";
import {
  type Bracket,
  firstOpenRound,
  hasResult,
  roundOf,
  sectionOf,
  type Tournament,
  winnerOf,
} from "./tournament.ts";

/** A message and its values, for `words.plain(...caption)`. */
type Caption = [MessageKey, Values];

export interface Table {
  readonly table: number;
  readonly section: string | null;
  /** The starter comes first. */
  readonly players: Readonly<Pair>;
  /** As they count in the standings, or null until there is a result. */
  readonly boxes: readonly [number, number] | null;
  readonly absent: readonly string[];
  readonly winner: string | null;
  readonly unfinished: boolean;
}

export const tablesOf = (tournament: Tournament, round = tournament.rounds.length): Table[] =>
  roundOf(tournament, round).tables.map((match, index) => {
    const boxesAt = (seat: number): number => outcomeAt(tournament, match, seat).boxes;
    return {
      table: index + 1,
      section: sectionOf(tournament, match.players[0]),
      players: match.players,
      boxes: hasResult(match) ? [boxesAt(0), boxesAt(1)] : null,
      absent: match.absent,
      winner: winnerOf(match),
      unfinished: match.absent.length === 0 && match.score?.unfinished === true,
    };
  });

/** Two places of a bracket that meet. A place is empty if it is a bye, or is not yet known. */
export interface Tie {
  readonly players: readonly (string | null)[];
  /** Once the two are seated. Its players may be in the other order. */
  readonly table?: Table;
}

export interface BracketView {
  readonly section: string | null;
  /** From the first round to the final, with those that are yet to come. */
  readonly rounds: readonly {
    readonly round: number;
    readonly title: Caption;
    readonly ties: readonly Tie[];
  }[];
  readonly winner: string | null;
}

export const bracketsOf = (tournament: Tournament): BracketView[] =>
  tournament.knockout?.brackets.map((bracket) => viewOf(tournament, bracket)) ?? [];

function viewOf(tournament: Tournament, bracket: Bracket): BracketView {
  const [depth, after] = [depthOf(bracket), tournament.knockout?.after ?? 0];
  const stages = [...bracket.stages, nextStage(tournament, bracket)];
  const rounds = Array.from({ length: depth }, (_, index) => {
    const round = after + index + 1;
    const tables = index < bracket.stages.length ? tablesOf(tournament, round) : [];
    const byStarter = new Map<string | null, Table>(tables.map((table) => [table.players[0], table]));
    const ties = tiesOf(stages[index] ?? Array(2 ** (depth - index)).fill(null)).map((players) => ({
      players,
      table: byStarter.get(players[0]) ?? byStarter.get(players[1]),
    }));
    return { round, title: roundTitle(tournament, round, bracket.section), ties };
  });
  return { section: bracket.section, rounds, winner: stages[depth]?.[0] ?? null };
}

/** "Round 3"; or, in a section's knock-out, "Semi-final". */
export function roundTitle(tournament: Tournament, round: number, section: string | null): Caption {
  const { knockout } = tournament;
  const bracket = isKnockoutRound(tournament, round) && bracketOf(tournament, section);
  if (!knockout || !bracket) return ["tournament.round-number", { round }];
  if (knockout.isPlayOff) return ["event.play-off", {}];
  return ["event.last", { count: 2 ** (knockout.after + depthOf(bracket) + 1 - round) }];
}

/** What heads the standings. */
export const standingsTitle = (tournament: Tournament): Caption => [
  `event.stage.${tournament.finished ? "final" : firstOpenRound(tournament) > 0 ? "during" : "after"}`,
  { round: tournament.rounds.length, rounds: plannedRounds(tournament) },
];
