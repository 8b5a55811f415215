// Paper that a change has outdated. Only files that dotbox wrote, and nobody has edited, are removed.

import { readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reportEdition, weekStem } from "../../materials/class/pieces.ts";
import { attempt } from "../../node/attempt.ts";
import { newNames } from "../../node/earlier.ts";
import { ownFilesIn, sealOf } from "../../node/own-files.ts";
import type { Book } from "../../records/class/book.ts";
import { filledIn } from "./filled-marks.ts";

/** A picture's name ends in the number of its page. */
const WEEK_FILE = /^week-(\d+)(?:-reprint)?(?:-key|-slides|-hints|-marks)?(?:-\d+)?\.[a-z]+$/;
const REPORT_FILE = /^(?:markbook|reports)(?:-\d+)?\.[a-z]+$/;
const WEEK_FOLDER = /^week-\d+$/;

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
    return [
      ...remove([...filesWhere((name) => WEEK_FILE.test(name) || REPORT_FILE.test(name)), ...split]),
      // The old class's marks must not be taken for the new one's.
      ...filledIn(folder).flatMap(({ path, week }) =>
        setAside([path], join(folder, weekStem(week)), "earlier"),
      ),
    ];
  }
  if (!before || before === book) return [];

  const reports = filesWhere((name) => REPORT_FILE.test(name)).filter((path) => {
    const edition = sealOf(path)?.edition;
    return edition && edition.id !== reportEdition(book, Number(edition.seed)).id;
  });
  const undone = before.weeks.length > book.weeks.length ? keepUndone(folder, before.weeks.length) : [];
  return [...undone, ...remove(reports)];
}

const remove = (paths: readonly string[]): string[] =>
  paths
    .filter((path) => attempt(() => rmSync(path)))
    .map((path) => `${path}: removed, as it no longer holds`);

/** The sheets of a week that was taken back may be on desks, and its key is now the only record of them. */
function keepUndone(folder: string, week: number): string[] {
  const base = join(folder, weekStem(week));
  const paper = ownFilesIn(folder, (name) => Number(WEEK_FILE.exec(name)?.[1]) === week);
  const marks = filledIn(folder).flatMap((filled) => (filled.week === week ? filled.path : []));
  const split = ownFilesIn(base, () => true).length > 0 ? [base] : [];
  return setAside([...paper.map((name) => join(folder, name)), ...marks, ...split], base, "undone");
}

function setAside(paths: readonly string[], base: string, label: string): string[] {
  return newNames(paths, base, label)
    .filter(({ from, to }) => attempt(() => renameSync(from, to)))
    .map(({ from, to }) => `${from}: kept as ${to}`);
}
