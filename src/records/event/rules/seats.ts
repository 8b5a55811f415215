// The changes that move players within the current round.
import { quote } from "../../../problem/problem.ts";
import { refusal } from "../../../problem/refusal.ts";
import { mapBracket, tiesOf } from "../bracket.ts";
import type { ChangeOf, Pair } from "../format.ts";
import { idlePlayers } from "../idle.ts";
import {
  type Bracket,
  currentRound,
  hasResult,
  type Match,
  type Round,
  sectionOf,
  type Tournament,
  tableOf,
  unplayed,
  withRound,
} from "../tournament.ts";

type Renaming = (name: string) => string;

/** A round with each of its names passed through `change`. */
export function mapRound({ tables, byes, absent }: Round, change: Renaming): Round {
  function mapMatch(match: Match): Match {
    const [a, b] = match.players;
    if (change(a) === a && change(b) === b) return match;
    const score = match.score?.winner ? { ...match.score, winner: change(match.score.winner) } : match.score;
    return { players: [change(a), change(b)], score, absent: match.absent.map(change) };
  }
  return { tables: tables.map(mapMatch), byes: byes.map(change), absent: absent.map(change) };
}

export function withBrackets(tournament: Tournament, change: (bracket: Bracket) => Bracket): Tournament {
  const { knockout } = tournament;
  return knockout
    ? { ...tournament, knockout: { ...knockout, brackets: knockout.brackets.map(change) } }
    : tournament;
}

function checkSameSection(tournament: Tournament, [a, b]: Pair): void {
  if (sectionOf(tournament, a) !== sectionOf(tournament, b))
    throw refusal("event.problems.other-section", { first: quote(a), second: quote(b) });
}

/** Those with whom a player could change seats. */
export function swapPartners(tournament: Tournament, name: string): string[] {
  const { knockout, rounds, finished } = tournament;
  const { tables, byes, absent } = currentRound(tournament);
  const open = tables.filter((match) => !hasResult(match)).map(({ players }) => players);
  const isFixed = knockout !== null && rounds.length > knockout.after + 1;
  const movable = isFixed
    ? (open.find((players) => players.includes(name)) ?? [])
    : [...open.flat(), ...byes.filter((each) => !absent.includes(each))];
  if (finished || !movable.some((each) => each === name)) return [];
  return movable.filter(
    (each) => each !== name && sectionOf(tournament, each) === sectionOf(tournament, name),
  );
}

/** Two at one table change who starts. Either may have the bye. */
export function swap(tournament: Tournament, { names }: ChangeOf<"swap">): Tournament {
  const [a, b] = names;
  const { rounds, knockout } = tournament;
  const round = currentRound(tournament);
  if (a === b) throw refusal("event.problems.same-player", { name: quote(a) });
  checkSameSection(tournament, names);
  const [first, second] = names.map((name) => {
    const table = tableOf(round, name);
    if (table > 0 && hasResult(round.tables[table - 1]))
      throw refusal("event.problems.has-result", { table });
    if (table === 0 && (!round.byes.includes(name) || round.absent.includes(name)))
      throw refusal("event.problems.no-match", { name: quote(name), round: rounds.length });
    return table;
  });
  const exchange: Renaming = (name) => (name === a ? b : name === b ? a : name);
  const swapped = withRound(tournament, rounds.length, mapRound(round, exchange));
  if (!knockout || (first > 0 && first === second)) return swapped;
  if (rounds.length > knockout.after + 1) throw refusal("event.problems.bracket-fixed", {});
  return withBrackets(swapped, (bracket) => mapBracket(bracket, exchange));
}

/** Seats two who have no game: at a table that an absence has left half empty, or else at a new one. */
export function seatTogether(tournament: Tournament, pair: Pair): Tournament {
  const idle = idlePlayers(tournament);
  if (pair[0] === pair[1] || !pair.every((name) => idle.includes(name)))
    throw refusal("event.problems.nobody-to-seat", {});
  checkSameSection(tournament, pair);
  const round = currentRound(tournament);
  const halfEmpty = pair.map((name) => tableOf(round, name) - 1).filter((index) => index >= 0);
  const [index = round.tables.length, vacated] = halfEmpty.sort((a, b) => a - b);
  const displaced = halfEmpty.flatMap((each) => round.tables[each].absent);
  const tables = round.tables.toSpliced(index, 1, unplayed(pair));
  // The other table keeps its number, and the two who are absent get it.
  if (vacated !== undefined) tables[vacated] = { ...unplayed(displaced as Pair), absent: displaced };
  const absent = vacated === undefined ? [...round.absent, ...displaced] : round.absent;
  const byes = round.byes.filter((name) => !pair.includes(name));
  const seated = withRound(tournament, tournament.rounds.length, { tables, byes, absent });
  return withBrackets(seated, (bracket) => withByeFilled(bracket, pair));
}

/** A newcomer takes the empty place beside their opponent. */
function withByeFilled(bracket: Bracket, pair: Pair): Bracket {
  const ties = tiesOf(bracket.stages[0]);
  const holdsOne = ties.filter((tie) => pair.some((name) => tie.includes(name)));
  if (holdsOne.length > 1) throw refusal("event.problems.bracket-fixed", {});
  return { ...bracket, stages: [ties.flatMap((tie) => (holdsOne.includes(tie) ? pair : tie))] };
}
