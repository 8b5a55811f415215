// The ranks of players and of teams.
import { bracketOf, reachIn } from "./bracket.ts";
import { type Card, cardsOf, DRAW, type Outcome, played, total } from "./scores.ts";
import { type Tournament, teamsOf } from "./tournament.ts";

export interface Standing {
  /** Within the section. Players who are level share one. */
  readonly rank: number;
  readonly name: string;
  readonly points: number;
  /** The sum of the opponents' points. */
  readonly opponents: number;
  readonly boxes: number;
  readonly section: string | null;
  readonly team: string | null;
  readonly left: boolean;
}

export interface TeamStanding {
  readonly rank: number;
  readonly name: string;
  readonly points: number;
}

type Scores = Omit<Standing, "rank">;

/** The scores that are shown, in the order that they decide the ranks. */
export const scoreKeysOf = ({ system }: Tournament): ("points" | "opponents" | "boxes")[] =>
  system === "swiss" ? ["points", "opponents", "boxes"] : ["points", "boxes"];

/** Section by section, best first. */
export function standingsOf(tournament: Tournament): Standing[] {
  const cards = scoredCards(tournament);
  const scores = scoresOf(cards);
  return tournament.sections.flatMap((section) => {
    const members = scores.filter((each) => each.section === section);
    return ranked(byKnockout(tournament, section, byScores(tournament, members, cards)));
  });
}

/** A final settles ranks, and adds nothing to the scores of the rounds before it. */
function scoredCards(tournament: Tournament): Map<string, Card> {
  const length = tournament.knockout?.after || tournament.rounds.length;
  const cut = (card: Card): Card => ({ ...card, outcomes: card.outcomes.slice(0, length) });
  return new Map([...cardsOf(tournament)].map(([name, card]) => [name, cut(card)]));
}

/** Rounds without play follow article 16 of FIDE's tie-break regulations (C.07, 2023). */
function scoresOf(cards: ReadonlyMap<string, Card>): Scores[] {
  const worth = new Map<string | null, number>();
  for (const { name, outcomes } of cards.values()) worth.set(name, worthToOpponents(outcomes));
  return [...cards.values()].map(({ name, section, team, status, outcomes }) => {
    const points = total(outcomes, "points");
    let opponents = 0;
    for (const { kind, opponent } of outcomes) {
      if (kind === "played") opponents += worth.get(opponent) ?? 0;
      // A round of one's own without play counts as an opponent with one's own points.
      else if (kind !== "awaited") opponents += points;
    }
    return {
      name,
      points,
      opponents,
      boxes: total(outcomes, "boxes"),
      section,
      team,
      left: status === "left",
    };
  });
}

/** The rounds that a player missed by leaving count as draws, so that those who met them do not lose by it. */
function worthToOpponents(outcomes: readonly Outcome[]): number {
  const lastThere = outcomes.findLastIndex(({ kind }) => kind !== "missed" && kind !== "absent");
  const missed = outcomes.slice(lastThere + 1).filter(({ kind }) => kind === "missed");
  return total(outcomes, "points") + DRAW * missed.length;
}

/** Groups of those who are level, best first. */
function byScores(tournament: Tournament, members: Scores[], cards: ReadonlyMap<string, Card>): Scores[][] {
  if (tournament.system === "knockout") return [members];
  const columns = scoreKeysOf(tournament);
  const ties = tiers(members, (a, b) => columns.reduce((lead, column) => lead || b[column] - a[column], 0));
  if (tournament.system !== "swiss") return ties;
  const pointsAgainst = (one: Scores, other: Scores): number =>
    total(
      played(cards.get(one.name)?.outcomes ?? []).filter(({ opponent }) => opponent === other.name),
      "points",
    );
  return ties.flatMap((tied) =>
    tied.length === 2 ? tiers(tied, (a, b) => pointsAgainst(b, a) - pointsAgainst(a, b)) : [tied],
  );
}

/** Whoever got further in a knock-out ranks higher. Among those who got as far, the earlier order stands. */
function byKnockout(tournament: Tournament, section: string | null, ties: Scores[][]): Scores[][] {
  const bracket = bracketOf(tournament, section);
  if (!bracket) return ties;
  const reach = reachIn(tournament, bracket);
  const further = (a: Scores, b: Scores): number => (reach.get(b.name) ?? 0) - (reach.get(a.name) ?? 0);
  return ties.flatMap((tied) => tiers(tied, further)).sort(([a], [b]) => further(a, b));
}

/** Sorts some items, and groups those that are level. */
function tiers<T>(items: readonly T[], compare: (a: T, b: T) => number): T[][] {
  const groups: T[][] = [];
  for (const item of items.toSorted(compare)) {
    const last = groups.at(-1);
    if (last && compare(last[0], item) === 0) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

function ranked<T>(groups: readonly T[][]): ({ rank: number } & T)[] {
  const rows: ({ rank: number } & T)[] = [];
  for (const group of groups) {
    const rank = rows.length + 1;
    rows.push(...group.map((item) => ({ rank, ...item })));
  }
  return rows;
}

/** Across all sections, by the points of each team's best players. */
export function teamStandingsOf(tournament: Tournament): TeamStanding[] {
  const best = standingsOf(tournament).sort((a, b) => b.points - a.points);
  const teams = teamsOf(tournament).flatMap((name) => {
    const counted = best.filter(({ team }) => team === name).slice(0, tournament.teamSize);
    return counted.length > 0 ? { name, points: counted.reduce((sum, { points }) => sum + points, 0) } : [];
  });
  return ranked(tiers(teams, (a, b) => b.points - a.points));
}

/** Who is first in each section, and then among the teams, whose `group` is `teamsTitle`. */
export function winnersOf(
  tournament: Tournament,
  teamsTitle: string,
): { group: string | null; names: string[] }[] {
  const firstOf = (rows: readonly { rank: number; name: string }[]): string[] =>
    rows.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const standings = standingsOf(tournament);
  const sections = tournament.sections.map((group) => ({
    group,
    names: firstOf(standings.filter(({ section }) => section === group)),
  }));
  const teams = { group: teamsTitle, names: firstOf(teamStandingsOf(tournament)) };
  return [...sections, teams].filter(({ names }) => names.length > 0);
}

/** For each section whose first place is shared, the players who could play it off. */
export function sharedFirstPlaces(tournament: Tournament): string[][] {
  if (tournament.knockout) return [];
  const leaders = standingsOf(tournament).filter(({ rank, left }) => rank === 1 && !left);
  return tournament.sections
    .map((section) => leaders.filter((each) => each.section === section).map(({ name }) => name))
    .filter((names) => names.length > 1);
}
