/** A row with something in it. Empty rows show only as gaps in the numbers. */
export interface Row {
  /** From 1, as a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
  /** What cells that are merged down from a row above hold, by column. */
  merged?: Record<number, string>;
}

/** A worksheet, or the whole of a text file. */
export interface Worksheet {
  readonly name?: string;
  readonly isHidden?: boolean;
  readonly rows: readonly Row[];
}

/** As many as a worksheet's cell holds. */
const MAX_CELL_CHARACTERS = 32_767;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code or window title is removed whole.
const TERMINAL_ESCAPE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

/** All but the two joiners, which Persian and Indic names are spelt with. */
const INVISIBLE = /(?![\s\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]|\ufeff/gu;

/** A cell as it would be printed: in NFC, with single spaces and no control characters. */
export function cleanCell(text: string): string {
  if (text === "") return text;
  const visible = text.replace(TERMINAL_ESCAPE, "").replace(INVISIBLE, "");
  return visible.replace(/\s+/g, " ").trim().slice(0, MAX_CELL_CHARACTERS).normalize("NFC");
}

export const filledCells = (row: Row): string[] => row.cells.filter((cell) => cell !== "");

/** A row's own cell, or the one that is merged down into it. */
export const valueAt = ({ cells, merged }: Row, column: number): string =>
  cells[column] || merged?.[column] || "";

/** "A" for column 0, and "AA" for column 26. */
export const formatColumn = (column: number): string =>
  (column < 26 ? "" : formatColumn(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

export const parseColumn = (letters: string): number =>
  [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
