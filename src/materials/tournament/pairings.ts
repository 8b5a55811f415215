// A list for each round, to pin up. It is by name, so that a player finds their table at once.

import type { Document, Page } from "../../typeset/frame/frame.ts";
import type { Content } from "../../typeset/layout/blocks.ts";
import { tablePages } from "../../typeset/layout/table.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { nameCell } from "../components/long-names.ts";
import { numberedMasthead } from "../components/masthead.ts";
import { document, numberedPages } from "../components/page.ts";
import { alphabetical, type Draw, type Entrant, factsOf } from "./draw.ts";
import { wallList } from "./wall-list.ts";

export function pairings(context: PrintContext, draw: Draw): Document {
  const { words } = context;
  function* pages(): Generator<Page> {
    const listed = alphabetical(context, draw.entrants);
    for (const round of draw.rounds) yield* roundPages(context, draw, listed, round);
  }
  return document(context, words.plain("tournament.pairings"), pages);
}

function* roundPages(
  context: PrintContext,
  draw: Draw,
  listed: readonly Entrant[],
  round: number,
): Generator<Page> {
  const { theme, words } = context;
  const header = numberedMasthead(context, { facts: factsOf(draw, words.plain("tournament.pairings")) }, [
    ["tournament.round", draw.rounds[draw.rounds.length - 1]],
  ])(round);
  const { room, pagesOf } = numberedPages(context, header, words.plain("tournament.find-table"));
  const { width, height } = room;
  const { plain, bold, rows } = wallList(context, listed.length, room);
  const seats = new Map<Entrant, { table: number; other: Entrant }>();
  for (const { table, players } of draw.tablesIn(round))
    seats.set(players[0], { table, other: players[1] }).set(players[1], { table, other: players[0] });
  const cellsOf = (entrant: Entrant): Content[] => {
    const seat = seats.get(entrant);
    return [
      nameCell(context, entrant.printed, bold, height / 2),
      paragraph(seat ? String(seat.table) : "–", { ...bold, align: "centre" }),
      seat
        ? nameCell(context, seat.other.printed, plain, height / 2)
        : paragraph(words.plain("tournament.sits-out"), plain),
    ];
  };

  const side = (width - 4.5 * plain.size) / 2;
  const columns = [
    { heading: paragraph(words.plain("tournament.player"), theme.body), width: side },
    {
      heading: paragraph(words.plain("common.table"), { ...theme.body, align: "centre" }),
      width: width - 2 * side,
    },
    { heading: paragraph(words.plain("tournament.opponent"), theme.body), width: side },
  ];
  const bodies = tablePages({ columns, ...rows }, listed, cellsOf, height);
  yield* pagesOf(bodies, [words.plain("tournament.round-number", { round }), ...draw.captions].join(" · "));
}
