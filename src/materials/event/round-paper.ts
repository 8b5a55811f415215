// A round's paper: each section's list for the wall, and then a sheet for each table.
import { parseGrid } from "../../game/notation.ts";
import { isKnockoutRound } from "../../records/event/bracket.ts";
import type { EventRecord } from "../../records/event/event.ts";
import { roundOf, sectionOf, type Tournament } from "../../records/event/tournament.ts";
import { roundTitle, tablesOf } from "../../records/event/views.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import type { PrintContext } from "../components/context.ts";
import { document } from "../components/page.ts";
import { withGaps } from "../components/unprintable.ts";
import { type Draw, entrantsByName, forLists } from "../tournament/draw.ts";
import { matchSheets } from "../tournament/match-sheets.ts";
import { pairings } from "../tournament/pairings.ts";

export function roundPaper(context: PrintContext, { start, state }: EventRecord, round: number): Document {
  const draws = drawsOf(context, state, round);
  return document(context, context.words.plain("tournament.round-number", { round }), function* () {
    for (const draw of draws) yield* pairings(forLists(context, draw.entrants.length), draw).pages();
    for (const draw of draws.filter(({ tableCount }) => tableCount > 0))
      yield* matchSheets(context, draw, parseGrid(start.dots), start.games).pages();
  });
}

/** One for each section that plays. */
function drawsOf(context: PrintContext, tournament: Tournament, round: number): Draw[] {
  const entrant = entrantsByName(context, [...tournament.players.keys()]);
  const [all, isKnockout] = [tablesOf(tournament, round), isKnockoutRound(tournament, round)];
  const draws = tournament.sections.map((section): Draw => {
    const own = all.filter((table) => table.section === section);
    const tables = own.map(({ table, players }) => ({ table, players: players.map(entrant) }));
    const byes = roundOf(tournament, round).byes.filter((name) => sectionOf(tournament, name) === section);
    const stage = isKnockout && context.words.plain(...roundTitle(tournament, round, section));
    return {
      entrants: [...tables.flatMap(({ players }) => players), ...byes.map(entrant)],
      rounds: [round],
      tableCount: tables.length,
      lastTable: all.length,
      captions: [section && withGaps(context, section), stage].filter((caption) => caption) as string[],
      isKnockout,
      tablesIn: () => tables,
    };
  });
  return draws.filter(({ entrants }) => entrants.length > 0);
}
