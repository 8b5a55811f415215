// How many games share a page, and how they are arranged on it.

import { phrase, problem } from "../../problem/problem.ts";
import { comfortablePitch } from "../../typeset/frame/dots.ts";
import { type Frame, place, reuse } from "../../typeset/frame/frame.ts";
import { cellCorner, type Tiling, tilings } from "../../typeset/frame/tiling.ts";
import { fitsIn, type Size, toMm } from "../../typeset/frame/units.ts";
import { ifRoom, NoRoom } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "./context.ts";
import {
  type GameSet,
  gameTiles,
  leastPitch,
  plansFor,
  settle,
  type TilePlan,
  tileRows,
  widestPitch,
} from "./game-tile.ts";
import { fitNames } from "./long-names.ts";
import { enlarged } from "./page.ts";
import type { Names } from "./player-rows.ts";

export interface Games extends GameSet {
  /** The room for the games on a context's page. */
  room(context: PrintContext, names: Names): Size;
}

interface Arrangement extends TilePlan {
  readonly tiling: Tiling;
}

export const MAX_PER_PAGE = 100;

/** The arrangement with the largest pitch. Of those that are large enough, the one with fewest empty places. */
function arrange(context: PrintContext, games: Games, room: Size, count: number): Arrangement | undefined {
  const candidates = tilings(room, count, 0.75 * context.theme.em).flatMap((tiling) =>
    (ifRoom(() => plansFor(context, games, tiling.cell, count > 1)) ?? []).map((plan) => ({
      ...plan,
      tiling,
    })),
  );
  const useful = ({ pitch }: Arrangement): number => Math.min(pitch, widestPitch(context, count === 1));
  const places = ({ tiling }: Arrangement): number => tiling.columns * tiling.rows;
  return candidates.sort((a, b) => useful(b) - useful(a) || places(a) - places(b) || b.pitch - a.pitch)[0];
}

const pitchFor = (context: PrintContext, games: Games, count: number): number =>
  ifRoom(() => arrange(context, games, games.room(context, games.names), count)?.pitch) ?? 0;

const fitOn = (context: PrintContext, games: Games, count: number): boolean =>
  fitsIn(leastPitch(games), pitchFor(context, games, count));

/** Large print enlarges the grids as much as the words. */
const isComfortable = (context: PrintContext, games: Games, count: number): boolean =>
  fitsIn(
    Math.max(
      comfortablePitch(games.grid) * (context.theme.largePrint ? 1.5 : 1),
      games.surface?.comfortablePitch ?? 0,
    ),
    pitchFor(context, games, count),
  );

const withPlainHeading = (context: PrintContext): PrintContext => ({ ...context, occasion: {}, brand: {} });

/**
 * As many games as fit comfortably, which is no more on any paper than on A3.
 * A title, a logo or more players narrow the pitch, and only then lower the count.
 */
export function comfortableCount(given: PrintContext, games: Games, most = MAX_PER_PAGE): number {
  const context = enlarged(given, Math.SQRT2);
  const plain = withPlainHeading(context);
  const pair = { ...games, names: [undefined, undefined] };
  let count = 1;
  while (count < most && isComfortable(plain, pair, count + 1)) count++;
  while (count > 1 && !fitOn(context, games, count)) count--;
  return count;
}

/** Magnifies large paper as far as leaves the games comfortable, a paper size at a time. */
export function enlargedFor(given: PrintContext, games: Games, count: number): PrintContext {
  for (let roomier = 1; ; roomier *= Math.SQRT2) {
    const context = enlarged(given, roomier);
    if (context === given || isComfortable(withPlainHeading(context), games, count)) return context;
  }
}

/** A page's games, given the first and last one's numbers. */
type GamesBody = (first: number, last?: number) => Frame;

/** Pages for one set of players: the context that they are laid out in, and the games on each. */
export function planGames(
  context: PrintContext,
  games: Games,
  count = comfortableCount(context, games),
): { on: PrintContext; count: number; body: GamesBody } {
  const on = enlargedFor(context, games, count);
  const body = fitNames(on, games.names, (names) => gamePages(on, { ...games, names }, count)(names));
  return { on, count, body };
}

/** Plans pages of `count` games once, and then draws them for any names. */
export function gamePages(context: PrintContext, games: Games, count: number): (names: Names) => GamesBody {
  const room = games.room(context, games.names);
  const best = arrange(context, games, room, count);
  if (!best || !fitsIn(leastPitch(games), best.pitch))
    throw tooTight(context, games, count, best?.pitch ?? 0);
  if (games.surface?.isAddedUp && best.working === 0)
    context.notify(problem("sheet.problems.no-working", {}, { option: "dots" }));
  const plan = settle(context, best);
  const { tiling } = best;
  const tilesFor = gameTiles(context, plan);
  const plannedRows = tileRows(context, plan, games.names);

  return (names) => {
    // The planned names are on every page, so a file holds their rows once.
    if (names === games.names) return tiled(room, tiling, count, tilesFor(plannedRows.map(reuse)));
    const rows = tileRows(context, plan, names);
    // One long name narrows the pitch on its own pages, and on no others.
    const needsOwnPlan =
      rows[0].height > plannedRows[0].height || games.room(context, names).height < room.height;
    return needsOwnPlan
      ? gamePages(context, { ...games, names }, count)(names)
      : tiled(room, tiling, count, tilesFor(rows));
  };
}

function tiled(
  { width, height }: Size,
  tiling: Tiling,
  count: number,
  tile: (game: number) => Frame,
): GamesBody {
  const corners = Array.from({ length: count }, (_, index) => cellCorner(tiling, index));
  return (first, last = first + count - 1) => {
    const marks = corners
      .slice(0, last - first + 1)
      .map(({ x, y }, index) => place(tile(first + index), x, y));
    return { width, height, marks };
  };
}

/** Says how many would fit instead, having tried it. */
function tooTight(context: PrintContext, games: Games, count: number, pitch: number): NoRoom {
  const { columns, rows } = games.grid;
  const apart = Math.floor(10 * toMm(pitch)) / 10;
  const least = Math.ceil(Math.round(100 * toMm(leastPitch(games))) / 10) / 10;
  const why =
    apart > 0
      ? phrase("sheet.problems.dots-too-close", { apart, least })
      : phrase("sheet.problems.scores-fill-it", {});

  let fewer = 0;
  while (fewer + 1 < count && fitOn(context, games, fewer + 1)) fewer++;
  const values = { count, columns, rows, paper: context.paper.name, why };
  const option = fewer > 0 ? "perPage" : "dots";
  return new NoRoom(problem("sheet.problems.too-tight", values, { option }), fewer || undefined);
}
