// What an organiser should know of an event as it stands.
import { type Problem, problem } from "../../problem/problem.ts";
import { listed } from "../names.ts";
import type { Change } from "./format.ts";
import { hasNextRound, plannedRounds } from "./schedule.ts";
import { standingsOf } from "./standings.ts";
import { areTeamMates, currentRound, type Match, type Player, type Tournament } from "./tournament.ts";

/** The current round's tables whose players have met before, or are team-mates, against the aims of the pairing. */
export function seatingWarnings(tournament: Tournament): Problem[] {
  const { knockout, finished, roundLimit, rounds, players } = tournament;
  if (knockout || finished) return [];
  const keyOf = ({ players }: Match): string => players.toSorted().join("\n");
  const earlier = new Set(rounds.slice(0, -1).flatMap(({ tables }) => tables.map(keyOf)));
  const isRematch = (match: Match): boolean => earlier.has(keyOf(match));
  const hasTeamMates = ({ players: [a, b] }: Match): boolean =>
    roundLimit !== null && areTeamMates(players.get(a) as Player, players.get(b) as Player);
  function warn(key: "rematch" | "team-mates", isFaulty: (match: Match) => boolean): Problem[] {
    const tables = currentRound(tournament).tables.flatMap((match, index) =>
      match.absent.length === 0 && isFaulty(match) ? index + 1 : [],
    );
    const values = { count: tables.length, tables: tables.join(", ") };
    return tables.length > 0 ? [problem(`event.problems.${key}`, values)] : [];
  }
  return [...warn("rematch", isRematch), ...warn("team-mates", hasTeamMates)];
}

/** Those who miss a final only by their place in the draw. */
function cutWarnings(before: Tournament, finalists: readonly (string | null)[]): Problem[] {
  const standings = standingsOf(before).filter(({ left }) => !left);
  const chosen = standings.filter(({ name }) => finalists.includes(name));
  const unlucky = standings.filter(
    (row) =>
      !chosen.includes(row) &&
      chosen.some(({ rank, section }) => rank === row.rank && section === row.section),
  );
  const names = listed(unlucky.map(({ name }) => name));
  return unlucky.length > 0 ? [problem("event.problems.level-at-cut", { names })] : [];
}

/** What a change that has just been made gives cause for. */
export function warningsAfter(before: Tournament, after: Tournament, change: Change): Problem[] {
  if (change.type === "final") return cutWarnings(before, change.brackets?.flat() ?? []);
  if (change.type === "finish" && hasNextRound(before))
    return [
      problem("event.problems.ends-early", { round: before.rounds.length, rounds: plannedRounds(before) }),
    ];
  return ["round", "check-in", "swap", "seat"].includes(change.type) ? seatingWarnings(after) : [];
}
