// A named sheet for each table and round.
import type { Document, Page } from "../../drawing/frame.ts";
import type { Grid } from "../../game/grid.ts";
import { inline, stack } from "../../layout/blocks.ts";
import { comfortableCount, type Games, gamePages } from "../common/game-page.ts";
import type { Press } from "../common/material.ts";
import { checkPageCount } from "../common/options.ts";
import {
  badge,
  bodySize,
  document,
  eventLine,
  type Furniture,
  footer,
  masthead,
  page,
  textWidth,
} from "../common/page.ts";
import { gridPhrase } from "../common/phrases.ts";
import { type Names, playerRows } from "../common/player-rows.ts";
import type { Draw } from "./draw.ts";

const RESULT_COLUMNS = ["tournament.result", "tournament.boxes", "tournament.points"];

export function matchSheets(press: Press, draw: Draw, grid: Grid, gameCount: number): Document {
  const { words } = press;
  const furniture = (
    on: Press,
    names: Names,
    round = draw.rounds.length,
    table = draw.tableCount,
  ): Furniture => {
    const width = textWidth(on);
    const badges = [
      badge(on, words.plain("tournament.round"), round, draw.rounds.length),
      badge(on, words.plain("common.table"), table, draw.tableCount),
    ];
    const abreast = inline(badges, on.theme.em / 2);
    const corner =
      abreast.width < 0.6 * width
        ? abreast
        : stack(badges, on.theme.em / 3, 1)(Math.max(...badges.map((each) => each.width)));
    return {
      header: masthead(on, {
        title: words.plain("common.game"),
        facts: gridPhrase(words, grid),
        below: eventLine(on),
        corner,
      }),
      footer: stack(
        [playerRows(on, RESULT_COLUMNS, names, width), footer(on, words.rich("tournament.match-rule"))],
        on.theme.em / 2,
      )(width),
    };
  };

  const games: Games = {
    grid,
    names: [undefined, undefined],
    room: (on, names) => bodySize(on, furniture(on, names)),
  };
  const pageCount = Math.ceil(gameCount / comfortableCount(press, games, gameCount));
  const perPage = Math.ceil(gameCount / pageCount);
  checkPageCount(
    draw.rounds.length * draw.tableCount * pageCount,
    "use fewer --rounds or --games, or split the players into groups.",
  );
  const bodyFor = gamePages(press, games, perPage);

  function* pages(): Generator<Page> {
    for (const round of draw.rounds) {
      for (const [index, pair] of draw.pairs(round).tables.entries()) {
        const names = pair.map(({ printed }) => printed);
        const [around, body] = [furniture(press, names, round, index + 1), bodyFor(names)];
        const bookmark = words.plain("tournament.match", { round, table: index + 1 });
        for (let first = 1; first <= gameCount; first += perPage) {
          yield page(
            press,
            around,
            body(first, Math.min(gameCount, first + perPage - 1)),
            first === 1 ? bookmark : undefined,
          );
        }
        press.progress((round - 1) * draw.tableCount + index + 1, draw.rounds.length * draw.tableCount);
      }
    }
  }
  return document(press, words.plain("tournament.match-sheets"), pages());
}
