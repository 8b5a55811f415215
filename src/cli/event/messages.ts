// What the event commands say has happened.
import { isKnockoutRound } from "../../records/event/bracket.ts";
import type { Change } from "../../records/event/format.ts";
import { hasNextRound, plannedRounds } from "../../records/event/schedule.ts";
import {
  type Standing,
  scoreKeysOf,
  standingsOf,
  teamStandingsOf,
  winnersOf,
} from "../../records/event/standings.ts";
import {
  currentRound,
  openTableOf,
  roundOf,
  sectionOf,
  type Tournament,
  tableOf,
  teamsOf,
} from "../../records/event/tournament.ts";
import { type Table, tablesOf } from "../../records/event/views.ts";
import { plural } from "../terminal.ts";

const SYSTEM_NAMES = { swiss: "A Swiss event", "round-robin": "A round robin", knockout: "A knock-out" };

function describeTable({ table, players, boxes, absent, winner, unfinished }: Table): string {
  const sides = players.map(
    (name, seat) => `${name}${absent.includes(name) ? " absent" : boxes ? ` ${boxes[seat]}` : ""}`,
  );
  const notes = [unfinished && "unfinished", winner && boxes?.[0] === boxes?.[1] && `${winner} goes through`];
  return [`Table ${table}: ${sides.join(boxes ? ", " : " against ")}`, ...notes.filter(Boolean)].join("; ");
}

/** Each section's lines under its name, if there are sections. */
const bySection = (tournament: Tournament, linesOf: (section: string | null) => string[]): string[] =>
  tournament.sections.flatMap((section) => {
    const lines = linesOf(section);
    return section === null || lines.length === 0 ? lines : [section, ...lines];
  });

function describeRound(tournament: Tournament): string[] {
  const [round, tables, { byes }] = [
    tournament.rounds.length,
    tablesOf(tournament),
    currentRound(tournament),
  ];
  const linesOf = (section: string | null): string[] => [
    ...tables.filter((table) => table.section === section).map((table) => `  ${describeTable(table)}`),
    ...byes.filter((name) => sectionOf(tournament, name) === section).map((name) => `  Sits out: ${name}`),
  ];
  const kind = isKnockoutRound(tournament, round) ? ", knock-out" : "";
  return [`Round ${round} of ${plannedRounds(tournament)}${kind}`, ...bySection(tournament, linesOf)];
}

export function describeStart(tournament: Tournament): string[] {
  const { system, players, sections, boxes } = tournament;
  const teams = teamsOf(tournament).length;
  const groups = [
    sections[0] !== null && plural(sections.length, "section"),
    teams > 0 && plural(teams, "team"),
  ];
  const within = groups.some(Boolean) ? ` in ${groups.filter(Boolean).join(" and ")}` : "";
  return [
    `${SYSTEM_NAMES[system]} of ${players.size} players${within}, with ${plural(boxes, "box", "boxes")} in a match.`,
    ...describeRound(tournament),
  ];
}

export function describeChange(before: Tournament, after: Tournament, change: Change): string[] {
  switch (change.type) {
    case "round":
    case "final":
    case "play-off":
      return describeRound(after);
    case "check-in":
      return [`Away: ${change.away.join(", ") || "nobody"}.`, ...describeRound(after)];
    case "result":
      return describeTables(
        before,
        after,
        change.round,
        change.results.map(({ table }) => table),
      );
    case "clear":
      return describeTables(before, after, change.round, [change.table]);
    case "absent":
    case "present": {
      const table = tableOf(roundOf(after, change.round), change.name);
      if (table > 0) return describeTables(before, after, change.round, [table]);
      return [
        `${change.name} is ${change.type === "absent" ? "absent, and gets no points" : "no longer absent"}.`,
      ];
    }
    case "swap":
      return describeSeats(after, change.names);
    case "seat":
      return describeSeats(after, change.tables.flat());
    case "join":
      return [...describeJoin(after, change.name), ...describeRounds(before, after)];
    case "leave":
      return [describeLeave(after, change.name), ...describeRounds(before, after)];
    case "rename":
      return [`${change.name} is now ${change.to}.`];
    case "rounds":
      return [`The event has ${plural(plannedRounds(after), "round")}.`];
    case "finish":
      return [...describeStandings(after), ...describeWinners(after)];
  }
}

