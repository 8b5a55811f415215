// From one table to its people.

import type { Problem } from "../problem/problem.ts";
import { Refusal } from "../problem/refusal.ts";
import { checkLetters } from "../tables/letters.ts";
import type { TableFile } from "../tables/read.ts";
import { type Columns, chooseColumns } from "./columns.ts";
import {
  checkFoundNames,
  checkOneSeparator,
  checkSomebody,
  checkWholeCells,
  loginWarnings,
  titleWarnings,
} from "./doubts.ts";
import { isNameHeading } from "./headings.ts";
import { judge, type Verdict } from "./left-out.ts";
import { peopleIn } from "./people.ts";
import type { Person, RosterOptions } from "./roster.ts";
import type { Table } from "./tables.ts";

/** What was made of a table, as far as the steps got before one refused it. */
export interface Reading {
  table?: Table;
  columns?: Columns;
  verdicts?: Verdict[];
  people?: Person[];
  warnings?: Problem[];
  refusal?: Refusal;
}

export function readPeople(file: TableFile, table: Table, options: RosterOptions): Reading {
  const reading: Reading = { table };
  try {
    // A heading in the wrong encoding is no heading, and then that is the cause to name.
    if (!table.header?.cells.some(isNameHeading)) checkLetters(file, table.sheet.rows[0].cells);
    checkOneSeparator(table);
    const columns = chooseColumns(table.header, table.body, options);
    const verdicts = judge({ ...table, ...columns }, options.keepAll);
    Object.assign(reading, { columns, verdicts });

    const kept = verdicts.filter(({ reason }) => !reason);
    const isChosen = options.nameColumn !== undefined;
    checkSomebody(table, columns.name, verdicts);
    checkLetters(
      file,
      kept.map(({ name }) => name),
    );
    if (file.kind === "text") checkWholeCells(table, columns);
    if (!isChosen) checkFoundNames(table, columns.name, kept);

    const people = peopleIn(kept, columns, options);
    return {
      ...reading,
      people: file.kind === "xls" ? people.map((person) => withSharesMarked(person, options)) : people,
      warnings: [
        ...(isChosen ? [] : loginWarnings(kept)),
        ...(options.keepAll ? [] : titleWarnings(table, kept)),
      ],
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...reading, refusal: error };
  }
}

/** In an .xls file, 100% and 1 read alike. So the 1 becomes "1 (100%?)", which nothing takes for a number. */
function withSharesMarked(person: Person, { further = {} }: RosterOptions): Person {
  const marked = Object.entries(person.cells ?? {}).map(([key, cell]) => {
    const mayBeShare = further[key].mayHoldPercentages && Number(cell) > 0 && Number(cell) <= 1;
    return [key, mayBeShare ? `${cell.slice(0, 4)} (${Math.round(100 * Number(cell))}%?)` : cell];
  });
  return { ...person, cells: person.cells && Object.fromEntries(marked) };
}
