// Who the sheets are for, and at what level.

import { DotboxError } from "../../problem/error.ts";
import { quote } from "../../problem/problem.ts";
import { LEVELS, type Level } from "../../puzzles/puzzle.ts";
import type { Person } from "../../roster/read.ts";
import type { PrintContext } from "../components/context.ts";
import { peopleOf } from "../people.ts";
import { cellsMeant, furtherColumns } from "./marks.ts";
import { type Needs, needsReader } from "./needs.ts";
import type { WorksheetOptions } from "./options.ts";
import { type Move, moveOf } from "./scores.ts";

/** Whoever a sheet is for. */
export interface Pupil extends Needs {
  /** Their sheet's number, from 1. It plays no part in their puzzles. */
  readonly number: number;
  readonly name?: string;
  readonly level: Level;
  /** Their place, from 1, among people of exactly this name, or among the unnamed. */
  readonly place: number;
  /** How their score changed their level, if it did. */
  readonly move?: Move;
}

type Listed = Omit<Pupil, "number" | "place" | "level"> & { readonly level?: number | null };

export async function pupilsOf(context: PrintContext, options: WorksheetOptions): Promise<Pupil[]> {
  const { level, count = 1, spares } = options;
  const people = await peopleOf(context, options, { levels: true, further: furtherColumns(options) });
  if (options.adapt) checkScores(context, people);
  else if (people?.some(({ cells }) => cells?.score && cells.outOf))
    context.notify("The roster has scores. Add --adapt to move levels by them.", {
      option: "adapt",
      key: "marking.problems.scores-unused",
    });

  const named = people ? await listedOf(context, people, options) : [];
  const unnamed = Array.from({ length: (people ? 0 : count) + spares }, (): Listed => ({}));
  const places = new Map<string | undefined, number>();
  const pupils = [...named, ...unnamed].map((listed, index): Pupil => {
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
  const needsOf = await needsReader(context, options.templates);
  return people.map((person) => ({
    name: person.name,
    level: person.level,
    move: options.adapt ? moveOf(person, options) : undefined,
    // A program means every key that it gives.
    ...needsOf(
      Array.isArray(options.roster) ? person : { ...person, cells: cellsMeant(person.cells, options) },
    ),
  }));
}

function checkScores({ warn }: PrintContext, people: readonly Person[] = []): void {
  const problem = { option: "adapt", key: "marking.problems.no-scores" } as const;
  if (people[0]?.cells?.score === undefined) {
    throw new DotboxError(
      "--adapt needs a roster with one column headed Score.",
      "give --roster the file that --marks wrote, with the scores filled in.",
      problem,
    );
  }
  if (!people.some(({ cells }) => cells?.score))
    warn("the roster's Score column is empty. Fill it in, and save the file.", problem);
}

function tellMoves({ notify }: PrintContext, pupils: readonly Pupil[]): void {
  const moves = movesOf(pupils);
  if (moves.length === 0) notify("Nobody changes level.", { option: "adapt", key: "marking.moves.nobody" });
  for (const { name, number, score, outOf, from, to } of moves) {
    const way = to > from ? "up" : "down";
    notify(
      `${quote(name)} (sheet ${number}) scored ${score} out of ${outOf}, and moves ${way} from level ${from} to ${to}.`,
      { option: "adapt", key: `marking.moves.${way}`, values: { name, from, to } },
    );
  }
}

export const movesOf = (pupils: readonly Pupil[]): ({ name: string; number: number } & Move)[] =>
  pupils.flatMap(({ name = "", number, move }) => (move ? { name, number, ...move } : []));

/** The pupils of each level that has any, from the lowest. */
export const byLevel = (pupils: readonly Pupil[]): Pupil[][] =>
  LEVELS.map((level) => pupils.filter((pupil) => pupil.level === level)).filter((some) => some.length > 0);
