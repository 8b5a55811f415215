import { CsvError, type Options, parse } from "csv-parse/sync";
import { DotboxError } from "../error.ts";
import { countHeadings, headsNames } from "./headings.ts";
import { MOST_ROWS } from "./limits.ts";
import { withoutListMark } from "./names.ts";
import { isNote } from "./non-people.ts";
import { paddedRows } from "./padded.ts";
import { cleanCell, filledCells, holdsForMost, isWords, type Row, tooManyPeople } from "./rows.ts";

/** The likelier first: a file with tabs or semicolons may well have commas inside its cells. */
const SEPARATORS = ["\t", ";", "|", ","];

/** A plain list is read as one column, by a separator that no text holds. */
const NO_SEPARATOR = "\uffff";

/** The rows of a CSV or TSV file, a table padded with spaces, or a plain list. */
export function textRows(file: string, source: string): Row[] {
  const lines = file.replace(/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n").replace(/^```\w*$/gm, "");
  const [firstLine = "", declared] = /^"?sep=(.)"?[,;\t]*$/im.exec(lines.slice(0, lines.indexOf("\n"))) ?? [];
  const text = lines.slice(firstLine.length);
  const separator = declared ?? guessSeparator(text.trimStart().slice(0, 65_536));
  const rows = (separator === NO_SEPARATOR && paddedRows(text)) || separatedRows(text, separator, source);
  if (rows.length > MOST_ROWS) throw tooManyPeople(source);
  return rows;
}

/** The separator that brings out a header, or else the one that splits the most rows. */
function guessSeparator(start: string): string {
  const lines = start
    .split("\n")
    .filter((line) => line.trim() !== "")
    .slice(0, 100);
  const trials = SEPARATORS.map((separator) => {
    // Quotes matter here only for the separators that they hide.
    const split = (line: string): string[] =>
      line.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, " ")).split(separator);
    const rows = lines.map((line, number) => ({ number, cells: split(line).map(cleanCell) }));
    const parted = rows.filter(({ cells }) => cells.length > 1);
    const header = parted.find(headsNames);
    return { separator, parted, headings: header ? countHeadings(header) : 0 };
  });
  const [best] = trials.toSorted((a, b) => b.headings - a.headings || b.parted.length - a.parted.length);
  if (best.parted.length === 0) return NO_SEPARATOR;
  if (best.headings > 0) return best.separator;
  if (best.separator !== ",") return best.separator;
  const isProse = (row: Row): boolean => isFamilyCommaGiven(lines[row.number]) || isNote(lines[row.number]);
  const isRare = !holdsForMost(lines, (line) => line.includes(","));
  const isName = (row: Row): boolean => isProse(row) || (isRare && filledCells(row).every(isWords));
  return best.parted.every(isName) ? NO_SEPARATOR : ",";
}

/** People type a space after the comma in "Alder, Ada"; programs put none between two cells. */
function isFamilyCommaGiven(line: string): boolean {
  const name = withoutListMark(cleanCell(line)).replace(/ \(.*\)$/, "");
  return /^[^,"]+, [^,]+(?:, (?:[JS]n?r\.?|I+|IV))?$/.test(name) && name.split(", ").every(isWords);
}

function separatedRows(text: string, separator: string, source: string): Row[] {
  const rows: Row[] = [];
  let lastNumber = 0;
  const unclosed = (): DotboxError =>
    new DotboxError(
      `${source}, row ${lastNumber + 1}: a quotation mark is opened and not closed.`,
      "remove it or close it, or save the file again from a spreadsheet.",
    );
  const options: Options = {
    delimiter: separator,
    record_delimiter: "\n",
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    on_record(record, { records, empty_lines }) {
      // A stray quote swallows the rows up to the next one, and their people with them.
      if (record.some((cell) => cell.startsWith('"') && cell.includes("\n"))) throw unclosed();
      lastNumber = records + empty_lines;
      const cells = record.map(cleanCell);
      if (cells.some(Boolean)) rows.push({ number: lastNumber, cells });
      if (rows.length > MOST_ROWS) throw tooManyPeople(source);
      return null;
    },
  };
  try {
    // Spaces after a closing quote would make the quotes part of the cell.
    parse(
      text.replace(new RegExp(`" +(?=\\u{${separator.charCodeAt(0).toString(16)}}|$)`, "gmu"), '"'),
      options,
    );
  } catch (error) {
    throw error instanceof CsvError ? unclosed() : error;
  }
  return rows;
}
