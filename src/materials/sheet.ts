import type { Grid } from "../game/grid.ts";
import { PLAYER_MARKS } from "../game/notation.ts";
import { parseSeed } from "../options/label.ts";
import { parseNames } from "../options/names.ts";
import {
  choice,
  integer,
  list,
  listFlag,
  numberFlag,
  optional,
  text,
  textFlag,
  toggle,
  withDefault,
} from "../options/option.ts";
import { dots } from "../options/session.ts";
import { refusal } from "../problem/refusal.ts";
import { type Document, MAX_PAGES, type Page } from "../typeset/frame/frame.ts";
import type { PrintContext } from "./components/context.ts";
import { type Games, MAX_PER_PAGE, planGames } from "./components/game-page.ts";
import type { GameSet } from "./components/game-tile.ts";
import { numberedMasthead, tableCounter } from "./components/masthead.ts";
import { bodySize, checkPageCount, document, footer, type HeaderFooter, page } from "./components/page.ts";
import { withRemedy } from "./components/remedy.ts";
import { printableName } from "./components/unprintable.ts";
import { gridPhrase } from "./content/phrases.ts";
import { defineMaterial, type Product } from "./material.ts";
import { arithmeticBoards, DEFAULT_UP_TO, type Dealt } from "./sheet/arithmetic.ts";
import { KINDS } from "./sheet/facts.ts";

const MAX_PLAYERS = PLAYER_MARKS.length;
const MAX_UP_TO = 100;

export default defineMaterial({
  options: {
    dots: dots("6x6"),
    players: optional(
      integer(2, MAX_PLAYERS),
      numberFlag(`players at each grid, 2 to ${MAX_PLAYERS} (default: 2, or one for each name)`),
    ),
    names: optional(
      list(parseNames),
      listFlag("the players' names, with commas between", { namesOf: "others" }),
    ),
    perPage: optional(
      integer(1, MAX_PER_PAGE),
      numberFlag("grids on a page (default: as many as fit comfortably)"),
    ),
    pages: withDefault(1, integer(1, MAX_PAGES), numberFlag("how many pages")),
    boxes: choice(["empty", ...KINDS], "what each box holds, and is worth (default: empty)"),
    upTo: optional(
      integer(2, MAX_UP_TO),
      numberFlag(`the highest number, answer to a sum, or times table (default: ${DEFAULT_UP_TO})`, {
        needs: { boxes: true },
      }),
    ),
    seed: optional(
      text(parseSeed),
      textFlag("TEXT", "the same seed fills the boxes alike (default: a new one)", {
        isPicked: true,
        needs: { boxes: true },
      }),
    ),
    answers: toggle("also write the answers to the boxes", { needs: { boxes: true } }),
  },
  form: { main: ["dots", "perPage", "pages", "boxes", "upTo", "answers", "paper"] },
  examples: {
    "": "four grids of 6 × 6 dots",
    "--dots 4x4 --pages 10": "ten pages of quick games",
    '--names "Ana,Ben,Cy" --dots 8x8': "three named players",
    "--boxes times --up-to 12 --answers": "times tables to play on, and their answers",
  },

  make(options, context): Product<Partial<Dealt>> {
    const { dots: grid, players, names = [], perPage, pages, boxes = "empty", upTo, answers } = options;
    const named = names.findLastIndex(Boolean) + 1;
    if (named > (players ?? MAX_PLAYERS)) {
      throw refusal(
        "sheet.problems.too-many-names",
        { names: named, players: players ?? MAX_PLAYERS },
        { option: "names" },
      );
    }
    const seats = Array.from(
      { length: players ?? Math.max(2, named) },
      (_, seat) => names[seat] && printableName(context, names[seat]),
    );
    if (boxes !== "empty") return arithmeticBoards(context, { ...options, kind: boxes, grid, names: seats });
    if (answers || upTo) {
      throw refusal(
        "sheet.problems.empty-boxes",
        { flag: answers ? "--answers" : "--up-to", kinds: KINDS.join(", ") },
        { option: "boxes" },
      );
    }
    const [sheets] = withRemedy(context, (on) => [scoreSheets(on, [{ grid, names: seats, perPage, pages }])]);
    return { outputs: [{ name: "score-sheet.pdf", document: sheets }] };
  },
});

/** Pages of one grid. More are added until each of its parts has a game. */
export interface Batch extends GameSet {
  readonly perPage?: number;
  readonly pages?: number;
}

/** Score sheets, or a numbered set of them for each table, which then fills whole sheets of paper. */
export function scoreSheets(context: PrintContext, batches: readonly Batch[], tables?: number): Document {
  const laidOut = batches.map(({ perPage, pages = 1, ...set }) => {
    const games: Games = { ...set, room: (on) => bodySize(on, headerFooter(on, set.grid, tables)()) };
    const { on, count, body } = planGames(context, games, perPage);
    const around = headerFooter(on, set.grid, tables);
    return {
      pages: Math.max(pages, Math.ceil((set.parts?.length ?? 0) / count)),
      draw: (index: number, table?: number, bookmark?: string) =>
        page(on, around(table), body(index * count + 1), bookmark),
    };
  });
  const each = laidOut.reduce((sum, batch) => sum + batch.pages, 0);
  if (tables) checkPageCount(tables * (each + (each % 2)), "tables");

  function* pagesFor(table?: number): Generator<Page> {
    const bookmark = table ? context.words.plain("common.table-number", { table }) : undefined;
    for (const [batch, { pages, draw }] of laidOut.entries()) {
      // A table's only page gets a second on its back, which is of more use than a blank one.
      const extra = table && batch === 0 ? each % 2 : 0;
      for (let index = 0; index < pages + extra; index++)
        yield draw(index, table, batch + index === 0 ? bookmark : undefined);
    }
  }
  function* forTables(count: number): Generator<Page> {
    for (let table = 1; table <= count; table++) yield* pagesFor(table);
  }
  const name = context.words.plain(batches[0].parts ? "sheet.session" : "sheet.name");
  return document(context, name, () => (tables ? forTables(tables) : pagesFor()));
}

function headerFooter(context: PrintContext, grid: Grid, tables?: number): (table?: number) => HeaderFooter {
  const header = numberedMasthead(context, { facts: gridPhrase(context.words, grid) }, tableCounter(tables));
  const rules = footer(context, context.words.plain("sheet.rules"));
  return (table = 1) => ({ header: header(table), footer: rules });
}
