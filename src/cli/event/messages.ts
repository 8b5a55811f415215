// What the event commands say: what happened, and what to do next.
import { quote } from "../../problem/problem.ts";
import {
  awaited,
  currentRound,
  hasNextRound,
  type Match,
  type Tournament,
} from "../../records/event/event.ts";
import type { Change } from "../../records/event/log.ts";
import { rematches } from "../../records/event/pairing.ts";
import { columnsOf, standingsOf, winnersOf } from "../../records/event/standings.ts";
import { plural } from "../terminal.ts";

const lastChange = ({ log }: Tournament): Change => log.changes[log.changes.length - 1];

function describeMatch({ players, boxes, absent }: Match, table: number): string {
  const sides = players.map(
    (name, seat) => `${name}${absent.includes(name) ? " absent" : boxes ? ` ${boxes[seat]}` : ""}`,
  );
  return `Table ${table}: ${sides.join(boxes ? ", " : " against ")}`;
}

function describeRound(event: Tournament): string[] {
  const { tables, bye } = currentRound(event);
  return [
    `Round ${event.rounds.length} of ${event.log.rounds}`,
    ...tables.map((match, index) => `  ${describeMatch(match, index + 1)}`),
    ...(bye === null ? [] : [`  Sits out: ${bye}`]),
  ];
}

export const describeStart = (event: Tournament): string[] => [
  `${event.log.system === "swiss" ? "A Swiss event" : "A round robin"} of ${event.players.length} players, with ${plural(event.boxes, "box", "boxes")} in a match.`,
  ...describeRound(event),
];

export function describeChange(before: Tournament, event: Tournament): string[] {
  const change = lastChange(event);
  const tableOf = (name: string, round = event.rounds.length): number =>
    event.rounds[round - 1].tables.findIndex(({ players }) => players.includes(name)) + 1;
  const scored = (round: number, table: number): string => {
    const [old, match] = [before, event].map(({ rounds }) => rounds[round - 1].tables[table - 1]);
    return describeMatch(match, table) + (old.boxes ? ` (it was ${old.boxes.join("-")})` : "");
  };
  switch (change.type) {
    case "round":
      return describeRound(event);
    case "result":
      return change.results.map(({ table }) => scored(change.round, table));
    case "absent":
      return [scored(change.round, tableOf(change.name, change.round))];
    case "join": {
      const table = tableOf(change.name);
      if (!awaited(event).includes(table)) return [`${change.name} plays from the next round.`];
      return [`${change.name} plays now.`, describeMatch(currentRound(event).tables[table - 1], table)];
    }
    case "leave": {
      const isSeated = awaited(event).includes(tableOf(change.name));
      const rest = isSeated
        ? ` Table ${tableOf(change.name)} still needs its result, or mark them absent.`
        : "";
      return [`${change.name} is out from the next round, and keeps their points.${rest}`];
    }
    case "finish":
      return [...describeStandings(event), `First place: ${winnersOf(event).join(" and ")}`];
  }
}

export function describeUndo(before: Tournament): string {
  const change = lastChange(before);
  if (change.type === "round") return `Took back the pairing of round ${before.rounds.length}.`;
  if (change.type === "finish") return "Took back the finish.";
  if (change.type !== "result") return `Took back: ${change.type} ${change.name}.`;
  return `Took back: result ${change.results.map(({ table, boxes }) => `${table}=${boxes.join("-")}`).join(" ")}, in round ${change.round}.`;
}

/** The name comes last, so that one written from right to left cannot disturb the columns. */
export function describeStandings(event: Tournament): string[] {
  const keys = ["rank", ...columnsOf(event)] as const;
  return [
    [...keys, "name"].map((key) => key[0].toUpperCase() + key.slice(1)).join("  "),
    ...standingsOf(event).map((row) =>
      [
        ...keys.map((key) => String(row[key]).padStart(key.length)),
        row.name + (event.left.has(row.name) ? " (left)" : ""),
      ].join("  "),
    ),
  ];
}

export function nextStep(event: Tournament, folder: string): string {
  if (event.finished) return "The event is finished.";
  const command = (words: string): string =>
    `dotbox event ${words}${folder === "event" ? "" : ` --event ${quote(folder)}`}`;
  const tables = awaited(event);
  if (tables.length > 0)
    return `Next: ${command(`result ${tables[0]}=BOXES`)} (${plural(tables.length, "table")} to come)`;
  return `Next: ${command(hasNextRound(event) ? "next" : "finish")}`;
}

/** Of the change just made. */
export function warningsOf(before: Tournament | undefined, event: Tournament): string[] {
  if (!before || event.log.changes.length <= before.log.changes.length) return [];
  const [{ type }, played] = [lastChange(event), event.rounds.length];
  if (type === "finish" && played < event.log.rounds)
    return [
      `the event ends after ${played} of its ${event.log.rounds} rounds. dotbox event undo opens it again.`,
    ];
  const tables = type === "round" ? rematches(event) : [];
  return tables.map((table) => `the players at table ${table} have met before: no pairing avoids a rematch.`);
}

/** What --json adds. */
export const detailsOf = (event: Tournament): object => ({
  round: event.rounds.length,
  rounds: event.log.rounds,
  finished: event.finished,
  bye: currentRound(event).bye,
  tables: currentRound(event).tables.map(({ players, boxes, absent }, index) => {
    return { table: index + 1, players, boxes, ...(absent.length > 0 && { absent }) };
  }),
  standings: standingsOf(event),
  left: [...event.left],
});
