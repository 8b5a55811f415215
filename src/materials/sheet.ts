import type { Document, Page } from "../drawing/frame.ts";
import { DotboxError } from "../error.ts";
import type { Grid } from "../game/grid.ts";
import { PLAYER_MARKS } from "../game/notation.ts";
import { MOST_NAME_CHARACTERS } from "../roster/limits.ts";
import { gridPhrase } from "../wording/phrases.ts";
import { comfortableCount, type Games, gamePages, MOST_PER_PAGE } from "./common/game-page.ts";
import { numberedMasthead, tableCounter } from "./common/masthead.ts";
import { defineMaterial, type Press } from "./common/material.ts";
import { list, listFlag, numberFlag, optional, usually, whole } from "./common/option.ts";
import {
  bodySize,
  checkPageCount,
  document,
  type Furniture,
  footer,
  MOST_PAGES,
  page,
} from "./common/page.ts";
import type { Names } from "./common/player-rows.ts";
import { dots, parseLabel } from "./common/shared-options.ts";
import { printableName } from "./common/unprintable.ts";

const MOST_PLAYERS = PLAYER_MARKS.length;

export default defineMaterial({
  options: {
    dots: dots("6x6"),
    players: optional(
      whole(2, MOST_PLAYERS),
      numberFlag(`players at each grid, 2 to ${MOST_PLAYERS} (default: 2, or one for each name)`),
    ),
    names: optional(
      list((names) => names.map((name) => parseLabel(name, MOST_NAME_CHARACTERS))),
      listFlag("the players' names, with commas between"),
    ),
    perPage: optional(
      whole(1, MOST_PER_PAGE),
      numberFlag("grids on a page (default: as many as fit comfortably)"),
    ),
    pages: usually(1, whole(1, MOST_PAGES), numberFlag("how many pages")),
  },
  examples: {
    "": "four grids of 6 × 6 dots",
    "--dots 4x4 --pages 10": "ten pages of quick games",
    '--names "Ana,Ben,Cy" --dots 8x8': "three named players",
  },

  make({ dots: grid, players, names = [], perPage, pages }, press) {
    const named = names.findLastIndex(Boolean) + 1;
    if (named > (players ?? MOST_PLAYERS)) {
      throw new DotboxError(
        `--names gives ${named} names, and a game has ${players ?? `${MOST_PLAYERS} at most`} players.`,
        `give one name for each player${named <= MOST_PLAYERS ? `, or use --players ${named}` : ""}.`,
      );
    }
    const seats = Array.from(
      { length: players ?? Math.max(2, named) },
      (_, seat) => names[seat] && printableName(press, names[seat]),
    );
    const sheets = scoreSheets(press, [{ grid, names: seats, perPage, pages }]);
    return { outputs: [{ name: "score-sheet.pdf", document: sheets }] };
  },
});

/** Pages of one grid. */
export interface Batch {
  readonly grid: Grid;
  readonly names: Names;
  readonly perPage?: number;
  readonly pages?: number;
  /** Pages are added until there are this many games. */
  readonly games?: number;
}

/** Score sheets, or a numbered set of them for each table, which then fills whole sheets of paper. */
export function scoreSheets(press: Press, batches: readonly Batch[], tables?: number): Document {
  const laidOut = batches.map(({ grid, names, perPage, pages = 1, games: wanted = 0 }) => {
    const games: Games = { grid, names, room: (on) => bodySize(on, furniture(on, grid, tables)()) };
    const count = perPage ?? comfortableCount(press, games);
    return {
      around: furniture(press, grid, tables),
      count,
      pages: Math.max(pages, Math.ceil(wanted / count)),
      body: gamePages(press, games, count)(names),
    };
  });
  const each = laidOut.reduce((sum, batch) => sum + batch.pages, 0);
  if (tables) checkPageCount(tables * (each + (each % 2)), "use fewer --tables.");

  function* pagesFor(table?: number): Generator<Page> {
    let game = 1;
    for (const [index, { around, count, pages, body }] of laidOut.entries()) {
      // A table's only page gets a second on its back, which is of more use than a blank one.
      const extra = table && index === 0 ? each % 2 : 0;
      for (let left = pages + extra; left > 0; left--, game += count) {
        const bookmark =
          table && game === 1 ? press.words.plain("common.table-number", { table }) : undefined;
        yield page(press, around(table), body(game), bookmark);
      }
    }
  }
  function* forTables(count: number): Generator<Page> {
    for (let table = 1; table <= count; table++) yield* pagesFor(table);
  }
  return document(press, press.words.plain("sheet.name"), tables ? forTables(tables) : pagesFor());
}

function furniture(press: Press, grid: Grid, tables?: number): (table?: number) => Furniture {
  const header = numberedMasthead(press, { facts: gridPhrase(press.words, grid) }, tableCounter(tables));
  const rules = footer(press, press.words.plain("sheet.rules"));
  return (table = 1) => ({ header: header(table), footer: rules });
}
