// What the wall shows, and how a list is shared among pages that can be read from across a hall.
import { type Column, columnsOf, partsOf } from "../../../materials/event/bracket-columns.ts";
import { standingsOf, teamStandingsOf } from "../../../records/event/standings.ts";
import { currentRound, type Tournament } from "../../../records/event/tournament.ts";
import { bracketsOf, tablesOf } from "../../../records/event/views.ts";
import type { Size } from "../../../typeset/frame/units.ts";
import type { Wording } from "../../../wording/wording.ts";

export interface Row {
  readonly rank?: number;
  readonly name: string;
  /** A table's, or points. */
  readonly number: number | string;
  readonly isWinner: boolean;
}

export interface List {
  readonly title: string;
  readonly rows: readonly Row[];
}

export interface ListPage extends List {
  readonly columns: number;
  readonly lines: number;
  /** Of its type, in pixels. */
  readonly size: number;
}

interface BracketPage {
  readonly title: string;
  readonly bracket: readonly Column[];
}

/** One list for the whole hall, by name. */
export function seatList(words: Wording, tournament: Tournament): List {
  const seated = tablesOf(tournament).flatMap(({ table, players, winner }) =>
    players.map((name): Row => ({ name, number: table, isWinner: name === winner })),
  );
  const byes = currentRound(tournament).byes.map((name): Row => ({ name, number: "–", isWinner: false }));
  const { compare } = new Intl.Collator(words.language, { numeric: true });
  const rows = [...seated, ...byes].sort((a, b) => compare(a.name, b.name));
  return { title: words.plain("desk.find-table"), rows };
}

export function standingsLists(words: Wording, tournament: Tournament): List[] {
  const rowOf = ({ rank, name, points }: { rank: number; name: string; points: number }): Row => ({
    rank,
    name,
    number: points,
    isWinner: tournament.finished && rank === 1,
  });
  const standings = standingsOf(tournament);
  const sections = tournament.sections.map((section) => ({
    title: section ?? words.plain("desk.points"),
    rows: standings.filter((row) => row.section === section).map(rowOf),
  }));
  const teams = { title: words.plain("event.teams"), rows: teamStandingsOf(tournament).map(rowOf) };
  return [...sections, teams].filter(({ rows }) => rows.length > 0);
}

/** Eight places leave each name room for two lines. */
const BRACKET_ROUNDS = 3;

/** A part of a bracket shows from when it has a name until its last place is filled. The final's always shows. */
export const bracketPages = (words: Wording, tournament: Tournament): BracketPage[] =>
  bracketsOf(tournament).flatMap((bracket) => {
    const parts = partsOf(columnsOf(words, bracket), BRACKET_ROUNDS);
    const hasName = ({ places }: Column): boolean => places.some(({ name }) => name);
    return parts
      .filter((part) => hasName(part[0]) && (part === parts.at(-1) || !hasName(part[part.length - 1])))
      .map((part) => ({ title: bracket.section ?? words.plain("event.bracket"), bracket: part }));
  });

/** In ems: a row's height; what a column needs beside a name; and the longest name that is never cut. */
const ROW = { height: 1.28, beside: 3.4, rank: 1.9, longestName: 19 };

/**
 * The largest type at which a list fits on one page. If that is under `least`, it has several pages at about `least`.
 * `widthOf` measures a name in ems.
 */
export function listPages(
  list: List,
  room: Size,
  least: number,
  widthOf: (name: string) => number,
): ListPage[] {
  const { rows } = list;
  const longest = Math.min(ROW.longestName, Math.max(...rows.map(({ name }) => widthOf(name))));
  const columnWidth = longest + ROW.beside + (rows[0]?.rank ? ROW.rank : 0);
  const mostColumns = Math.max(1, Math.floor(room.width / (columnWidth * least)));
  const mostLines = Math.max(1, Math.floor(room.height / (ROW.height * least)));
  const pageCount = Math.ceil(rows.length / (mostColumns * mostLines));
  const perPage = Math.ceil(rows.length / pageCount);

  const layouts = Array.from({ length: mostColumns }, (_, index) => {
    const [columns, lines] = [index + 1, Math.ceil(perPage / (index + 1))];
    const fitting = Math.min(room.width / columns / columnWidth, room.height / lines / ROW.height, 4 * least);
    return { columns, lines, size: Math.max(least, fitting) };
  }).filter(({ lines }) => lines <= mostLines);
  const best = layouts.reduce((a, b) => (b.size > a.size ? b : a));
  return Array.from({ length: pageCount }, (_, page) => ({
    ...list,
    ...best,
    rows: rows.slice(page * perPage, (page + 1) * perPage),
  }));
}
