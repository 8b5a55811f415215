// A week's marks workbook: out empty, and back in with its scores.
import type { Platform } from "../../platform.ts";
import { type Problem, problem, quote } from "../../problem/problem.ts";
import { located, refusal } from "../../problem/refusal.ts";
import { type Book, findPupil, rightOn, sheetFor, type Week, weekOf } from "../../records/class/book.ts";
import type { Marks } from "../../records/class/changes.ts";
import type { Mark } from "../../records/class/format.ts";
import type { Person, RosterOptions } from "../../roster/roster.ts";
import { parseColumn } from "../../tables/rows.ts";
import type { PrintContext } from "../components/context.ts";
import type { Output } from "../material.ts";
import { openRoster } from "../people.ts";
import { furtherColumns, MARKS_HEADINGS } from "../worksheet/marks.ts";
import { scoreOf } from "../worksheet/scores.ts";
import { marksName } from "./pieces.ts";
import { markOf, parseWrong } from "./typed-marks.ts";

/** As in worksheet's marks file, they are the same in every language. */
const HEADINGS = { ...MARKS_HEADINGS, wrong: "Wrong", week: "Week" };

export function marksWorkbook({ words }: PrintContext, { pupils }: Book, week: Week): Output {
  const { name, level, outOf, score, wrong } = HEADINGS;
  const headings = [name, level, outOf, score, wrong, HEADINGS.week];
  const rows = week.sheets.flatMap(({ pupil, level, puzzles }) =>
    pupil === undefined ? [] : [[pupils[pupil].name, level, puzzles.length, null, null, week.number]],
  );
  const sheet = {
    name: words.plain("class.week", { week: week.number }),
    rows: [headings, ...rows],
    typedColumns: [score, wrong].map((heading) => headings.indexOf(heading)),
  };
  return {
    name: marksName(week.number),
    isPrivate: true,
    bytes: async () => (await import("../../tables/write-xlsx.ts")).formatXlsx([sheet]),
  };
}

/** A marks file's rows, before they are matched with a class. */
export interface MarksFile {
  readonly people: readonly Person[];
  /** Each name as it is written, by its row's number, where one cell holds all of it. */
  readonly writtenNames: ReadonlyMap<number, string>;
}

export async function openMarks(
  read: Platform["read"],
  file: string | Uint8Array,
  choice: RosterOptions = {},
): Promise<MarksFile> {
  const { score, outOf } = furtherColumns() ?? {};
  const further = {
    score,
    outOf,
    wrong: { headings: [HEADINGS.wrong] },
    week: { headings: [HEADINGS.week] },
  };
  // The class says who is a pupil, so no row is left out for how its name looks.
  const { people, columns, rows } = await openRoster(read, file, {
    ...choice,
    further,
    keepAll: true,
    levelUse: "ignored",
  });
  if (!columns.further.score && !columns.further.wrong)
    throw refusal(
      "class.problems.no-score-column",
      {},
      { place: typeof file === "string" ? { file } : undefined },
    );
  const [column, another] = columns.name.map(parseColumn);
  const named = another === undefined ? rows : [];
  return { people, writtenNames: new Map(named.map(({ number, cells }) => [number, cells[column]])) };
}

/** They are for the week that is `asked`, or that the file names, or else this week. An empty row changes nothing. */
export function marksIn(
  book: Book,
  { people, writtenNames }: MarksFile,
  asked?: number,
): { week: number; marks: Marks; warnings: Problem[] } {
  const own = people.find(({ cells }) => cells?.week)?.cells?.week;
  const week = weekOf(book, asked ?? (Number(own) || undefined));
  const marks = people.flatMap((person) => {
    const { score, wrong, week: written } = person.cells ?? {};
    if (!score && !wrong) return [];
    try {
      if (written && Number(written) !== week.number)
        throw refusal("class.problems.other-week", { written: quote(written), week: week.number });
      // A name is tidied as it is read, which could change one that was written just as the class has it.
      const untidied = writtenNames.get(person.row);
      const name = book.pupils.find((pupil) => pupil.name === untidied)?.name ?? person.name;
      return markIn(book, week, { ...person, name }) ?? [];
    } catch (error) {
      throw located(error, { place: person.place });
    }
  });
  const warnings = marks.length === 0 ? [problem("class.problems.no-scores", {})] : [];
  return { week: week.number, marks, warnings };
}

const DASH = /^[-–—]+$/;

function markIn(book: Book, week: Week, person: Person): { name: string; mark: Mark } | undefined {
  const pupil = findPupil(book, person.name);
  const [{ name }, sheet] = [pupil, sheetFor(week, pupil)];
  const count = sheet.puzzles.length;
  const read = scoreOf(person, count);
  const score = read && markOf(read, name, count);
  const { score: scoreCell, wrong = "" } = person.cells ?? {};
  // Alone, a dash could mean that none was wrong, or that there is no sheet to mark.
  if (DASH.test(wrong) && !scoreCell) throw refusal("class.problems.lone-dash", { name: quote(name) });
  if (!wrong || DASH.test(wrong)) return score === undefined ? undefined : { name, mark: score };
  const mark = parseWrong(wrong, name, count);
  if (score === undefined || score === rightOn({ ...sheet, mark })) return { name, mark };
  throw refusal("class.problems.disagree", { name: quote(name) });
}
