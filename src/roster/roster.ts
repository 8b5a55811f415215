export interface Person {
  /** "Given Family", in NFC. */
  readonly name: string;
  readonly level: number | null;
  readonly row: number;
}

/** A row that was left out. The reason never quotes a cell. */
export interface Skipped {
  readonly row: number;
  readonly reason: string;
  /** Set when the entry stands for the whole of another worksheet, which starts at `row`. */
  readonly sheet?: string;
}

export interface Roster {
  readonly people: Person[];
  readonly skipped: Skipped[];
  /** The columns that were read, by their spreadsheet letters. */
  readonly columns: { readonly name: string[]; readonly level: string | null };
  /** The worksheet that was read, in a workbook. */
  readonly sheet?: string;
}

export interface RosterOptions {
  /** The file's name, for messages. */
  readonly source: string;
  /** A heading, a number or a letter; or two of them, given name first, with a comma between. */
  readonly nameColumn?: string;
  /** A heading, a number or a letter; or "none". */
  readonly levelColumn?: string;
  readonly sheetName?: string;
  /** Takes every row with a name for a person, whatever it looks like. */
  readonly keepAll?: boolean;
  /** When false, a level column is ignored, not checked. */
  readonly levels?: boolean;
}
