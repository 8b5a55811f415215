// The people whom worksheets and tournaments are for, as the user has seen and mended them.

import { type Cells, formatMarks } from "../../../materials/worksheet/marks.ts";
import type { ListEntry, Reading, Source } from "../worker/list.ts";

export type { ListEntry };

export interface ClassList {
  readonly entries: readonly ListEntry[];
  /** Where it was read from, so that other columns can be tried. A list that was kept has only its people. */
  readonly source?: Source;
  readonly table?: Reading["table"];
}

/** What the equal command calls the list. */
export const LIST_FILE = "class.csv";

export const isListed = ({ isIncluded, cells }: ListEntry): boolean => isIncluded && !!cells.name?.trim();

export const peopleIn = ({ entries }: ClassList): Cells[] =>
  entries
    .filter(isListed)
    .map(({ cells }) => Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell.trim() !== "")));

export const listOf = (people: readonly Cells[]): ClassList => ({
  entries: people.map((cells) => ({ cells, isIncluded: true })),
});

/** The list as a marks file, which the command reads as the same people with the same needs. */
export const formatList = (list: ClassList, language: string): string =>
  formatMarks(peopleIn(list), language);
