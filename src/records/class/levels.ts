// From scores to next week's level.
import type { Level } from "../../puzzles/puzzle.ts";
import { type Book, type Pupil, present, rightOn, sheetOf, weekOf } from "./book.ts";

export interface Score {
  readonly score: number;
  readonly outOf: number;
}

/** Five sixths or more points up a level, and a third or less points down. */
export const stepOf = ({ score, outOf }: Score): 1 | 0 | -1 =>
  6 * score >= 5 * outOf ? 1 : 3 * score <= outOf ? -1 : 0;

export interface Move extends Score {
  readonly name: string;
  /** Of the sheet that the score is for. */
  readonly number: number;
  readonly from: Level;
  readonly to: Level;
}

/** The level of a pupil's next sheet, as the scores stand. */
export function nextLevel(book: Book, pupil: Pupil): Level {
  const { maxLevel, moveAfter } = book.settings;
  const steps = pupil.isOverruled ? [] : latestSteps(book, pupil, moveAfter);
  const isUp = steps.length === moveAfter && steps.every((step) => step === 1);
  const level = pupil.level + (isUp ? 1 : steps.at(-1) === -1 ? -1 : 0);
  return Math.max(1, Math.min(level, maxLevel)) as Level;
}

/** The way that each of the last weeks points. A week with no score, or at another level, points nowhere. */
function latestSteps({ weeks }: Book, pupil: Pupil, count: number): number[] {
  const steps = weeks.slice(-count).map((week) => {
    const sheet = sheetOf(week, pupil);
    const score = rightOn(sheet);
    return sheet?.level === pupil.level && score !== undefined
      ? stepOf({ score, outOf: sheet.puzzles.length })
      : 0;
  });
  const { earlier } = pupil;
  const counts = typeof earlier === "object" && earlier.level === pupil.level;
  return counts && steps.length > 0 && steps.length < count ? [stepOf(earlier), ...steps] : steps;
}

/** Whom this week's scores move, if the next week were dealt now. */
export function movesOf(book: Book): Move[] {
  return present(book).flatMap((pupil) => {
    const sheet = sheetOf(weekOf(book), pupil);
    const [score, from, to] = [rightOn(sheet), pupil.level, nextLevel(book, pupil)];
    if (!sheet || score === undefined || from === to) return [];
    return { name: pupil.name, number: sheet.number, score, outOf: sheet.puzzles.length, from, to };
  });
}
