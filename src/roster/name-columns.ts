import { distance } from "fastest-levenshtein";
import { AmbiguityError } from "./flags.ts";
import { type Kind, parseHeading } from "./headings.ts";
import { type NameColumns, NO_NAME_COLUMNS, withoutListMark } from "./names.ts";
import { formatColumn, holdsForMost, isWords, keyOf, type Row, sampleOf } from "./rows.ts";
import { HEADINGS } from "./words.ts";

/** Whether headings are enough for a name by themselves. */
export function namesInFull(headings: readonly string[]): boolean {
  const kinds = new Set(headings.map((cell) => parseHeading(cell)?.kind));
  return (
    kinds.has("name") ||
    kinds.has("whole") ||
    kinds.has("familyFirst") ||
    (kinds.has("given") && kinds.has("family"))
  );
}

/** The columns of names, by their headings. */
export function headedNameColumns(header: Row, body: readonly Row[], source: string): NameColumns {
  const headings = ownHeadings(header.cells);
  const kinds = headings.map((cell) => parseHeading(cell)?.kind);
  const find = (...wanted: Kind[]): number[] => {
    const all = kinds.flatMap((kind, column) => (kind && wanted.includes(kind) ? [column] : []));
    // "Student" may head numbers, beside "Name".
    const found =
      all.length > 1 ? all.filter((column) => holdsForMost(sampleOf(body, column), isWords)) : all;
    if (found.length > 1) throw ambiguous(source, found);
    return found;
  };
  let [given, family] = [find("given"), find("family")];
  let whole = find("whole", "familyFirst");
  const [preferred, preferredFamily] = [find("preferred"), find("preferredFamily")];
  const hasBoth = given.length > 0 && family.length > 0;
  const bare = hasBoth ? [] : find("name");
  const [part] = [...given, ...family, ...(/^rufname/i.test(headings[preferred[0]] ?? "") ? preferred : [])];

  // "Name" is the family name beside "Vorname", and the given name beside "Surname", unless it holds them too.
  if (part === undefined || includesColumn(body, bare[0], part)) whole = [...whole, ...bare];
  else if (family.length === 0) family = bare.length > 0 ? bare : misspelt(headings, HEADINGS.family);
  else if (given.length === 0) given = bare.length > 0 ? bare : misspelt(headings, HEADINGS.given);

  return {
    given: [...preferred, ...given],
    family: [...preferredFamily, ...family],
    secondFamily: find("secondFamily"),
    whole,
    isFamilyFirst: kinds[whole[0]] === "familyFirst",
  };
}

/** With "Child's name" in the header, "First name" and "Last name" are those of whoever filled in the form. */
function ownHeadings(headings: readonly string[]): readonly string[] {
  const only = (isOwn: boolean): string[] =>
    headings.map((cell) => (parseHeading(cell)?.isOwn === isOwn ? cell : ""));
  return namesInFull(only(true)) && namesInFull(only(false)) ? only(true) : headings;
}

function includesColumn(body: readonly Row[], whole: number | undefined, part: number): boolean {
  if (whole === undefined) return false;
  const rows = body.filter(({ cells }) => cells[whole] && cells[part]);
  return holdsForMost(rows, ({ cells }) => ` ${cells[whole].replace(",", "")} `.includes(` ${cells[part]} `));
}

/** The partner of a column that holds half a name may be a slip or two from a known heading. */
function misspelt(headings: readonly string[], known: readonly string[]): number[] {
  const long = known.map(keyOf).filter((key) => key.length >= 6);
  const column = headings.findIndex(
    (cell) => !parseHeading(cell) && long.some((key) => distance(keyOf(cell), key) <= 2),
  );
  return column < 0 ? [] : [column];
}

/** The column of names in a table with no header: the only one with words in it. */
export function guessedNameColumns(body: readonly Row[], width: number, source: string): NameColumns {
  const samples = Array.from({ length: width }, (_, column) => sampleOf(body, column).map(withoutListMark));
  const holding = (test: (cell: string) => boolean): number[] =>
    samples.flatMap((sample, column) => (holdsForMost(sample, test) ? [column] : []));
  const filled = holding(() => true);
  if (filled.length === 1) return { ...NO_NAME_COLUMNS, whole: filled };

  const words = holding(isWords);
  const found = words.length > 0 ? words : holding((cell) => /^\p{L}{2}[^@]*$/u.test(cell));
  // Beside whole names, a few words said over and over are teams or remarks, and not more of the name.
  const isWhole = found.length > 0 && samples[found[0]].every((cell) => cell.includes(" "));
  const isRemark = (column: number): boolean => new Set(samples[column]).size <= samples[found[0]].length / 2;
  if (found.length > 1 && !(isWhole && found.slice(1).every(isRemark))) throw ambiguous(source, found);
  return { ...NO_NAME_COLUMNS, whole: found.slice(0, 1) };
}

function ambiguous(source: string, columns: readonly number[]): AmbiguityError {
  const [first, second] = columns.map(formatColumn);
  return new AmbiguityError(
    `${source} is ambiguous: the names could be in column ${first}, in column ${second}, or in both.`,
    `say which with --name-column ${first}, or with --name-column ${first},${second} for the given and then the family name.`,
  );
}
