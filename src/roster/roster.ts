import type { DotboxError, Problem, Remark } from "../problem/error.ts";
import type { Row } from "./rows.ts";

export type Person = {
  /** "Given Family", in NFC. */
  readonly name: string;
  readonly level: number | null;
  /** The level as the list has it, if that is a name such as "Core" and has been given no meaning. */
  readonly levelName?: string;
  readonly row: number;
  /** Their cell in each further column that was asked for and found. */
  readonly cells?: Readonly<Record<string, string>>;
};

/** A person as a program gives one, with any further cells under their keys. */
export interface GivenPerson {
  readonly name: string;
  readonly level?: number | string | null;
  readonly [key: string]: unknown;
}

/** A row that was left out. The reason never quotes a cell. */
export interface Skipped {
  readonly row: number;
  readonly reason: string;
  /** Set when the entry stands for the whole of another worksheet, which starts at `row`. */
  readonly sheet?: string;
}

export interface LeftOut extends Skipped {
  readonly problem: Problem;
  /** Who the row would be if it were restored, or "". */
  readonly name: string;
}

export interface Roster {
  readonly people: Person[];
  readonly skipped: Skipped[];
  /** The columns that were read, by their spreadsheet letters. */
  readonly columns: {
    readonly name: string[];
    readonly level: string | null;
    readonly further: Readonly<Record<string, string>>;
  };
  /** The worksheet that was read, in a workbook. */
  readonly sheet?: string;
  /** A text file's encoding. */
  readonly encoding?: string;
}

/** A roster with all that lies behind it, filled in as far as the reading got. */
export interface Survey extends Roster {
  readonly sheets: string[];
  /** Far down a worksheet, a row has only its first cells and those in the columns that were read. */
  readonly rows: readonly Row[];
  /** The header's row number. */
  readonly header?: number;
  readonly skipped: LeftOut[];
  /** Why the list may have been misread. */
  readonly warning?: Remark;
  /** Why the list cannot be used as it is. */
  readonly error?: DotboxError;
}

export interface RosterOptions {
  /** The file's name, for messages. */
  readonly source?: string;
  /** A heading, a number or a letter; or two of them, given name first, with a comma between. */
  readonly nameColumn?: string;
  /** A heading, a number or a letter; or "none". */
  readonly levelColumn?: string;
  readonly sheetName?: string;
  /** A label that TextDecoder knows, in place of the guess. */
  readonly encoding?: string;
  /** Takes every row with a name for a person, whatever it looks like. */
  readonly keepAll?: boolean;
  /** What named levels mean: `{ Support: 1, Core: 2 }`. */
  readonly levels?: Readonly<Record<string, number>>;
  /** Whether levels are not even checked, or must all have a meaning. By default a named one may have none. */
  readonly levelUse?: "ignored" | "needed";
  /** More columns to read, by key. `column` is the user's choice, in an option named as "scoreColumn" is for "score". */
  readonly further?: Readonly<
    Record<string, { readonly column?: string; readonly headings?: readonly string[] }>
  >;
}
