// What has been typed at a table, and the change that it stands for.
import * as z from "zod/mini";
import type { Problem } from "../../../problem/problem.ts";
import { Refusal, refusal } from "../../../problem/refusal.ts";
import { clear, enter, type GivenResult } from "../../../records/event/changes.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import type { Tournament } from "../../../records/event/tournament.ts";
import { type Table, tablesOf } from "../../../records/event/views.ts";
import type { Notes } from "../state/records.ts";

/** The text in each seat's box, or null if it has not been touched. */
export const typedSchema = z.tuple([z.nullable(z.string()), z.nullable(z.string())]);
export type Typed = z.infer<typeof typedSchema>;

/** The rest of a result, beside its two scores: that the clock stopped it, or who won its decider. */
export type Ending = Pick<GivenResult, "unfinished" | "winner">;

const PREFIX = "score/";

/** The note that holds a table's typing. It goes by places in the draw, so it outlasts a new name but not a swap. */
export function scoreNotes({ players }: Tournament, round: number): (table: Table) => string {
  const places = new Map([...players.keys()].map((name, place) => [name, place]));
  return ({ players }) => `${PREFIX}${round}/${players.map((name) => places.get(name)).join("-")}`;
}

const numberIn = (text: string): number => (/^\d+$/.test(text) ? Number(text) : Number.NaN);

/** A forfeit's boxes were never typed, so they do not show. */
const storedBoxes = ({ boxes, absent }: Table): Table["boxes"] => (absent.length > 0 ? null : boxes);

/** Both players' boxes, or nothing if all that was touched is empty. One number gives the other player the rest. */
function boxesTyped(table: Table, typed: Typed, all: number): [number, number] | undefined {
  const texts = typed.map((text) => text?.normalize("NFKC").trim() ?? "");
  if (texts.every((text) => text === "")) return undefined;
  const boxesAt = (seat: number): number => {
    if (texts[seat] !== "") return numberIn(texts[seat]);
    return table.unfinished && typed[seat] === null
      ? (table.boxes?.[seat] ?? 0)
      : all - numberIn(texts[1 - seat]);
  };
  return [boxesAt(0), boxesAt(1)];
}

/** What a table's two boxes show. */
export function shownIn(table: Table, typed: Typed | undefined, all: number): string[] {
  const boxes = typed ? boxesTyped(table, typed, all) : storedBoxes(table);
  return [0, 1].map((seat) => typed?.[seat] ?? (boxes && boxes[seat] >= 0 ? String(boxes[seat]) : ""));
}

/** Enters what was typed at a table, or clears it if that is nothing. If it says nothing new, the event stays as it is. */
export function withTyped(
  event: EventRecord,
  round: number,
  shown: Table,
  typed: Typed,
  ending: Ending = {},
): EventRecord {
  const table = tablesOf(event.state, round)[shown.table - 1];
  if (table?.players.join() !== shown.players.join()) throw refusal("studio.problems.changed", {});
  const boxes = boxesTyped(table, typed, event.state.boxes);
  // A level score that is typed again asks again who won the decider, so that the answer can be corrected.
  const hadDecider = table.winner !== null && boxes !== undefined && boxes[0] === boxes[1];
  if (boxes?.join() === storedBoxes(table)?.join() && !hadDecider) return event;
  if (!boxes) return clear(event, table.table, round);
  const unfinished = ending.unfinished ?? table.unfinished;
  return enter(event, [{ table: table.table, boxes, unfinished, winner: ending.winner }], round);
}

/** Why what was typed cannot be entered as it stands. */
export function faultIn(
  event: EventRecord,
  round: number,
  table: Table,
  typed: Typed,
  ending?: Ending,
): Problem | undefined {
  try {
    withTyped(event, round, table, typed, ending);
  } catch (error) {
    if (error instanceof Refusal) return error.problems[0];
    throw error;
  }
}

/** The simplest ways in which it could be entered: as it is, as unfinished, or with either player's decider. */
export function endingsFor(event: EventRecord, round: number, table: Table, typed: Typed): Ending[] {
  const deciders = table.players.map((winner) => ({ winner, unfinished: true }));
  const sound = (endings: Ending[]): Ending[] =>
    endings.filter((each) => !faultIn(event, round, table, typed, each));
  return [[{}], [{ unfinished: true }], deciders].map(sound).find(({ length }) => length > 0) ?? [];
}

/** The first table, in any round, whose typing is not in the event. Nothing may be paired on the score that it has. */
export function firstUnentered(
  { state }: EventRecord,
  notes: Notes,
): { round: number; table: number } | undefined {
  for (let round = 1; round <= state.rounds.length; round++) {
    if (notes.keys(`${PREFIX}${round}/`).length === 0) continue;
    const noteOf = scoreNotes(state, round);
    const found = tablesOf(state, round).find((table) => {
      const typed = notes.get(noteOf(table), typedSchema);
      return typed && boxesTyped(table, typed, state.boxes)?.join() !== storedBoxes(table)?.join();
    });
    if (found) return { round, table: found.table };
  }
}
