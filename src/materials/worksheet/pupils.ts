// Who the sheets are for, and at what level.

import { problem, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import type { Person } from "../../roster/roster.ts";
import type { PrintContext } from "../components/context.ts";
import { peopleOf } from "../people.ts";
import { furtherColumns } from "./marks.ts";
import { needsReader } from "./needs.ts";
import type { WorksheetOptions } from "./options.ts";
import { type Move, moveOf } from "./scores.ts";
import type { Pupil } from "./sheet-set.ts";

/** A pupil as a run lists them. Their name, level and place decide their puzzles, and their number does not. */
export interface ListedPupil extends Pupil {
  /** Their place, from 1, among people of exactly this name, or among the unnamed. */
  readonly place: number;
  /** How their score changed their level, if it did. */
  readonly move?: Move;
}

const ADAPT = { option: "adapt" };

type Listed = Omit<ListedPupil, "number" | "place" | "level"> & { readonly level?: number | null };

export async function pupilsOf(context: PrintContext, options: WorksheetOptions): Promise<ListedPupil[]> {
  const { level, count = 1, spares } = options;
  const people = await peopleOf(context, options, { levels: true, further: furtherColumns(options) });
  if (options.adapt) checkScores(context, people);
  else if (people?.some(({ cells }) => cells?.score && cells.outOf))
    context.notify(problem("marking.problems.scores-unused", {}, ADAPT));

  const named = people ? await listedOf(context, people, options) : [];
  const unnamed = Array.from({ length: (people ? 0 : count) + spares }, (): Listed => ({}));
  const places = new Map<string | undefined, number>();
  const pupils = [...named, ...unnamed].map((listed, index): ListedPupil => {
    const place = (places.get(listed.name) ?? 0) + 1;
    places.set(listed.name, place);
    const own = listed.move?.to ?? listed.level ?? level;
    return { number: index + 1, place, ...listed, level: own as Level };
  });
  if (options.adapt) tellMoves(context, pupils);
  return pupils;
}

async function listedOf(
  context: PrintContext,
  people: readonly Person[],
  options: WorksheetOptions,
): Promise<Listed[]> {
  const needsOf = await needsReader(context, options);
  return people.map((person) => ({
    name: person.name,
    level: person.level,
    move: options.adapt ? moveOf(person, options) : undefined,
    ...needsOf(person),
  }));
}

function checkScores({ warn }: PrintContext, people: readonly Person[] = []): void {
  if (people[0]?.cells?.score === undefined) throw refusal("marking.problems.no-score-column", {}, ADAPT);
  if (!people.some(({ cells }) => cells?.score)) warn(problem("marking.problems.no-scores", {}, ADAPT));
}

function tellMoves({ notify }: PrintContext, pupils: readonly ListedPupil[]): void {
  const moves = movesOf(pupils);
  if (moves.length === 0) notify(problem("marking.problems.nobody-moves", {}, ADAPT));
  for (const move of moves) {
    const way = move.to > move.from ? "up" : "down";
    notify(problem(`marking.problems.moves-${way}`, { ...move, name: quote(move.name) }, ADAPT));
  }
}

export const movesOf = (pupils: readonly ListedPupil[]): ({ name: string; number: number } & Move)[] =>
  pupils.flatMap(({ name = "", number, move }) => (move ? { name, number, ...move } : []));
