// How each change alters a class, and what it refuses. A stored change is held to the same rules as a new one.

import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Level } from "../../puzzles/puzzle.ts";
import type { RecordKind, Replayed } from "../log.ts";
import { holderOf, secondName } from "../names.ts";
import { formatRecord, parseRecord } from "../text.ts";
import { type Book, findPupil, type Pupil, type Sheet, sheetFor, type Week, weekOf } from "./book.ts";
import {
  type Change,
  type ChangeOf,
  CLASS_VERSION,
  changeSchema,
  type Dealt,
  type Entrant,
  MAX_DEALT,
  MAX_PUPILS,
  MAX_WEEKS,
  type Mark,
  type Start,
  startSchema,
} from "./format.ts";

/** A class with its log. */
export type ClassRecord = Replayed<Start, Change, Book>;

export const formatClass = (record: ClassRecord): string => formatRecord(CLASS, record);

/** A damaged or newer file is refused under the name `file`. */
export const parseClass = (text: string, file: string): ClassRecord => parseRecord(CLASS, text, file);

/** For a class that has just been started: how its paper is printed. */
export const withPrint = (record: ClassRecord, print: Start["print"]): ClassRecord => ({
  ...record,
  start: { ...record.start, print },
  state: { ...record.state, print },
});

export const CLASS: RecordKind<Start, Change, Book> = {
  version: CLASS_VERSION,
  start: startSchema,
  change: changeSchema,
  openingChanges: 1,
  begin: ({ seed, settings, print, pupils }) =>
    pupils.reduce(admit, { seed, settings, print, pupils: [], weeks: [] }),
  apply(book, change) {
    // No other change can come before the first week, and `weekOf` refuses one that does.
    if (change.type !== "week") weekOf(book);
    switch (change.type) {
      case "week":
        checkRoomForWeek(book);
        return handOut(book, { number: book.weeks.length + 1, sheets: [], places: {} }, change.sheets);
      case "late":
        return handOut(book, weekOf(book), change.sheets);
      case "score":
        return score(book, change);
      case "join":
        return join(book, change);
      case "leave":
        return update(book, inClass(book, change.name), { hasLeft: true });
      case "rename":
        return rename(book, change);
      case "set":
        return set(book, change);
      case "settings":
        return { ...book, settings: change.settings, print: change.print };
    }
  },
};

/** Stored names are exact, and nearly always found at once. */
const named = (book: Book, name: string): Pupil =>
  book.pupils.find((pupil) => pupil.name === name) ?? findPupil(book, name);

function inClass(book: Book, name: string): Pupil {
  const pupil = named(book, name);
  if (pupil.hasLeft) throw refusal("class.problems.has-left", { name: quote(pupil.name) });
  return pupil;
}

const update = (book: Book, pupil: Pupil, changed: Partial<Pupil>): Book => ({
  ...book,
  pupils: book.pupils.with(pupil.id, { ...pupil, ...changed }),
});

function admit(book: Book, entrant: Entrant): Book {
  if (book.pupils.length >= MAX_PUPILS)
    throw refusal("class.problems.too-many", { most: MAX_PUPILS }, { option: "roster" });
  if (entrant.name === "") throw refusal("class.problems.no-name", {});
  if (book.pupils.some(({ name }) => name === entrant.name)) checkNewName(book.pupils, entrant.name);
  checkLevel(book, entrant.level);
  const pupil = { ...entrant, id: book.pupils.length, hasLeft: false, isOverruled: false, formerNames: [] };
  return { ...book, pupils: [...book.pupils, pupil] };
}

/** Somebody who has left comes back to their own record. */
function join(book: Book, { type: _, ...entrant }: ChangeOf<"join">): Book {
  const former = book.pupils.find(({ name, hasLeft }) => hasLeft && name === entrant.name);
  if (!former) {
    checkNewName(book.pupils, entrant.name);
    return admit(book, entrant);
  }
  checkLevel(book, entrant.level);
  return update(book, former, {
    ...entrant,
    hasLeft: false,
    isOverruled: former.isOverruled || entrant.level !== former.level,
  });
}