function describeTables(before: Tournament, after: Tournament, round: number, numbers: number[]): string[] {
  const [old, now] = [tablesOf(before, round), tablesOf(after, round)];
  return numbers.map((number) => {
    const { boxes, absent } = old[number - 1];
    const was = absent.length > 0 ? "a forfeit" : boxes?.join("-");
    return describeTable(now[number - 1]) + (was ? ` (it was ${was})` : "");
  });
}

function describeSeats(tournament: Tournament, names: readonly string[]): string[] {
  const tables = tablesOf(tournament).filter(({ players }) => players.some((name) => names.includes(name)));
  const byes = currentRound(tournament).byes.filter((name) => names.includes(name));
  return [...tables.map(describeTable), ...byes.map((name) => `Sits out: ${name}`)];
}

function describeJoin(tournament: Tournament, name: string): string[] {
  if (openTableOf(tournament, name) > 0) return [`${name} plays now.`, ...describeSeats(tournament, [name])];
  return [
    hasNextRound(tournament) && !tournament.knockout
      ? `${name} plays from the next round.`
      : `${name} is back.`,
  ];
}

function describeLeave(tournament: Tournament, name: string): string {
  const table = openTableOf(tournament, name);
  const rest = table > 0 ? ` Table ${table} still needs its result, or mark them absent.` : "";
  return `${name} is out from the next round, and keeps their points.${rest}`;
}

/** A round robin's rounds follow its players. */
const describeRounds = (before: Tournament, after: Tournament): string[] =>
  plannedRounds(before) === plannedRounds(after)
    ? []
    : [`The event now has ${plural(plannedRounds(after), "round")}.`];

function describeWinners(tournament: Tournament): string[] {
  return winnersOf(tournament, "teams").map(
    ({ group, names }) => `First place${group === null ? "" : `, ${group}`}: ${names.join(" and ")}`,
  );
}

/** `round` is the one that was being played. */
export function describeUndo(change: Change, round: number): string {
  switch (change.type) {
    case "round":
      return `Took back the pairing of round ${round}.`;
    case "result": {
      const results = change.results.map(({ table, boxes }) => `${table}=${boxes.join("-")}`);
      return `Took back: result ${results.join(" ")}, in round ${change.round}.`;
    }
    case "clear":
      return `Took back: clear ${change.table}, in round ${change.round}.`;
    case "swap":
      return `Took back: swap ${change.names.join(" and ")}.`;
    case "seat":
      return `Took back: seat ${change.tables.map((pair) => pair.join(" and ")).join("; ")}.`;
    case "rename":
      return `Took back: rename ${change.name} to ${change.to}.`;
    case "rounds":
      return `Took back: rounds ${change.rounds}.`;
    default:
      return "name" in change ? `Took back: ${change.type} ${change.name}.` : `Took back the ${change.type}.`;
  }
}

export function describeStandings(tournament: Tournament): string[] {
  const standings = standingsOf(tournament);
  const nameOf = ({ name, team, left }: Standing): string =>
    `${name}${team ? `, ${team}` : ""}${left ? " (left)" : ""}`;
  const linesOf = (section: string | null): string[] => {
    const rows = standings
      .filter((row) => row.section === section)
      .map((row) => ({ ...row, name: nameOf(row) }));
    return columns(["rank", ...scoreKeysOf(tournament)], rows);
  };
  const teams = columns(["rank", "points"], teamStandingsOf(tournament));
  return [...bySection(tournament, linesOf), ...(teams.length > 0 ? ["Teams", ...teams] : [])];
}

/** The name comes last, so that one written from right to left cannot disturb the numbers. */
function columns<Key extends string>(
  keys: Key[],
  rows: readonly (Record<Key, number> & { name: string })[],
): string[] {
  const headings = [...keys, "name"].map((key) => key[0].toUpperCase() + key.slice(1));
  const lines = rows.map((row) => [...keys.map((key) => String(row[key]).padStart(key.length)), row.name]);
  return rows.length > 0 ? [headings, ...lines].map((cells) => cells.join("  ")) : [];
}
