import type { Phrase, Place, Problem } from "../problem/problem.ts";
import type { Refusal } from "../problem/refusal.ts";
import type { Row } from "../tables/rows.ts";

export type Person = {
  /** "Given Family", in NFC. */
  readonly name: string;
  readonly level: number | null;
  /** The level as the list has it, if that is a name such as "Core" and has been given no meaning. */
  readonly levelName?: string;
  readonly row: number;
  /** Their row, for messages, if they came from a file with a name. */
  readonly place?: Place;
  /** Their cell in each further column that was asked for and found. */
  readonly cells?: Readonly<Record<string, string>>;
};

/** A person as a program gives one, with any further cells under their keys. */
export interface GivenPerson {
  readonly name: string;
  readonly level?: number | string | null;
  readonly [key: string]: unknown;
}

export interface LeftOut {
  readonly row: number;
  /** It never quotes a cell. */
  readonly reason: Phrase;
  /** Who the row would be if it were kept, or "". */
  readonly name: string;
  /** Set when the entry stands for the whole of another worksheet, which starts at `row`. */
  readonly sheet?: string;
}

/** What was made of a file. If it was refused, this is filled in as far as the reading got. */
export interface Roster {
  readonly people: Person[];
  readonly skipped: LeftOut[];
  /** The columns that were read, by their spreadsheet letters. */
  readonly columns: {
    readonly name: string[];
    readonly level: string | null;
    readonly further: Readonly<Record<string, string>>;
  };
  /** A workbook's worksheets, and the one that was read. */
  readonly sheets: string[];
  readonly sheet?: string;
  /** A text file's. */
  readonly encoding?: string;
  readonly rows: readonly Row[];
  /** The header's row number. */
  readonly header?: number;
  /** Why the list may have been misread. */
  readonly warnings: Problem[];
  readonly notices: Problem[];
  readonly refusal?: Refusal;
}

/** A column to read besides names and levels. */
interface FurtherColumn {
  /** The user's choice, in an option that is named as "langColumn" is for the key "lang". */
  readonly column?: string;
  /** What to look for if the user makes no choice. */
  readonly headings?: readonly string[];
  readonly mayHoldPercentages?: boolean;
}

export interface RosterOptions {
  /** The file's name, for messages. */
  readonly source?: string;
  /** A heading, a number or a letter; or up to four of them, given name first, with commas between. */
  readonly nameColumn?: string;
  /** A heading, a number or a letter; or "none". */
  readonly levelColumn?: string;
  readonly sheetName?: string;
  readonly encoding?: string;
  /** Takes every row with a name for a person, whatever it looks like. */
  readonly keepAll?: boolean;
  /** What named levels mean: `{ Support: 1, Core: 2 }`. */
  readonly levels?: Readonly<Record<string, number>>;
  /** Whether levels are not even checked, or must all have a meaning. By default a named one may have none. */
  readonly levelUse?: "ignored" | "needed";
  readonly further?: Readonly<Record<string, FurtherColumn>>;
}
