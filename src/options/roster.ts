import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { LEVELS } from "../puzzles/puzzle.ts";
import type { GivenPerson } from "../roster/roster.ts";
import { list, listFlag, optional, pathOr, text, textFlag, toggle } from "./option.ts";

const isRecord = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

const isContent = (value: unknown): value is Uint8Array | readonly GivenPerson[] =>
  value instanceof Uint8Array || (Array.isArray(value) && value.every(isRecord));

const TERMINAL_ONLY = { isTerminalOnly: true };

/** How to open any table: a roster, a marks file or a list of facts. */
export const tableOptions = {
  sheetName: optional(text(String), textFlag("NAME", "the worksheet to read in a workbook", TERMINAL_ONLY)),
  encoding: optional(
    text(String),
    textFlag("NAME", "the file's encoding, such as windows-1250 (default: a guess)", TERMINAL_ONLY),
  ),
};

export const rosterOptions = {
  roster: optional(pathOr(isContent), {
    kind: "path",
    value: "FILE",
    help: "a list of people: CSV, a workbook or plain text; - reads standard input",
  }),
  nameColumn: optional(
    text(String),
    textFlag(
      "COLUMN",
      "the heading, letter or number of the names; or up to four, given name first",
      TERMINAL_ONLY,
    ),
  ),
  levelColumn: optional(
    text(String),
    textFlag("COLUMN", "the heading, letter or number of the levels; or none", TERMINAL_ONLY),
  ),
  levels: optional(
    list(parseLevels),
    listFlag('what named levels mean, such as "Support=1,Core=2"', { needs: { roster: true } }),
  ),
  keepAll: toggle("keep rows that look like titles, totals, staff or cancellations", TERMINAL_ONLY),
  ...tableOptions,
};

/** For a material that sets each pupil's pages in their own language and size. */
export const needsOptions = {
  langColumn: optional(
    text(String),
    textFlag("COLUMN", "the roster's column for each pupil's own language; or none", TERMINAL_ONLY),
  ),
  largePrintColumn: optional(
    text(String),
    textFlag("COLUMN", "the roster's column that says who needs large print; or none", TERMINAL_ONLY),
  ),
};

function parseLevels(items: string[]): Record<string, number> {
  const meanings = new Map<string, number>();
  for (const item of items) {
    const [name, digits, more] = item.split("=").map((part) => part.trim().toLowerCase());
    const level = LEVELS.find((each) => String(each) === digits);
    if (!name || !level || more !== undefined || (meanings.get(name) ?? level) !== level)
      throw refusal("roster.problems.level-meanings", { item: quote(item), max: LEVELS.length });
    meanings.set(name, level);
  }
  return Object.fromEntries(meanings);
}