function rename(book: Book, { name, to }: ChangeOf<"rename">): Book {
  const pupil = named(book, name);
  checkNewName(book.pupils.toSpliced(pupil.id, 1), to);
  return update(book, pupil, { name: to, formerNames: [...pupil.formerNames, pupil.name] });
}

function set(book: Book, { name, level, lang, largePrint }: ChangeOf<"set">): Book {
  if (level) checkLevel(book, level);
  return update(book, inClass(book, name), {
    ...(level && { level, isOverruled: true }),
    ...(lang !== undefined && { lang: lang ?? undefined }),
    ...(largePrint !== undefined && { largePrint }),
  });
}

function checkNewName(others: readonly Pupil[], name: string): void {
  if (name === "") throw refusal("class.problems.no-name", {});
  const names = others.map((pupil) => pupil.name);
  const holder = holderOf(name, names);
  if (holder)
    throw refusal("class.problems.name-taken", {
      name: quote(holder),
      other: quote(secondName(holder, names)),
    });
}

function checkLevel({ settings: { maxLevel } }: Book, level: Level): void {
  if (level > maxLevel)
    throw refusal("class.problems.above-top", { level, top: maxLevel }, { option: "level" });
}

/** Dealing takes time, so it asks this first. */
export function checkRoomForWeek({ weeks, pupils, settings }: Book): void {
  if (pupils.every(({ hasLeft }) => hasLeft)) throw refusal("class.problems.nobody", {});
  const dealt = weeks.reduce((sum, { sheets }) => sum + sheets.length * sheets[0].puzzles.length, 0);
  if (weeks.length >= MAX_WEEKS || dealt + (pupils.length + settings.spares) * settings.puzzles > MAX_DEALT)
    throw refusal("class.problems.full", { weeks: MAX_WEEKS, puzzles: MAX_DEALT });
}

/** Adds sheets to a week. Each pupil is then at the level of their sheet. */
function handOut(book: Book, week: Week, dealt: readonly Dealt[]): Book {
  const [pupils, sheets, places] = [[...book.pupils], [...week.sheets], { ...week.places }];
  for (const { name, level, puzzles } of dealt) {
    const pupil = name === undefined ? undefined : inClass(book, name);
    if ((pupil && pupil.id in places) || puzzles.length !== (sheets[0]?.puzzles ?? puzzles).length)
      throw refusal("class.problems.odd-sheet", { number: sheets.length + 1, week: week.number });
    if (pupil) {
      places[pupil.id] = sheets.length;
      pupils[pupil.id] = { ...pupil, level, isOverruled: false };
    }
    sheets.push({ number: sheets.length + 1, pupil: pupil?.id, level, puzzles });
  }
  return { ...book, pupils, weeks: book.weeks.toSpliced(week.number - 1, 1, { ...week, sheets, places }) };
}

function score(book: Book, { week: number, marks }: ChangeOf<"score">): Book {
  const week = weekOf(book, number);
  const sheets = [...week.sheets];
  for (const { name, mark } of marks) {
    const sheet = sheetFor(week, named(book, name));
    if (mark !== null && !isPossible(mark, sheet))
      throw refusal("class.problems.impossible", { name: quote(name), count: sheet.puzzles.length });
    sheets[sheet.number - 1] = { ...sheet, mark: mark ?? undefined };
  }
  return { ...book, weeks: book.weeks.with(number - 1, { ...week, sheets }) };
}

function isPossible(mark: Mark, { puzzles: { length } }: Sheet): boolean {
  if (typeof mark !== "object") return mark === "absent" || (mark >= 0 && mark <= length);
  return (
    new Set(mark.wrong).size === mark.wrong.length &&
    mark.wrong.every((number) => number >= 1 && number <= length)
  );
}
