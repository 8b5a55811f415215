// The ranking as it stands, with how it was reached: a list for each section, and one for the teams.

import { lazyMap } from "../../basics/lazy.ts";
import { scoreKeysOf, standingsOf, teamStandingsOf } from "../../records/event/standings.ts";
import { freeBoxes, type Tournament } from "../../records/event/tournament.ts";
import { standingsTitle } from "../../records/event/views.ts";
import type { Document, Frame, Page } from "../../typeset/frame/frame.ts";
import { blank } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type Content, row, stack } from "../../typeset/layout/blocks.ts";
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

/** In ems. */
const WIDE_PAGE = 38;

/** Of the width that the numbers leave. */
const TEAM_SHARE = 0.42;

type Score = "points" | "opponents" | "boxes";

interface Row extends Partial<Record<Score, number>> {
  readonly rank: number;
  readonly name: string;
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
    scores: scoreKeysOf(tournament),
    rows: rows.filter((each) => each.section === section),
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
  const { theme } = context;
  const { em, small } = theme;
  const { room, pagesOf } = numberedPages(context, masthead(context, { facts: stage }));
  const isWide = room.width >= WIDE_PAGE * em;
  const title =
    list.title && nameCell(context, list.title, { ...theme.title, role: "H2" }, 4 * em)(room.width);
  const paragraphs = list.rules.map((rule) => paragraph(rule, small));
  // The last rule is the longest.
  const sideBySide = row([stack(paragraphs.slice(0, -1), em / 4), paragraphs.at(-1)], 1.5 * em);
  const rules = (isWide && paragraphs.length > 1 ? sideBySide : stack(paragraphs, em / 4))(room.width);
  const gap = 0.75 * em;
  const height = room.height - rules.height - gap - (title ? title.height + gap : 0);
  const tables = tablesOf(context, list, { width: room.width, height }, isWide);
  const bodies = lazyMap(tables, (table) => stack([title, table, rules], gap)(room.width));
  return pagesOf(bodies, list.title || undefined);
}

/** A team has a column on a wide page, and otherwise stands below its player. */
function tablesOf(context: PrintContext, list: List, room: Size, isWide: boolean): Iterable<Frame> {
  const { theme, words } = context;
  const { em, small, body } = theme;
  const hasTeamColumn = isWide && list.rows.some(({ team }) => team);
  const { plain, bold, rows } = wallList(context, list.rows.length, room);
  const [place, ...scores] = (["rank", ...list.scores] as const).map((key): Column => {
    const heading = words.plain(`event.columns.${key}`);
    const widths = heading.split(" ").map((word) => label(word, small).width);
    return {
      heading: paragraph(heading, { ...small, align: "centre" }),
      width: Math.max(2 * plain.size, ...widths) + em,
    };
  });
  const rest = scores.reduce((left, column) => left - column.width, room.width - place.width);
  const team = { heading: paragraph(words.plain("event.columns.team"), small), width: TEAM_SHARE * rest };
  const names = {
    heading: paragraph(list.nameHeading, small),
    width: hasTeamColumn ? rest - team.width : rest,
  };
  const columns = [place, names, ...(hasTeamColumn ? [team] : []), ...scores];

  function cellsOf(each: Row): Content[] {
    const name = nameCell(context, each.name, each.rank === 1 ? bold : plain, room.height / 2);
    const team = each.team && nameCell(context, each.team, hasTeamColumn ? body : small, room.height / 4);
    return [
      paragraph(String(each.rank), { ...bold, align: "centre" }),
      ...(hasTeamColumn ? [row([name, blank(em, 0)]), team] : [stack([name, team])]),
      ...list.scores.map((key) =>
        paragraph(String(each[key]), { ...(key === "points" ? bold : plain), align: "centre" }),
      ),
    ];
  }
  return tablePages({ columns, ...rows }, list.rows, cellsOf, room.height);
}
