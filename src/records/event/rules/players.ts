// The changes to the list of players.
import { quote } from "../../../problem/problem.ts";
import { refusal } from "../../../problem/refusal.ts";
import { listed } from "../../names.ts";
import { mapBracket } from "../bracket.ts";
import { type ChangeOf, type Entry, MAX_PLAYERS, MAX_ROUNDS } from "../format.ts";
import { usualTable } from "../idle.ts";
import { checkNewName, findPlayer } from "../names.ts";
import { currentRound, type Player, type Tournament, tableOf } from "../tournament.ts";
import { mapRound, seatTogether, withBrackets } from "./seats.ts";

export const playerFrom = ({ name, section, team }: Entry): Player => ({
  name,
  section: section ?? null,
  team: team ?? null,
  status: "in",
});

const withPlayer = (tournament: Tournament, player: Player): Tournament => ({
  ...tournament,
  players: new Map(tournament.players).set(player.name, player),
});

/** A stored change spells a name exactly. */
function playerCalled({ players }: Tournament, name: string): Player {
  const player = players.get(name);
  if (player) return player;
  const meant = findPlayer(name, [...players.keys()]);
  throw refusal("event.problems.no-player", { name: quote(name), names: quote(meant) });
}

/** The event with a new player, or one who is back, before they are given a table. */
export function admit(
  tournament: Tournament,
  { catchesUp, ...entry }: Omit<ChangeOf<"join">, "type">,
): Tournament {
  const { players } = tournament;
  const known = players.get(entry.name);
  if (known?.status === "in") checkNewName(entry.name, [...players.keys()]);
  if (!known && players.size >= MAX_PLAYERS) throw refusal("event.problems.too-many", { max: MAX_PLAYERS });
  const section = entry.section ?? known?.section ?? null;
  checkSection(tournament, section);
  // Someone who was away at the check-in has no matches yet, so they are free to move.
  if (known?.status === "left" && section !== known.section)
    throw refusal("event.problems.keeps-section", { name: quote(known.name) }, { option: "section" });
  const team = entry.team ?? known?.team ?? null;
  return withPlayer(tournament, { name: entry.name, section, team, status: "in", catchesUp });
}

function checkSection({ sections }: Tournament, section: string | null): void {
  if (sections.includes(section)) return;
  const names = sections.filter((name) => name !== null);
  if (names.length === 0) throw refusal("event.problems.no-sections", {}, { option: "section" });
  throw refusal("event.problems.needs-section", { sections: listed(names) }, { option: "section" });
}

export function join(before: Tournament, change: ChangeOf<"join">): Tournament {
  const tournament = admit(before, change);
  const { name, table = usualTable(tournament, name) } = change;
  if (table) return seatTogether(tournament, table);
  const { rounds, roundLimit, knockout } = tournament;
  if (knockout && before.players.get(name)?.status !== "left") throw refusal("event.problems.no-place", {});
  const round = currentRound(tournament);
  const isPlaced = tableOf(round, name) > 0 || round.byes.includes(name);
  if (!knockout && !isPlaced && rounds.length >= (roundLimit ?? MAX_ROUNDS))
    throw refusal("event.problems.last-round", { round: rounds.length });
  return tournament;
}

export function leave(tournament: Tournament, { name }: ChangeOf<"leave">): Tournament {
  const player = playerCalled(tournament, name);
  if (player.status !== "in") throw refusal("event.problems.gone", { name: quote(name) });
  return withPlayer(tournament, { ...player, status: "left" });
}

export function rename(tournament: Tournament, { name, to }: ChangeOf<"rename">): Tournament {
  playerCalled(tournament, name);
  if (tournament.players.has(to)) checkNewName(to, [...tournament.players.keys()]);
  const renamed = (each: string): string => (each === name ? to : each);
  const players = new Map(
    [...tournament.players].map(([each, player]) => [renamed(each), { ...player, name: renamed(each) }]),
  );
  const rounds = tournament.rounds.map((round) => mapRound(round, renamed));
  return withBrackets({ ...tournament, players, rounds }, (bracket) => mapBracket(bracket, renamed));
}
