// Small events for the tests. A match has 8 boxes, so draws are common.

import { isKnockoutRound } from "../../src/records/event/bracket.ts";
import { enter, start } from "../../src/records/event/changes.ts";
import { parseEvent } from "../../src/records/event/event.ts";
import { defaultRounds } from "../../src/records/event/schedule.ts";
import { standingsOf } from "../../src/records/event/standings.ts";
import { tablesOf } from "../../src/records/event/views.ts";

/** `players` is a list, or how many there are. Those are dealt in turn to so many `sections` and `teams`. */
export function begin(
  players,
  { system = "swiss", rounds = undefined, sections = 0, teams = 0, ...more } = {},
) {
  const numbered = (_, index) => {
    const section = sections ? `S${index % sections}` : undefined;
    const team = teams ? `T${Math.floor(index / (sections || 1)) % teams}` : undefined;
    return section || team ? { name: `P${index}`, section, team } : `P${index}`;
  };
  const list = Array.isArray(players) ? players : Array.from({ length: players }, numbered);
  const largest = Math.ceil(list.length / (sections || 1));
  const setup = { system, rounds: rounds ?? defaultRounds(system, largest), games: 2, dots: "3x3" };
  return start({ ...setup, print: {}, players: list, ...more });
}

export const scored = (table, won, more = {}) => ({ table, boxes: [won, 8 - won], ...more });

/** Enters a result at each table that lacks one. The second player wins a knock-out's decider. */
export function complete(event, boxesAt = () => 5, round = event.state.rounds.length) {
  const results = tablesOf(event.state, round)
    .filter(({ boxes }) => !boxes)
    .map((table) => {
      const won = boxesAt(table);
      const isLevel = won === 4 && isKnockoutRound(event.state, round);
      return scored(table.table, won, isLevel ? { winner: table.players[1] } : {});
    });
  return results.length > 0 ? enter(event, results, round) : event;
}

/**
 * An event from its rounds as text. In "A5B", A takes 5 of the 8 boxes from B. In "A+B", B is absent. "A" alone
 * sits out, and "-A" leaves before the round.
 */
export function played(rounds, system = "swiss") {
  const changes = rounds.flatMap((text, index) => {
    const [round, words] = [index + 1, text.split(" ")];
    const matches = words.filter((word) => word.length === 3);
    return [
      ...words.filter((word) => word[0] === "-").map(([, name]) => ({ type: "leave", name })),
      {
        type: "round",
        tables: matches.map(([a, , b]) => [a, b]),
        bye: words.find((word) => word.length === 1) ?? null,
      },
      ...matches.map(([, won, b], at) =>
        won === "+"
          ? { type: "absent", round, name: b }
          : { type: "result", round, results: [scored(at + 1, Number(won))] },
      ),
    ];
  });
  const players = rounds[0].match(/[A-Z]/g).sort();
  return parseEvent(
    JSON.stringify({ version: 1, ...begin(players, { system, rounds: 3 }).start, changes }),
    "event.json",
  );
}

/** Such as "1A 2C 2D". */
export const ranksOf = ({ state }) =>
  standingsOf(state)
    .map(({ rank, name }) => rank + name)
    .join(" ");

/** The current round's tables, such as ["A B", "C D"]. */
export const seatsOf = ({ state }) => tablesOf(state).map(({ players }) => players.join(" "));
