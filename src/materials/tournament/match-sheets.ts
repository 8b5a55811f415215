// A named sheet for each table and round.

import { memo, rememberLast } from "../../basics/memo.ts";
import type { Grid } from "../../game/grid.ts";
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { stack } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import { comfortableCount, enlargedFor, type Games, gamePages } from "../components/game-page.ts";
import { fitNames } from "../components/long-names.ts";
import { type Counter, numberedMasthead } from "../components/masthead.ts";
import {
  bodySize,
  checkPageCount,
  document,
  footer,
  page,
  pageNumber,
  textWidth,
} from "../components/page.ts";
import { type Names, playerRows } from "../components/player-rows.ts";
import { gridPhrase } from "../content/phrases.ts";
import { type Draw, factsOf } from "./draw.ts";

const BOXES_ONLY = ["tournament.result", "tournament.boxes"] as const;
const WITH_POINTS = [...BOXES_ONLY, "tournament.points"] as const;

export function matchSheets(given: PrintContext, draw: Draw, grid: Grid, gameCount: number): Document {
  const { words } = given;
  const counters: Counter[] = [
    ["tournament.round", draw.rounds[draw.rounds.length - 1]],
    ["common.table", draw.lastTable],
  ];
  const headerFooterOn = memo((on: PrintContext) => {
    const width = textWidth(on);
    const headerOf = numberedMasthead(on, { facts: factsOf(draw, gridPhrase(words, grid)) }, counters);
    const rule = footer(on, words.plain(draw.isKnockout ? "event.knockout-rule" : "tournament.match-rule"));
    const resultOf = rememberLast((names: Names) =>
      stack(
        [playerRows(on, draw.isKnockout ? BOXES_ONLY : WITH_POINTS, names, width, false)(), rule],
        on.theme.em / 2,
      )(width),
    );
    const header = headerOf();
    return {
      headerOf,
      resultOf,
      roomFor: (names: Names) => bodySize(on, { header, footer: resultOf(names) }),
    };
  });
  const games: Games = {
    grid,
    names: [undefined, undefined],
    room: (on, names) => headerFooterOn(on).roomFor(names),
  };
  const pageCount = Math.ceil(gameCount / comfortableCount(given, games, gameCount));
  const perPage = Math.ceil(gameCount / pageCount);
  const matches = draw.rounds.length * draw.tableCount;
  checkPageCount(matches * pageCount, "rounds");
  const context = enlargedFor(given, games, perPage);
  const { headerOf, resultOf } = headerFooterOn(context);
  const bodyFor = gamePages(context, games, perPage);

  function* pages(): Generator<Page> {
    let done = 0;
    for (const round of draw.rounds) {
      for (const { table, players: pair } of draw.tablesIn(round)) {
        const header = headerOf(round, table);
        const players = pair.map(({ printed }) => printed);
        const [result, body] = fitNames(
          context,
          players,
          (names) => [resultOf(names), bodyFor(names)] as const,
        );
        const bookmark = words.plain("tournament.match", { round, table });
        for (let at = 0; at < pageCount; at++) {
          const grids = body(at * perPage + 1, Math.min(gameCount, (at + 1) * perPage));
          // The result is written once, at the end of the match.
          const foot =
            at === pageCount - 1 ? result : footer(context, "", pageNumber(context, at, pageCount));
          yield page(context, { header, footer: foot }, grids, at === 0 ? bookmark : undefined);
        }
        context.platform.progress?.(++done, matches);
      }
    }
  }
  return document(context, words.plain("tournament.match-sheets"), pages);
}
