// The changes that say how a match ended.
import { quote } from "../../../problem/problem.ts";
import { refusal } from "../../../problem/refusal.ts";
import { bracketOf, isKnockoutRound } from "../bracket.ts";
import type { ChangeOf, Result } from "../format.ts";
import {
  hasResult,
  type Match,
  roundOf,
  sectionOf,
  type Tournament,
  tableOf,
  unplayed,
  winnerOf,
  withRound,
} from "../tournament.ts";

function matchAt(tournament: Tournament, round: number, table: number): Match {
  const { tables } = roundOf(tournament, round);
  if (!tables[table - 1]) throw refusal("event.problems.no-table", { round, table, last: tables.length });
  return tables[table - 1];
}

/** Puts other matches at some of a round's tables, which are given by number. */
function withMatches(tournament: Tournament, round: number, matches: readonly [number, Match][]): Tournament {
  const before = roundOf(tournament, round);
  const tables = [...before.tables];
  for (const [table, match] of matches) {
    if (winnerOf(match) !== winnerOf(tables[table - 1])) checkNotGoneOn(tournament, round, match.players[0]);
    tables[table - 1] = match;
  }
  return withRound(tournament, round, { ...before, tables });
}

/** Who went through a knock-out round cannot change once the next has been paired. */
function checkNotGoneOn(tournament: Tournament, round: number, name: string): void {
  if (!isKnockoutRound(tournament, round)) return;
  const stages = bracketOf(tournament, sectionOf(tournament, name))?.stages.length ?? 0;
  if (round < (tournament.knockout?.after ?? 0) + stages)
    throw refusal("event.problems.gone-on", { round, next: round + 1 });
}

export function score(tournament: Tournament, { round, results }: ChangeOf<"result">): Tournament {
  const scored = results.map((result): [number, Match] => {
    const { table, ...score } = result;
    const { players } = matchAt(tournament, round, table);
    checkBoxes(tournament, result);
    checkWinner(result, players, isKnockoutRound(tournament, round));
    return [table, { players, score, absent: [] }];
  });
  return withMatches(tournament, round, scored);
}

function checkBoxes({ boxes: all }: Tournament, { table, boxes, unfinished }: Result): void {
  const [won, values] = [boxes[0] + boxes[1], { table, boxes: all }];
  if (!boxes.every((count) => Number.isInteger(count) && count >= 0) || won > all)
    throw refusal("event.problems.impossible", values);
  if (won < all && !unfinished) throw refusal("event.problems.boxes-missing", { ...values, won });
}

function checkWinner(
  { table, boxes, winner }: Result,
  players: readonly string[],
  isKnockout: boolean,
): void {
  if (!isKnockout || boxes[0] !== boxes[1]) {
    if (winner !== undefined) throw refusal("event.problems.no-decider", { table });
  } else if (winner === undefined || !players.includes(winner)) {
    const [first, second] = players.map(quote);
    throw refusal("event.problems.needs-winner", { table, first, second });
  }
}

export function clear(tournament: Tournament, { round, table }: ChangeOf<"clear">): Tournament {
  const match = matchAt(tournament, round, table);
  if (!hasResult(match)) throw refusal("event.problems.nothing-to-clear", { round, table });
  return withMatches(tournament, round, [[table, unplayed(match.players)]]);
}

/** Marks a player absent, or takes that back. */
export function mark(tournament: Tournament, change: ChangeOf<"absent" | "present">): Tournament {
  const { type, round, name } = change;
  const before = roundOf(tournament, round);
  const table = tableOf(before, name);
  const match = before.tables[table - 1];
  const { absent } = match ?? before;
  const values = { name: quote(name), round };
  if (type === "present" && !absent.includes(name)) throw refusal("event.problems.not-absent", values);
  const others = absent.filter((each) => each !== name);
  const marked = type === "absent" ? [...others, name] : others;
  if (match) {
    const inSeatOrder = match.players.filter((each) => marked.includes(each));
    return withMatches(tournament, round, [[table, { ...match, absent: inSeatOrder }]]);
  }
  if (![...before.byes, ...absent].includes(name)) throw refusal("event.problems.no-match", values);
  checkNotGoneOn(tournament, round, name);
  return withRound(tournament, round, { ...before, absent: marked });
}
