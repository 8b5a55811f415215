// What the stages found, as a person would say it: columns by letter, and a reason for all that is left out.

import type { DotboxError } from "../problem/error.ts";
import { quote } from "../problem/problem.ts";
import { SURE_LOGIN } from "./clues/patterns.ts";
import { LOGINS, REASONS, SUBJECT } from "./problems.ts";
import type { LeftOut, Person, RosterOptions, Survey } from "./roster.ts";
import { formatColumn, holdsForMost, type Worksheet } from "./rows.ts";
import type { Columns } from "./table/columns.ts";
import { judgeOutside, type Verdict } from "./table/judge.ts";
import type { Table } from "./table/tables.ts";

/** What was made of a table, as far as the stages got before one refused it. */
export interface Reading {
  table?: Table;
  columns?: Columns;
  verdicts?: Verdict[];
  people?: Person[];
  error?: DotboxError;
}

export function surveyOf(sheets: readonly Worksheet[], reading: Reading, options: RosterOptions): Survey {
  const { table, columns, verdicts = [], people = [], error } = reading;
  const { source = SUBJECT, levelUse } = options;
  const { name: sheet, encoding, rows = [] } = table?.sheet ?? {};
  const { name = {}, level, further = [] } = columns ?? {};
  const outside = table && columns ? judgeOutside(table, columns) : [];
  const leftOut = [...verdicts, ...outside].flatMap(rowLeftOut).sort((a, b) => a.row - b.row);
  const place = sheet && sheets.length > 1 ? `, worksheet ${quote(sheet)}` : "";
  if (error) error.message = source + place + error.message.slice(SUBJECT.length);
  return {
    people,
    skipped: columns ? sheets.flatMap((each) => (each === table?.sheet ? leftOut : sheetLeftOut(each))) : [],
    columns: {
      name: Object.values(name).flat().map(formatColumn),
      level: level === undefined || levelUse === "ignored" ? null : formatColumn(level),
      further: Object.fromEntries(further.map(([key, column]) => [key, formatColumn(column)])),
    },
    sheets: sheets.flatMap((each) => each.name ?? []),
    sheet,
    encoding,
    rows,
    header: table?.header?.number,
    warning: !columns?.isChosen && holdsForMost(people, isLogin) ? LOGINS : undefined,
    error,
  };
}

const isLogin = ({ name }: Person): boolean => SURE_LOGIN.test(name);

function rowLeftOut({ row: { number: row }, name, reason }: Verdict): LeftOut[] {
  if (!reason) return [];
  const problem = { option: "roster", key: `roster.problems.left-out.${reason}`, values: { row } } as const;
  return [{ row, reason: REASONS[reason], problem, name }];
}

function sheetLeftOut({ name: sheet = "", hidden, rows }: Worksheet): LeftOut[] {
  const reason = `the whole of the ${hidden ? "hidden " : ""}worksheet ${quote(sheet)}; --sheet-name reads it`;
  const problem = { option: "sheetName", key: "roster.problems.other-sheet", values: { sheet } } as const;
  return rows.slice(0, 1).map(({ number }) => ({ row: number, reason, sheet, problem, name: "" }));
}
