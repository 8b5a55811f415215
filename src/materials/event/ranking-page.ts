// The ranking as it stands, with how it was reached.

import { lazyMap } from "../../basics/lazy.ts";
import { freeBoxes, type Tournament } from "../../records/event/event.ts";
import { columnsOf, type Standing, stageOf, standingsOf } from "../../records/event/standings.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import { type Content, stack } from "../../typeset/layout/blocks.ts";
import { type Column, tablePages } from "../../typeset/layout/table.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { nameCell } from "../components/long-names.ts";
import { masthead } from "../components/masthead.ts";
import { document, numberedPages } from "../components/page.ts";
import { entrantsByName } from "../tournament/draw.ts";
import { wallList } from "../tournament/wall-list.ts";

export function standings(context: PrintContext, event: Tournament): Document {
  const { theme, words } = context;
  const { em, small } = theme;
  const { room, pagesOf } = numberedPages(
    context,
    masthead(context, { facts: words.plain(...stageOf(event)) }),
  );
  const { width } = room;
  const rules = stack(
    (["scoring", `ties.${event.log.system}`] as const).map((key) =>
      paragraph(words.rich(`event.${key}`, { count: freeBoxes(event) }), small),
    ),
    em / 4,
  )(width);
  const gap = 0.75 * em;
  const height = room.height - rules.height - gap;
  const { plain, bold, rows } = wallList(context, event.players.length, { width, height });

  const numbers = columnsOf(event);
  const [place, ...scores] = (["rank", ...numbers] as const).map((key): Column => {
    const heading = words.plain(`event.columns.${key}`);
    const widths = heading.split(" ").map((word) => label(word, small).width);
    return {
      heading: paragraph(heading, { ...small, align: "centre" }),
      width: Math.max(2 * plain.size, ...widths) + em,
    };
  });
  const names = {
    heading: paragraph(words.plain("tournament.player"), small),
    width: scores.reduce((left, column) => left - column.width, width - place.width),
  };
  const entrant = entrantsByName(context, event.players);
  const cellsOf = (row: Standing): Content[] => [
    paragraph(String(row.rank), { ...bold, align: "centre" }),
    nameCell(context, entrant(row.name).printed, row.rank === 1 ? bold : plain, height / 2),
    ...numbers.map((key) =>
      paragraph(String(row[key]), { ...(key === "points" ? bold : plain), align: "centre" }),
    ),
  ];

  return document(context, words.plain("tournament.standings"), () => {
    const tables = tablePages(
      { columns: [place, names, ...scores], ...rows },
      standingsOf(event),
      cellsOf,
      height,
    );
    return pagesOf(lazyMap(tables, (table) => stack([table, rules], gap)(width)));
  });
}
