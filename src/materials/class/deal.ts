// Deals a class's sheets. Each follows its pupil: no position twice, and a kind that was got wrong comes back.
import { memo } from "../../basics/memo.ts";
import { parseGrid } from "../../game/notation.ts";
import { Refusal } from "../../problem/refusal.ts";
import { TYPES } from "../../puzzles/catalogue.ts";
import { dealSheet } from "../../puzzles/deal.ts";
import { type Level, type PuzzleRecord, TYPE_NAMES, type TypeName } from "../../puzzles/puzzle.ts";
import { canonicalOf, recordOf } from "../../puzzles/record.ts";
import { type Book, type Pupil, present, sheetOf, weekOf, withoutSheets } from "../../records/class/book.ts";
import type { Dealt } from "../../records/class/format.ts";
import { kindsGotWrong, scoredSheets } from "../../records/class/kinds.ts";
import { nextLevel } from "../../records/class/levels.ts";
import { CLASS, type ClassRecord, checkRoomForWeek } from "../../records/class/rules.ts";
import { append } from "../../records/log.ts";

/** Moves levels, and deals the next week. The same record always gives the same week. */
export function next(record: ClassRecord): ClassRecord {
  const book = record.state;
  checkRoomForWeek(book);
  const { same, spares, level } = book.settings;
  const week = book.weeks.length + 1;
  const seats = [
    ...present(book).map((pupil) => ({ pupil, level: nextLevel(book, pupil) })),
    ...Array.from({ length: spares }, () => ({ pupil: undefined, level })),
  ];
  const sharedAt = memo((level: Level) => {
    const pupils = seats.flatMap((seat) => (seat.level === level && seat.pupil ? seat.pupil : []));
    return deal(book, { week, level, owner: "all", pupils });
  });
  const sheets = seats.map(({ pupil, level }, index): Dealt => {
    const own = { week, level, owner: pupil?.id ?? `spare ${index}`, pupils: pupil ? [pupil] : [] };
    return { name: pupil?.name, level, puzzles: same ? sharedAt(level) : deal(book, own) };
  });
  return append(CLASS, record, { type: "week", sheets });
}

/** Gives this week's sheet to those of `pupils` who joined too late for one. */
export function dealLate(
  record: ClassRecord,
  pupils: readonly Pupil[] = withoutSheets(record.state),
): ClassRecord {
  const book = record.state;
  const week = weekOf(book);
  const count = week.sheets[0].puzzles.length;
  const late = withoutSheets(book).filter((pupil) => pupils.includes(pupil));
  const sheets = late.map((pupil): Dealt => {
    const level = nextLevel(book, pupil);
    const seen = positionsSeen(book, [pupil]);
    const shared = book.settings.same
      ? week.sheets.find((sheet) => sheet.level === level)?.puzzles
      : undefined;
    const isFresh = shared?.every((puzzle) => !seen.has(canonicalOf(puzzle)));
    const hand = { week: week.number, level, owner: pupil.id, pupils: [pupil], count };
    return { name: pupil.name, level, puzzles: shared && isFresh ? [...shared] : deal(book, hand) };
  });
  return sheets.length > 0 ? append(CLASS, record, { type: "late", sheets }) : record;
}

/** One set of puzzles to deal. */
interface Hand {
  readonly week: number;
  readonly level: Level;
  /** Tells it from the week's others. */
  readonly owner: number | string;
  /** All who will get it. */
  readonly pupils: readonly Pupil[];
  readonly count?: number;
}

function deal(book: Book, { week, level, owner, pupils, count }: Hand): PuzzleRecord[] {
  const { puzzles, types, mix, dots } = book.settings;
  const options = {
    seed: [book.seed, week, owner, level],
    level,
    types,
    mix,
    puzzles: count ?? puzzles,
    avoid: positionsSeen(book, pupils),
    wanted: comingBack(book, pupils, level),
  };
  try {
    return dealSheet({ ...options, dots: dots ? parseGrid(dots) : undefined }).puzzles.map(recordOf);
  } catch (error) {
    // In mid-term, a grid that is too small for a new level, or has no new positions left, must not stop the class.
    if (!dots || week === 1 || !(error instanceof Refusal)) throw error;
    return dealSheet(options).puzzles.map(recordOf);
  }
}

/**
 * Kinds that were got wrong. Those from above the level take half of the sheet at most, and come back only once:
 * a pupil who has moved down must be able to do well.
 */
function comingBack(book: Book, pupils: readonly Pupil[], level: Level): TypeName[] {
  const wrong = pupils.flatMap((pupil) => {
    const last = scoredSheets(book, pupil).at(-1);
    return last ? kindsGotWrong(last).filter((type) => TYPES[type].level <= last.level) : [];
  });
  const kinds = TYPE_NAMES.filter((type) => wrong.includes(type));
  const above = kinds.filter((type) => TYPES[type].level > level);
  return [...kinds.filter((type) => !above.includes(type)), ...above.slice(0, book.settings.puzzles / 2)];
}

const positionsSeen = ({ weeks }: Book, pupils: readonly Pupil[]): Set<string> =>
  new Set(
    pupils.flatMap((pupil) => weeks.flatMap((week) => sheetOf(week, pupil)?.puzzles.map(canonicalOf) ?? [])),
  );
