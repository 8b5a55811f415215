// Pages of grids to play on.
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { gridPhrase } from "../content/phrases.ts";
import type { PrintContext } from "./context.ts";
import { type Games, planGames } from "./game-page.ts";
import type { GameSet } from "./game-tile.ts";
import { dotted, numberedMasthead, tableCounter } from "./masthead.ts";
import { bodySize, checkPageCount, document, footer, type HeaderFooter, page } from "./page.ts";

/** Pages of one grid. More are added until each of its named games has a place. */
export interface Batch extends GameSet {
  readonly perPage?: number;
  readonly pages?: number;
  /** What the heading and the foot say of a board with rules of its own. */
  readonly variant?: { readonly name: string; readonly size: string; readonly rules: string };
}

/** What marks the sheets as part of a kit. */
interface InKit {
  /** As the host card calls them. */
  readonly name?: string;
  /** Each table gets a numbered set, on whole sheets of paper. */
  readonly tables?: number;
}

export function scoreSheets(context: PrintContext, batches: readonly Batch[], inKit: InKit = {}): Document {
  const { name = context.words.plain("sheet.name"), tables } = inKit;
  const laidOut = batches.map(({ perPage, pages = 1, ...set }) => {
    const games: Games = { ...set, room: (on) => bodySize(on, headerFooter(on, set, inKit)()) };
    const { on, count, body } = planGames(context, games, perPage);
    const around = headerFooter(on, set, inKit);
    return {
      pages: Math.max(pages, Math.ceil((set.named?.length ?? 0) / count)),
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
  return document(context, name, () => (tables ? forTables(tables) : pagesFor()));
}

function headerFooter(
  context: PrintContext,
  { grid, variant }: Batch,
  { name = variant?.name, tables }: InKit,
): (table?: number) => HeaderFooter {
  const facts = dotted([
    name && [{ text: name, bold: true }],
    variant?.size ?? gridPhrase(context.words, grid),
  ]);
  const header = numberedMasthead(context, { facts }, tableCounter(tables));
  const rules = footer(context, variant?.rules ?? context.words.plain("sheet.rules"));
  return (table = 1) => ({ header: header(table), footer: rules });
}
