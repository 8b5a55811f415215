// An event and its changes, in a few words.

import { isKnockoutRound } from "../../../records/event/bracket.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import type { Change } from "../../../records/event/format.ts";
import { plannedRounds } from "../../../records/event/schedule.ts";
import type { Tournament } from "../../../records/event/tournament.ts";
import { roundTitle, standingsTitle, tablesOf } from "../../../records/event/views.ts";
import type { Wording } from "../../../wording/wording.ts";
import { isolated } from "../view/isolated.ts";

export const describeEvent = (
  words: Wording,
  { start, state }: EventRecord,
): { title: string; stage: string } => ({
  title: String(start.print.title || words.plain("desk.untitled", { count: state.players.size })),
  stage: state.finished ? words.plain(...standingsTitle(state)) : describeRound(words, state),
});

/** "Round 4 of 6", and "Semi-finals" too if every section that plays is at that stage. */
export function describeRound(
  words: Wording,
  tournament: Tournament,
  round = tournament.rounds.length,
): string {
  const number = words.plain("desk.round", { round, rounds: plannedRounds(tournament) });
  if (!isKnockoutRound(tournament, round)) return number;
  const sections = new Set(tablesOf(tournament, round).map(({ section }) => section));
  const stages = new Set(
    [...sections].map((section) => words.plain(...roundTitle(tournament, round, section))),
  );
  return stages.size === 1 ? [number, ...stages].join(" · ") : number;
}

/** What Undo would do. */
export function describeUndo(words: Wording, { rounds }: Tournament, change: Change): string {
  const tables =
    "results" in change ? change.results.map(({ table }) => table) : "table" in change ? [change.table] : [];
  const names = "names" in change ? change.names : "name" in change ? [change.name] : [];
  const round = "round" in change ? change.round : rounds.length;
  const values = { round, table: tables.join(", "), name: names.map(isolated).join(", ") };
  const text = words.plain(`desk.undo.${change.type}`, values);
  return round < rounds.length ? `${text} (${words.plain("tournament.round-number", { round })})` : text;
}
