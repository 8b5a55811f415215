// A class as it stands: its pupils, and for each week their sheets and marks.
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level, PuzzleRecord } from "../../puzzles/puzzle.ts";
import { listed, nameAmong, namesNear } from "../names.ts";
import type { Entrant, Mark, Settings, Start } from "./format.ts";

export interface Pupil extends Readonly<Entrant> {
  /** Their place in `pupils`, which a new name does not change. */
  readonly id: number;
  readonly hasLeft: boolean;
  /** The teacher has set their level since the last deal, so no score moves it. */
  readonly isOverruled: boolean;
  readonly formerNames: readonly string[];
}

export interface Sheet {
  /** As it is printed, from 1. */
  readonly number: number;
  /** Its pupil's `id`. A spare sheet has none. */
  readonly pupil?: number;
  readonly level: Level;
  readonly puzzles: readonly PuzzleRecord[];
  readonly mark?: Mark;
}

export interface Week {
  /** From 1. */
  readonly number: number;
  readonly sheets: readonly Sheet[];
  /** Where each pupil's sheet is among them, by the pupil's `id`. */
  readonly places: Readonly<Record<number, number>>;
}

export interface Book {
  readonly seed: string;
  readonly settings: Settings;
  readonly print: Start["print"];
  /** In the order in which they came, with those who have left. */
  readonly pupils: readonly Pupil[];
  readonly weeks: readonly Week[];
}

export const present = ({ pupils }: Book): Pupil[] => pupils.filter(({ hasLeft }) => !hasLeft);

export const sheetOf = (week: Week, { id }: Pupil): Sheet | undefined => week.sheets[week.places[id]];

/** This week, unless another is asked for. */
export function weekOf({ weeks }: Book, number = weeks.length): Week {
  const week = weeks[number - 1];
  if (week) return week;
  throw refusal("class.problems.no-week", { week: number, count: weeks.length }, { option: "week" });
}

/** How many were right; or nothing, for a pupil who was absent or is not marked yet. */
export function rightOn(sheet: Sheet | undefined): number | undefined {
  if (typeof sheet?.mark === "object") return sheet.puzzles.length - sheet.mark.wrong.length;
  return typeof sheet?.mark === "number" ? sheet.mark : undefined;
}

/** Those still in the class whose sheet has neither a score nor an absence. */
export const unmarked = (book: Book, week: Week): Pupil[] =>
  present(book).filter((pupil) => sheetOf(week, pupil) && sheetOf(week, pupil)?.mark === undefined);

/** Those who joined after this week was dealt, and have not been given a sheet for it. */
export const withoutSheets = (book: Book): Pupil[] =>
  present(book).filter((pupil) => !sheetOf(weekOf(book), pupil));

/**
 * The pupil that a typed name means, if one does. Capitals and accents matter only where they tell two apart.
 * A former name counts too, since it is on earlier sheets and marks files.
 */
export function pupilNamed({ pupils }: Book, typed: string): Pupil | undefined {
  const name = nameAmong(
    typed,
    pupils.map(({ name }) => name),
  );
  const found = pupils.filter((pupil) => (name ? pupil.name === name : nameAmong(typed, pupil.formerNames)));
  return found.length === 1 ? found[0] : undefined;
}

/** As `pupilNamed`, but it refuses, and offers those who may have been meant. */
export function findPupil(book: Book, typed: string): Pupil {
  const found = pupilNamed(book, typed);
  if (found) return found;
  const { near, offered } = namesNear(
    typed,
    book.pupils.map(({ name }) => name),
  );
  const values = { name: quote(typed), names: listed(offered) };
  throw refusal(near.length > 1 ? "class.problems.unclear-pupil" : "class.problems.no-pupil", values);
}

export function sheetFor(week: Week, pupil: Pupil): Sheet {
  const sheet = sheetOf(week, pupil);
  if (sheet) return sheet;
  throw refusal("class.problems.no-sheet", { name: quote(pupil.name), week: week.number });
}

/** A sheet by its pupil's name, or by its number. */
export function findSheet(book: Book, week: Week, typed: string): Sheet {
  if (!/^\d+$/.test(typed) || pupilNamed(book, typed)) return sheetFor(week, findPupil(book, typed));
  const sheet = week.sheets[Number(typed) - 1];
  if (sheet) return sheet;
  throw refusal("class.problems.no-sheet-number", { number: typed, last: week.sheets.length });
}
