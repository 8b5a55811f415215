// The grids that a kit prints: every one that its card names.
import { type Grid, isSameGrid, nextGridUp } from "../../game/grid.ts";
import { FULL_GRID, isFullGame, plannedParts } from "../../session/plan.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import { ifRoom } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import type { NamedGame } from "../components/game-tile.ts";
import type { Names } from "../components/player-rows.ts";
import { scoreSheets } from "../components/score-sheets.ts";
import { gridValues } from "../content/phrases.ts";
import { type Kit, type Session, type SessionOptions, SUPPORT_GRID } from "../content/session.ts";

type Grids = Omit<Kit, "hasRunSheet">;

const unnamed = (players: number): Names => new Array<undefined>(players).fill(undefined);

/** The session sheet has the parts' grids, and then those for the challenge and for more support. */
export function gridsOfKit(context: PrintContext, options: SessionOptions): Grids {
  const { dots, players } = options;
  const parts = plannedParts(options).filter(({ name }) => !isFullGame(name));
  const bigger = nextGridUp(dots);
  const isPrintable = (): boolean =>
    !!ifRoom(() => scoreSheets(context, [{ grid: bigger, names: unnamed(players) }], { tables: 1 }));
  // If the next grid up is too big for the paper, an optional challenge stays on the session's grid.
  const challengeGrid = parts.some(({ name }) => name === "challenge") || isPrintable() ? bigger : dots;
  const all = [...parts.map(({ grid }) => grid), challengeGrid, SUPPORT_GRID];
  const sessionGrids = all.filter(
    (grid, index) => all.findIndex((other) => isSameGrid(other, grid)) === index,
  );
  return { challengeGrid, sessionGrids };
}

/** The session sheet and the score sheet. Each part has a game, under its number on the card. */
export function kitSheets(
  context: PrintContext,
  { parts }: Session,
  { challengeGrid, sessionGrids }: Grids,
  players: number,
  tables?: number,
): [sessionSheet: Document, scoreSheet: Document] {
  const { words } = context;
  const names = unnamed(players);
  const games = parts.map((part, index) => ({ ...part, place: index + 1 }));
  const fullGames = games.filter(({ name }) => isFullGame(name));

  function gamesOn(grid: Grid): NamedGame[] {
    const own = games.filter((game) => !isFullGame(game.name) && isSameGrid(game.grid, grid));
    const purpose = isSameGrid(grid, challengeGrid) ? "card.challenge.heading" : "card.support.heading";
    return own.length > 0 ? own : [{ title: words.plain(purpose, gridValues(words, grid)) }];
  }
  const batches = sessionGrids.map((grid) => ({ grid, names, named: gamesOn(grid) }));
  const fullBatch = { grid: FULL_GRID, names, named: fullGames.length > 0 ? fullGames : undefined };
  return [
    scoreSheets(context, batches, { name: words.plain("sheet.session"), tables }),
    scoreSheets(context, [fullBatch], { name: words.plain("sheet.name"), tables }),
  ];
}
