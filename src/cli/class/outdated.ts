// Paper that a change has outdated. Only files that dotbox wrote, and nobody has edited, are touched.

import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reportEdition, weekStem } from "../../materials/class/pieces.ts";
import { attempt } from "../../node/attempt.ts";
import { newNames } from "../../node/earlier.ts";
import { isUntouched, ownFilesIn, sealOf } from "../../node/own-files.ts";
import { statOf } from "../../node/read.ts";
import type { Book } from "../../records/class/book.ts";

/** A picture's name ends in the number of its page. */
const WEEK_FILE = /^week-(\d+)(?:-reprint)?(?:-key|-slides|-hints|-marks)?(?:-\d+)?\.[a-z]+$/;
const REPORT_FILE = /^(?:markbook|reports)(?:-\d+)?\.[a-z]+$/;
const WEEK_FOLDER = /^week-\d+$/;

/** A marks workbook that somebody has typed in. */
export const isFilledIn = (path: string): boolean =>
  path.endsWith("-marks.xlsx") && !!statOf(path)?.size && !isUntouched(path);

interface Circumstances {
  readonly before?: Book;
  /** The folder held another class. */
  readonly isReplaced: boolean;
  /** The paths that were just written. */
  readonly fresh: ReadonlySet<string>;
}

/** Gives a line for each thing that it did. */
export function clearOutdated(
  folder: string,
  book: Book,
  { before, isReplaced, fresh }: Circumstances,
): string[] {
  const filesWhere = (wanted: (name: string) => boolean, within = folder): string[] =>
    ownFilesIn(within, wanted)
      .map((name) => join(within, name))
      .filter((path) => !fresh.has(path));
  if (isReplaced) {
    const weekFolders = readdirSync(folder).filter((name) => WEEK_FOLDER.test(name));
    const split = weekFolders.flatMap((name) => filesWhere(() => true, join(folder, name)));
    return remove([...filesWhere((name) => WEEK_FILE.test(name) || REPORT_FILE.test(name)), ...split]);
  }
  if (!before || before === book) return [];

  const reports = filesWhere((name) => REPORT_FILE.test(name)).filter((path) => {
    const edition = sealOf(path)?.edition;
    return edition && edition.id !== reportEdition(book, Number(edition.seed)).id;
  });
  const undone = before.weeks.length > book.weeks.length ? before.weeks.length : undefined;
  const week = undone ? filesWhere((name) => Number(WEEK_FILE.exec(name)?.[1]) === undone) : [];
  return [...(undone ? setAside(join(folder, weekStem(undone)), week) : []), ...remove(reports)];
}

const remove = (paths: readonly string[]): string[] =>
  paths
    .filter((path) => attempt(() => rmSync(path)))
    .map((path) => `${path}: removed, as it no longer holds`);

/** The sheets of a week that was taken back may be on desks, and its key is now the only record of them. */
function setAside(base: string, files: readonly string[]): string[] {
  const hasFolder = ownFilesIn(base, () => true).length > 0;
  const paths = [...files, ...(hasFolder ? [base] : [])];
  return newNames(paths, base, "undone")
    .filter(({ from, to }) => attempt(() => renameSync(from, to)))
    .map(({ from, to }) => `${from}: kept as ${to}`);
}
