// The ranking as it stands, with how it was reached: a list for each section, and one for the teams.

import { lazyMap } from "../../basics/lazy.ts";
import { columnsOf, standingsOf, teamStandingsOf } from "../../records/event/standings.ts";
import { freeBoxes, type Tournament } from "../../records/event/tournament.ts";
import { standingsTitle } from "../../records/event/views.ts";
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { type Content, stack } from "../../typeset/layout/blocks.ts";
import { type Column, tablePages } from "../../typeset/layout/table.ts";
import { label, paragraph, type Rich } from "../../typeset/layout/text.ts";
import type { Span, Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { nameCell } from "../components/long-names.ts";
import { masthead } from "../components/masthead.ts";
import { document, numberedPages } from "../components/page.ts";
import { withGaps } from "../components/unprintable.ts";
import { entrantsByName, forLists } from "../tournament/draw.ts";
import { wallList } from "../tournament/wall-list.ts";

type Score = "points" | "opponents" | "boxes";

interface Row extends Partial<Record<Score, number>> {
  readonly rank: number;
  readonly name: string;
  /** In smaller type, below the name. */
  readonly team?: string;
}

interface List {
  /** Such as the name of a section. */
  readonly title?: string;
  readonly nameHeading: string;
  readonly scores: readonly Score[];
  readonly rows: readonly Row[];
  readonly rules: readonly Rich[];
}

export function ranking(context: PrintContext, tournament: Tournament): Document {
  const stage = context.words.plain(...standingsTitle(tournament));
  const lists = [...sectionLists(context, tournament), teamList(context, tournament)];
  return document(context, context.words.plain("tournament.standings"), function* () {
    for (const list of lists.filter(({ rows }) => rows.length > 0))
      yield* listPages(forLists(context, list.rows.length), stage, list);
  });
}

/** How the players' places are found. */
export function rankingRules(words: Wording, tournament: Tournament): Span[][] {
  const rules = [
    words.rich("event.scoring", { count: freeBoxes(tournament) }),
    words.rich(`event.ties.${tournament.system}`),
  ];
  return tournament.knockout?.after ? [words.rich("event.ties.final"), ...rules] : rules;
}

function sectionLists(context: PrintContext, tournament: Tournament): List[] {
  const { words } = context;
  const entrant = entrantsByName(context, [...tournament.players.keys()]);
  const rows = standingsOf(tournament).map((standing) => {
    const name = entrant(standing.name).printed;
    const team = withGaps(context, standing.team ?? "");
    return { ...standing, name: standing.left ? words.plain("event.left", { name }) : name, team };
  });
  return tournament.sections.map((section) => ({
    title: withGaps(context, section ?? ""),
    nameHeading: words.plain("tournament.player"),
    scores: columnsOf(tournament),
    rows: rows.filter((row) => row.section === section),
    rules: rankingRules(words, tournament),
  }));
}

const teamList = (context: PrintContext, tournament: Tournament): List => ({
  title: context.words.plain("event.teams"),
  nameHeading: context.words.plain("event.columns.team"),
  scores: ["points"],
  rows: teamStandingsOf(tournament).map((team) => ({ ...team, name: withGaps(context, team.name) })),
  rules: [context.words.rich("event.team-rule", { count: tournament.teamSize })],
});

function listPages(context: PrintContext, stage: string, list: List): Iterable<Page> {
  const { theme, words } = context;
  const { em, small } = theme;
  const { room, pagesOf } = numberedPages(context, masthead(context, { facts: stage }));
  const { width } = room;
  const title = list.title
    ? nameCell(context, list.title, { ...theme.title, role: "H2" }, 4 * em)(width)
    : undefined;
  const rules = stack(
    list.rules.map((rule) => paragraph(rule, small)),
    em / 4,
  )(width);
  const gap = 0.75 * em;
  const height = room.height - rules.height - gap - (title ? title.height + gap : 0);
  // A team's line takes about half as much height again.
  const lines = list.rows.length * (list.rows.some(({ team }) => team) ? 1.5 : 1);
  const { plain, bold, rows } = wallList(context, lines, { width, height });

  const [place, ...scores] = (["rank", ...list.scores] as const).map((key): Column => {
    const heading = words.plain(`event.columns.${key}`);
    const widths = heading.split(" ").map((word) => label(word, small).width);
    return {
      heading: paragraph(heading, { ...small, align: "centre" }),
      width: Math.max(2 * plain.size, ...widths) + em,
    };
  });
  const names = {
    heading: paragraph(list.nameHeading, small),
    width: scores.reduce((left, column) => left - column.width, width - place.width),
  };
  const cellsOf = (row: Row): Content[] => [
    paragraph(String(row.rank), { ...bold, align: "centre" }),
    stack([
      nameCell(context, row.name, row.rank === 1 ? bold : plain, height / 2),
      row.team && nameCell(context, row.team, small, height / 4),
    ]),
    ...list.scores.map((key) =>
      paragraph(String(row[key]), { ...(key === "points" ? bold : plain), align: "centre" }),
    ),
  ];
  const tables = tablePages({ columns: [place, names, ...scores], ...rows }, list.rows, cellsOf, height);
  const bodies = lazyMap(tables, (table) => stack([title, table, rules], gap)(width));
  return pagesOf(bodies, list.title || undefined);
}
