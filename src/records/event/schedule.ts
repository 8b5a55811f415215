// How many rounds an event has, and whether it can go on to another.
import { refusal } from "../../problem/refusal.ts";
import { depthOf, nextStages } from "./bracket.ts";
import { MAX_ROUNDS, type Start } from "./format.ts";
import { roundCount } from "./round-robin.ts";
import { awaited, fieldOf, firstOpenRound, type Tournament } from "./tournament.ts";

/** Each Swiss round halves the perfect scores, as each round of a knock-out halves the players. */
export const defaultRounds = (system: Start["system"], players: number): number =>
  system === "round-robin" ? roundCount(players) : Math.ceil(Math.log2(players));

/** How many players the largest section has, counting those who left. */
export const largestSection = ({ sections, players }: Tournament): number =>
  Math.max(...sections.map((name) => [...players.values()].filter(({ section }) => section === name).length));

/** How many of their section each of its present players has yet to meet. */
export function yetToMeet(tournament: Tournament, section: string | null): Map<string, number> {
  const met = new Map(fieldOf(tournament, section).map(({ name }) => [name, new Set([name])]));
  for (const { tables } of tournament.rounds) {
    for (const [a, b] of tables.map(({ players }) => players)) {
      if (met.has(b)) met.get(a)?.add(b);
      if (met.has(a)) met.get(b)?.add(a);
    }
  }
  return new Map([...met].map(([name, others]) => [name, met.size - others.size]));
}

/** The fewest further rounds in which a section could all meet. Nobody plays twice in a round. */
export function roundsToMeet(tournament: Tournament, section: string | null): number {
  const counts = [...yetToMeet(tournament, section).values()].filter((count) => count > 0);
  if (counts.length === 0) return 0;
  const matches = counts.reduce((sum, count) => sum + count) / 2;
  return Math.max(...counts, Math.ceil(matches / Math.floor(counts.length / 2)));
}

/** The round after which everyone in the event could have met. */
export function mostRounds(tournament: Tournament): number {
  const { system, sections, rounds } = tournament;
  if (system !== "round-robin") return Math.max(rounds.length, roundCount(largestSection(tournament)));
  return rounds.length + Math.max(...sections.map((section) => roundsToMeet(tournament, section)));
}

/** How many rounds the event has, as things stand. A round robin's follow its players. */
export function plannedRounds(tournament: Tournament): number {
  const { knockout, system, roundLimit } = tournament;
  if (knockout) return knockout.after + Math.max(...knockout.brackets.map(depthOf));
  const limit = roundLimit ?? MAX_ROUNDS;
  return system === "round-robin" ? Math.min(limit, mostRounds(tournament)) : limit;
}

/** The numbers that the rounds can be changed to. */
export const roundsAllowed = (tournament: Tournament): { least: number; most: number } => ({
  least: tournament.rounds.length,
  most: Math.min(MAX_ROUNDS, mostRounds(tournament)),
});

export const hasTwoPlayers = (tournament: Tournament): boolean =>
  tournament.sections.some((section) => fieldOf(tournament, section).length > 1);

/** Whether there is a round to pair once this one's results are in. */
export function hasNextRound(tournament: Tournament): boolean {
  if (tournament.finished) return false;
  if (tournament.knockout) return nextStages(tournament).length > 0;
  return tournament.rounds.length < plannedRounds(tournament) && hasTwoPlayers(tournament);
}

/** Throws unless another round can be paired now. */
export function checkNextRound(tournament: Tournament): void {
  checkUnfinished(tournament);
  checkComplete(tournament);
  if (hasNextRound(tournament)) return;
  if (tournament.knockout) throw refusal("event.problems.decided", {});
  if (!hasTwoPlayers(tournament)) throw refusal("event.problems.too-few", {});
  throw refusal("event.problems.last-round", { round: tournament.rounds.length });
}

export function checkUnfinished({ finished }: Tournament): void {
  if (finished) throw refusal("event.problems.finished", {});
}

export function checkComplete(tournament: Tournament): void {
  const round = firstOpenRound(tournament);
  if (round === 0) return;
  const tables = awaited(tournament.rounds[round - 1]);
  const values = { round, count: tables.length, tables: tables.join(", "), table: tables[0] };
  throw refusal(
    round < tournament.rounds.length ? "event.problems.cleared" : "event.problems.awaited",
    values,
  );
}
