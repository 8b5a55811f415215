import type { EventRecord } from "../../../records/event/event.ts";
import { plannedRounds } from "../../../records/event/schedule.ts";
import { standingsTitle } from "../../../records/event/views.ts";
import type { Wording } from "../../../wording/wording.ts";

export const describeEvent = (
  words: Wording,
  { start, state }: EventRecord,
): { title: string; stage: string } => ({
  title: String(start.print.title || words.plain("desk.untitled", { count: state.players.size })),
  stage: state.finished
    ? words.plain(...standingsTitle(state))
    : words.plain("desk.round", { round: state.rounds.length, rounds: plannedRounds(state) }),
});
