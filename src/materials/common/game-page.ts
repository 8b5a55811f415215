// How many games share a page, and how they are arranged on it.
import { type Frame, place } from "../../drawing/frame.ts";
import { createTheme } from "../../drawing/theme.ts";
import type { Grid } from "../../game/grid.ts";
import { comfortablePitch, PITCH } from "../../geometry/dots.ts";
import { landscape, PAPERS, type Paper } from "../../geometry/paper.ts";
import { cellCorner, type Tiling, tilings } from "../../geometry/tiling.ts";
import { fitsIn, type Size, toMm } from "../../geometry/units.ts";
import { ifRoom, NoRoom } from "../../layout/blocks.ts";
import { gameTiles, plansFor, settle, type TilePlan, tileRows } from "./game-tile.ts";
import type { Press } from "./material.ts";
import type { Names } from "./player-rows.ts";

export interface Games {
  readonly grid: Grid;
  readonly names: Names;
  /** The room for the games on a press's page. */
  room(press: Press, names: Names): Size;
}

interface Arrangement extends TilePlan {
  readonly tiling: Tiling;
}

export const MOST_PER_PAGE = 100;

/** The arrangement with the largest pitch. Of those that are large enough, the one with fewest empty places. */
function arrange(press: Press, { grid, names }: Games, room: Size, count: number): Arrangement | undefined {
  const candidates = tilings(room, count, 0.75 * press.theme.em).flatMap((tiling) =>
    (ifRoom(() => plansFor(press, grid, names, tiling.cell, count > 1)) ?? []).map((plan) => ({
      ...plan,
      tiling,
    })),
  );
  const useful = ({ pitch }: Arrangement): number => Math.min(pitch, PITCH.most);
  const places = ({ tiling }: Arrangement): number => tiling.columns * tiling.rows;
  return candidates.sort((a, b) => useful(b) - useful(a) || places(a) - places(b) || b.pitch - a.pitch)[0];
}

const pitchFor = (press: Press, games: Games, count: number): number =>
  ifRoom(() => arrange(press, games, games.room(press, games.names), count)?.pitch) ?? 0;

const fitOn = (press: Press, games: Games, count: number): boolean =>
  fitsIn(PITCH.least, pitchFor(press, games, count));

/** As many games as fit comfortably. A title or more players narrow the pitch, and only then lower the count. */
export function comfortableCount(press: Press, games: Games, most = MOST_PER_PAGE): number {
  const plain = { ...press, event: {} };
  const pair = { ...games, names: [undefined, undefined] };
  let count = 1;
  while (count < most && fitsIn(comfortablePitch(games.grid), pitchFor(plain, pair, count + 1))) count++;
  while (count > 1 && !fitOn(press, games, count)) count--;
  return count;
}

/** Draws pages of `count` games, given the names and the first and last game's numbers. */
export function gamePages(
  press: Press,
  games: Games,
  count: number,
): (names: Names) => (first: number, last?: number) => Frame {
  const room = games.room(press, games.names);
  const best = arrange(press, games, room, count);
  if (!best || !fitsIn(PITCH.least, best.pitch)) throw tooTight(press, games, count, best?.pitch ?? 0);
  const plan = settle(best);
  const tiling = { ...best.tiling, cell: plan };
  const tilesFor = gameTiles(press, plan);

  const [planned] = tileRows(press, plan, games.names);

  return (names) => {
    const turns = tileRows(press, plan, names);
    // One long name narrows the pitch on its own pages, and on no others.
    if (turns[0].height > planned.height) return gamePages(press, { ...games, names }, count)(names);
    const tile = tilesFor(turns);
    return (first, last = first + count - 1) => {
      const marks = Array.from({ length: last - first + 1 }, (_, index) => {
        const { x, y } = cellCorner(tiling, index);
        return place(tile(first + index), x, y);
      });
      return { ...room, marks };
    };
  };
}

/** Says what would fit instead, having tried it. */
function tooTight(press: Press, games: Games, count: number, pitch: number): NoRoom {
  const { columns, rows } = games.grid;
  const grids =
    count === 1
      ? `a grid of ${columns} × ${rows} dots does`
      : `${count} grids of ${columns} × ${rows} dots do`;
  const apart = Math.floor(10 * toMm(pitch)) / 10;
  const why =
    apart > 0 ? `the dots would be ${apart} mm apart (7 mm at least)` : "the names and scores leave no room";

  let fewer = count - 1;
  while (fewer > 0 && !fitOn(press, games, fewer)) fewer--;
  const papers = Object.entries(PAPERS).flatMap(([name, paper]): [string, Paper][] => [
    [`--paper ${name}`, paper],
    [`--paper ${name} --landscape`, landscape(paper)],
  ]);
  // The margin depends on the paper, so each is tried with a theme of its own.
  const larger = papers.find(([, paper]) =>
    fitOn({ ...press, paper, theme: createTheme({ ...press.theme, paper }) }, games, count),
  );
  const turned = larger && press.paper.width > press.paper.height && !larger[0].includes("landscape");
  const remedies = [
    fewer > 0 && `--per-page ${fewer}`,
    larger && larger[0] + (turned ? " without --landscape" : ""),
  ].filter(Boolean);
  return new NoRoom(
    `${grids} not fit on ${press.paper.name}: ${why}.`,
    `try ${remedies.join(", or ") || "fewer --dots, shorter text, or larger paper such as --paper 420x594mm"}.`,
  );
}
