// A class as the command's --json and the library give it.
import { type PuzzleJson, puzzleToJson } from "../../puzzles/puzzle.ts";
import { puzzleFrom } from "../../puzzles/record.ts";
import { type Book, findSheet, rightOn, sheetOf, weekOf } from "../../records/class/book.ts";
import { type Move, nextLevel } from "../../records/class/levels.ts";
import type { WeekPiece } from "./pieces.ts";

export interface ClassSummary {
  readonly week: number;
  /** A spare sheet has no name. */
  readonly sheets: { name: string | null; number: number; level: number; puzzles: PuzzleJson[] }[];
  /** Whose level the scores moved, when a week has just been dealt. */
  readonly moved: readonly Move[];
  readonly pupils: {
    name: string;
    level: number;
    left: boolean;
    /** One for each week. */
    scores: (number | null)[];
    /** As the scores stand. */
    nextLevel: number;
  }[];
}

export function summaryOf(book: Book, piece?: WeekPiece, moved: readonly Move[] = []): ClassSummary {
  const week = weekOf(book, piece?.week);
  const wanted = piece?.only?.map((typed) => findSheet(book, week, typed));
  return {
    week: week.number,
    sheets: week.sheets
      .filter((sheet) => wanted?.includes(sheet) ?? true)
      .map(({ pupil, number, level, puzzles }) => ({
        name: pupil === undefined ? null : book.pupils[pupil].name,
        number,
        level,
        puzzles: puzzles.map(puzzleFrom).map(puzzleToJson),
      })),
    moved,
    pupils: book.pupils.map((pupil) => ({
      name: pupil.name,
      level: pupil.level,
      left: pupil.hasLeft,
      scores: book.weeks.map((each) => rightOn(sheetOf(each, pupil)) ?? null),
      nextLevel: nextLevel(book, pupil),
    })),
  };
}
