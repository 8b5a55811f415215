// Who gets a certificate, and for what.
import { refusal } from "../../problem/refusal.ts";
import { cardsOf, played, total } from "../../records/event/scores.ts";
import { standingsOf, teamStandingsOf } from "../../records/event/standings.ts";
import type { Tournament } from "../../records/event/tournament.ts";
import { unnumbered } from "../../records/names.ts";
import type { Award } from "../certificate/pages.ts";
import type { PrintContext } from "../components/context.ts";

/** Everyone who played a match, section by section, and then their teams. Only boxes really won are counted. */
export function awardsOf({ words }: PrintContext, tournament: Tournament): Award[] {
  const cards = cardsOf(tournament);
  const players = standingsOf(tournament)
    .map((standing) => ({ ...standing, matches: played(cards.get(standing.name)?.outcomes ?? []) }))
    .filter(({ matches }) => matches.length > 0);
  if (players.length === 0) throw refusal("event.problems.nobody-played", {});
  const teams = new Set(players.map(({ team }) => team));
  return [
    ...players.map(({ name, rank, section, matches }): Award => {
      const count = total(matches, "boxes");
      const detail = count > 0 ? words.plain("event.boxes-won", { count }) : undefined;
      return { name: unnumbered(name), place: rank, section: section ?? undefined, detail };
    }),
    ...teamStandingsOf(tournament)
      .filter(({ name }) => teams.has(name))
      .map(({ name, rank, points }) => ({
        name,
        place: rank,
        detail: words.plain("event.team-points", { count: points }),
      })),
  ];
}
