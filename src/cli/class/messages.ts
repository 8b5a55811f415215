// What the class commands say: what happened, and what to do next.
import { join } from "node:path";
import { kebab } from "../../basics/letter-case.ts";
import { quoteForShell } from "../../basics/shell.ts";
import { marksName } from "../../materials/class/pieces.ts";
import {
  type Book,
  findPupil,
  type Pupil,
  present,
  rightOn,
  type Sheet,
  sheetOf,
  unmarked,
  weekOf,
} from "../../records/class/book.ts";
import type { Change, ChangeOf } from "../../records/class/format.ts";
import { type Move, movesOf, nextLevel } from "../../records/class/levels.ts";
import type { ClassRecord } from "../../records/class/rules.ts";
import { listed } from "../../records/names.ts";
import { plural } from "../terminal.ts";

const lastChange = ({ changes }: ClassRecord): Change => changes[changes.length - 1];

function describeMark(sheet: Sheet | undefined): string {
  if (sheet?.mark === undefined) return "no mark";
  const { mark, puzzles } = sheet;
  if (mark === "absent") return mark;
  const wrong =
    typeof mark === "object" && mark.wrong.length > 0 ? `, with ${mark.wrong.join(", ")} wrong` : "";
  return `${rightOn(sheet)} out of ${puzzles.length}${wrong}`;
}

const describeMove = ({ name, from, to }: Move): string =>
  `  ${name}: ${to > from ? "up" : "down"} from level ${from} to ${to}`;

/** `before` is the class as it was marked, just before the deal. */
export function describeDeal(book: Book, before?: Book): string[] {
  const week = weekOf(book);
  const dealt = `Week ${week.number} is dealt, for ${plural(present(book).length, "pupil")}.`;
  if (!before) return [dealt];
  const moves = movesOf(before);
  const missing = unmarked(before, weekOf(before)).map(({ name }) => name);
  return [
    dealt,
    ...(moves.length > 0 ? moves.map(describeMove) : ["The scores move nobody."]),
    ...(missing.length > 0 ? [`No mark for week ${week.number - 1}: ${listed(missing)}.`] : []),
  ];
}

export function describeChange(before: ClassRecord, record: ClassRecord): string[] {
  if (record === before) return ["Nothing has changed."];
  const [change, book] = [lastChange(record), record.state];
  switch (change.type) {
    case "score":
      return describeScores(before.state, book, change);
    case "late":
      return change.sheets.map(
        ({ name, level }) => `${name} is dealt a sheet for this week, at level ${level}.`,
      );
    case "join": {
      const pupil = findPupil(book, change.name);
      const forNow = `For a sheet this week, print with --only ${quoteForShell(pupil.name)}.`;
      return [
        `${pupil.name} is in the class, at level ${pupil.level}.`,
        ...(sheetOf(weekOf(book), pupil) ? [] : [forNow]),
      ];
    }
    case "leave":
      return [`${change.name} gets no more sheets, and stays in the markbook.`];
    case "rename":
      return [`${change.name} is now ${change.to}, with the same puzzles and marks.`];
    case "set":
      return [`${change.name}: ${describeNeeds(change)}.`];
    default:
      return [];
  }
}

function describeScores(before: Book, book: Book, { week, marks }: ChangeOf<"score">): string[] {
  const lines = marks.map(({ name }) => {
    const [old, sheet] = [before, book].map((each) => sheetOf(weekOf(each, week), findPupil(book, name)));
    return `  ${name}: ${describeMark(sheet)}${old?.mark === undefined ? "" : ` (it was ${describeMark(old)})`}`;
  });
  const isPast = week < book.weeks.length;
  const past = "Later weeks were dealt without this. To change a pupil's next level, use set --level.";
  return [`Week ${week}`, ...lines, ...(isPast ? [past] : [])];
}

/** `ifTaken` is the class as it would be with every mark in the workbook at `path`. */
export function describePassedOver(record: ClassRecord, ifTaken: ClassRecord, path: string): string[] {
  const change = lastChange(ifTaken);
  if (ifTaken === record || change.type !== "score") return [];
  const names = listed(change.marks.map(({ name }) => name));
  return [`${path} has a mark that was corrected since, for ${names}. To take it again, use score --file.`];
}

function describeNeeds({ level, lang, largePrint }: ChangeOf<"set">): string {
  const needs = [
    level && `level ${level} on the next sheet, whatever this week's score`,
    lang !== undefined && `sheets in ${lang ?? "the class's language"}`,
    largePrint !== undefined && (largePrint ? "large print" : "no large print"),
  ];
  return needs.filter(Boolean).join("; ");
}

export function describeUndo(before: ClassRecord): string {
  const change = lastChange(before);
  switch (change.type) {
    case "week":
      return `Took back the deal of week ${before.state.weeks.length}, and its moves.`;
    case "late":
      return `Took back this week's sheet for ${listed(change.sheets.flatMap(({ name }) => name ?? []))}.`;
    case "score":
      return `Took back week ${change.week}'s marks for ${listed(change.marks.map(({ name }) => name))}.`;
    case "settings":
      return "Took back the change of settings.";
    default:
      return `Took back: ${change.type} ${change.name}.`;
  }
}

/** A term's worth. */
const WEEKS_SHOWN = 12;

/** The name comes last, so that one written from right to left cannot disturb the columns. */
export function describeClass(book: Book): string[] {
  const weeks = book.weeks.slice(-WEEKS_SHOWN);
  const line = (cells: readonly (string | number)[], name: string): string =>
    `${cells.map((cell) => String(cell).padStart(5)).join("")}  ${name}`;
  const cellsOf = (pupil: Pupil): (string | number)[] => [
    ...weeks.map((week) => {
      const sheet = sheetOf(week, pupil);
      return sheet ? (rightOn(sheet) ?? (sheet.mark ? "abs" : ".")) : "";
    }),
    pupil.hasLeft ? "left" : `L${nextLevel(book, pupil)}`,
  ];
  return [
    line([...weeks.map(({ number }) => `W${number}`), "Next"], "Name"),
    ...book.pupils.map((pupil) => line(cellsOf(pupil), pupil.name)),
  ];
}

export function describeSettings({ settings, print }: Book): string[] {
  const flags = Object.entries({ ...settings, ...print }).map(
    ([key, value]) => `  --${kebab(key)}${value === true ? "" : ` ${quoteForShell(String(value))}`}`,
  );
  return ["The class's settings. Puzzles that have been dealt stay as they are.", ...flags];
}

export function nextSteps(book: Book, folder: string): string[] {
  const command = (words: string): string =>
    `dotbox class ${words}${folder === "class" ? "" : ` --class ${quoteForShell(folder)}`}`;
  const week = weekOf(book);
  const waiting = unmarked(book, week);
  const moves = movesOf(book);
  const forecast = moves.length > 0 ? ["Next week, unless you set a level:", ...moves.map(describeMove)] : [];
  if (waiting.length === 0) return [...forecast, `Next: ${command("next")}`];
  const example = command(`score ${quoteForShell(`${waiting[0].name}=SCORE`)}`);
  const isUnstarted = week.sheets.every(({ mark }) => mark === undefined);
  const rest = isUnstarted
    ? `, or fill in ${join(folder, marksName(week.number))}`
    : ` (${plural(waiting.length, "sheet")} to mark)`;
  return [...forecast, `Next: ${example}${rest}`];
}
