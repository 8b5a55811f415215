// What each player has done, round by round.
import { roundsToMeet } from "./schedule.ts";
import {
  firstOpenRound,
  freeBoxes,
  type Match,
  type Player,
  type Round,
  type Tournament,
  winnerOf,
} from "./tournament.ts";

export const WIN = 2;
export const DRAW = 1;

/** One player's part in one round. */
export interface Outcome {
  /** `free` is a win without play. `missed` is a round before they came or after they left. */
  readonly kind: "played" | "awaited" | "free" | "absent" | "missed";
  readonly opponent: string | null;
  readonly started: boolean;
  readonly points: number;
  readonly boxes: number;
}

export interface Card extends Player {
  /** One for each round so far. */
  readonly outcomes: readonly Outcome[];
}

const MISSED: Outcome = { kind: "missed", opponent: null, started: false, points: 0, boxes: 0 };

const freeWin = (tournament: Tournament, opponent: string | null = null): Outcome => ({
  kind: "free",
  opponent,
  started: false,
  points: WIN,
  boxes: freeBoxes(tournament),
});

export function outcomeAt(tournament: Tournament, match: Match, seat: number): Outcome {
  const { players, score, absent } = match;
  const [name, opponent, started] = [players[seat], players[1 - seat], seat === 0];
  if (absent.includes(name)) return { ...MISSED, kind: "absent", opponent };
  if (absent.length > 0) return freeWin(tournament, opponent);
  if (!score) return { ...MISSED, kind: "awaited", opponent, started };
  const winner = winnerOf(match);
  const points = winner === name ? WIN : winner === null ? DRAW : 0;
  return { kind: "played", opponent, started, points, boxes: score.boxes[seat] };
}

function outcomesIn(tournament: Tournament, { tables, byes, absent }: Round): Map<string, Outcome> {
  const outcomes = new Map<string, Outcome>();
  for (const match of tables)
    for (const seat of [0, 1]) outcomes.set(match.players[seat], outcomeAt(tournament, match, seat));
  for (const name of byes) outcomes.set(name, freeWin(tournament));
  for (const name of absent) outcomes.set(name, { ...MISSED, kind: "absent" });
  return outcomes;
}

/** Everyone who came, by name, in the order of the draw. */
export function cardsOf(tournament: Tournament): Map<string, Card> {
  const rounds = tournament.rounds.map((round) => outcomesIn(tournament, round));
  const cards = [...tournament.players.values()]
    .filter(({ status }) => status !== "away")
    .map(
      (player): Card => ({ ...player, outcomes: rounds.map((round) => round.get(player.name) ?? MISSED) }),
    );
  const evened = tournament.system === "round-robin" ? withLateRoundsMadeUp(tournament, cards) : cards;
  return new Map(evened.map((card) => [card.name, card]));
}

/**
 * While a latecomer to a round robin catches up, the others sit out and get free wins. Once everyone has met, the
 * rounds that the latecomer missed count as sitting out too, so that only the matches tell players apart.
 */
function withLateRoundsMadeUp(tournament: Tournament, cards: readonly Card[]): Card[] {
  const open = firstOpenRound(tournament);
  const length = tournament.knockout?.after ?? tournament.rounds.length;
  return tournament.sections.flatMap((section) => {
    const members = cards.filter((card) => card.section === section);
    if (!members.some(({ catchesUp }) => catchesUp)) return members;
    if ((open > 0 && open <= length) || roundsToMeet(tournament, section) > 0) return members;
    const wasHeld = (round: number): boolean =>
      round < length && members.some(({ outcomes }) => outcomes[round].kind !== "missed");
    const madeUp = (outcome: Outcome, round: number): Outcome =>
      outcome.kind === "missed" && wasHeld(round) ? freeWin(tournament) : outcome;
    return members.map((card) =>
      card.status === "in" ? { ...card, outcomes: card.outcomes.map(madeUp) } : card,
    );
  });
}

export const total = (outcomes: readonly Outcome[], key: "points" | "boxes"): number =>
  outcomes.reduce((sum, outcome) => sum + outcome[key], 0);

/** The matches that were really played. */
export const played = (outcomes: readonly Outcome[]): Outcome[] =>
  outcomes.filter(({ kind }) => kind === "played");
