// What a host needs to know, for the card and for the host screen.
import { boxCount, type Grid, isSameGrid, nextGridUp } from "../../game/grid.ts";
import { formatGrid } from "../../game/notation.ts";
import { emptyPosition } from "../../game/position.ts";
import type { Options } from "../../options/option.ts";
import type { sessionOptions } from "../../options/session.ts";
import { totalMinutes } from "../../session/parts.ts";
import { FULL_GRID, isFullGame, type PlannedPart, plannedParts } from "../../session/plan.ts";
import type { Span, Wording } from "../../wording/wording.ts";
import { gridPhrase, gridValues, sheetNames } from "./phrases.ts";
import * as scenes from "./scenes.ts";
import { type SectionContent, sectionContent } from "./section.ts";

export type SessionOptions = Options<typeof sessionOptions>;

export interface SessionPart extends PlannedPart {
  readonly title: string;
  /** What to do, what to say, any answer to listen for, and what to watch for. */
  readonly lines: readonly (readonly Span[])[];
}

export interface Session {
  /** Its heading's facts: players, minutes and grids. */
  readonly facts: { readonly players: string; readonly minutes: string; readonly grids: string };
  /** What comes before the parts. */
  readonly basics: readonly SectionContent[];
  readonly parts: readonly SessionPart[];
  /** What a host turns to when they need it. */
  readonly help: readonly SectionContent[];
}

/** What a kit prints beside the card, which the card then names. */
export interface Kit {
  readonly challengeGrid: Grid;
  readonly sessionGrids: readonly Grid[];
  readonly hasRunSheet: boolean;
}

export const SUPPORT_GRID: Grid = { columns: 3, rows: 3 };

/**
 * The starter's margin with best play. The tests prove those up to 4 × 4; 5 × 5 is David Wilson's result, and
 * 5 × 6 is Barker and Korf's (AAAI 2012).
 */
export const BEST_PLAY: Readonly<Record<string, number>> = {
  "3x3": 2,
  "3x4": -2,
  "3x5": 2,
  "4x4": -3,
  "5x5": 0,
  "5x6": 0,
};

export function describeSession(words: Wording, options: SessionOptions, kit?: Kit): Session {
  const { dots, players } = options;
  const planned = plannedParts(options);
  const parts = planned.map((part, index) => describePart(words, part, planned[index - 1], players, kit));
  const [first, last] = [parts[0], parts[parts.length - 1]];
  return {
    facts: {
      players: words.plain("common.players", { count: players }),
      minutes: words.plain("common.minutes", { count: totalMinutes(parts) }),
      grids: gridsOf(words, first, parts),
    },
    parts,
    basics: [
      sectionContent(words, "card.bring", { values: gridValues(words, first.grid), text: ["text"] }),
      setUp(words, first, kit),
      howToPlay(words, players, first.grid),
    ],
    help: [
      ...help(words, first.grid),
      challenge(words, parts, kit?.challengeGrid ?? nextGridUp(dots)),
      sectionContent(words, "card.wrong", {
        values: gridValues(words, first.grid),
        text: ["three-sides", "double", "full", "untaken"],
      }),
      closingTalk(words, last.grid, players),
      ...(players === 2 ? bestPlay(words, first.grid) : []),
      ...(kit ? [contentsOf(words, kit)] : []),
    ],
  };
}

/** The first grid, or the range of a session that works up to full games. */
function gridsOf(words: Wording, { grid }: PlannedPart, parts: readonly PlannedPart[]): string {
  return parts.some(({ name }) => isFullGame(name)) && !isSameGrid(grid, FULL_GRID)
    ? words.plain("card.session.grids", { ...grid, dots: gridValues(words, FULL_GRID).dots })
    : gridPhrase(words, grid);
}

function describePart(
  words: Wording,
  part: PlannedPart,
  before: PlannedPart | undefined,
  players: number,
  kit?: Kit,
): SessionPart {
  const { name, grid } = part;
  const values = {
    ...gridValues(words, grid),
    starter: words.plain("card.next-starter", { count: players }),
  };
  const key = `card.parts.${name}` as const;
  const task =
    kit && name === "full-game"
      ? words.rich("card.parts.full-game.printed", { ...values, score: words.plain("sheet.name") })
      : words.rich(`${key}.do`, values);
  // The later parts name their own grids.
  const goesBack = before && !isSameGrid(before.grid, grid) && name !== "challenge" && !isFullGame(name);
  const lines = [
    goesBack ? [...words.rich("card.session.back-to", values), { text: " ", bold: false }, ...task] : task,
    words.rich(`${key}.say`, values),
    ...(name === "extra-turn" ? [words.rich("card.parts.extra-turn.listen", values)] : []),
    words.rich(`${key}.watch`, values),
  ];
  return { ...part, title: words.plain(`${key}.title`, values), lines };
}

function setUp(words: Wording, { name, grid }: PlannedPart, kit?: Kit): SectionContent {
  const sheet = kit ? words.plain(isFullGame(name) ? "sheet.name" : "sheet.session") : "";
  return sectionContent(words, "card.set-up", {
    values: { ...gridValues(words, grid), sheet },
    text: [kit ? "printed" : "draw", "marks"],
    pictures: {
      grid: { position: emptyPosition(grid) },
      allowed: scenes.allowedLines(),
      diagonal: scenes.diagonal(),
    },
    framed: true,
  });
}

/** All that it takes to referee a game. */
export const howToPlay = (words: Wording, players: number, grid: Grid): SectionContent =>
  sectionContent(words, "card.play", {
    values: gridValues(words, grid),
    steps: scenes.playSteps(players),
    framed: true,
  });

function help(words: Wording, grid: Grid): SectionContent[] {
  const values = gridValues(words, grid);
  const smallGrid = words.plain(isSameGrid(grid, SUPPORT_GRID) ? "card.support.stay" : "card.support.move");
  return [
    sectionContent(words, "card.two-boxes", { values, text: ["text"], pictures: scenes.twoBoxes() }),
    sectionContent(words, "card.support", {
      values: { ...values, "small-grid": smallGrid },
      text: ["text"],
      pictures: { possible: scenes.possibleLines() },
    }),
  ];
}

/** It says what a chain is, unless a part on the front has said so. */
function challenge(words: Wording, parts: readonly PlannedPart[], grid: Grid): SectionContent {
  const number = parts.findIndex(({ name }) => name === "challenge") + 1;
  return sectionContent(words, "card.challenge", {
    values: { ...gridValues(words, grid), number },
    text: [number > 0 ? "in-part" : "text"],
    pictures: { chain: scenes.openChain() },
  });
}

function closingTalk(words: Wording, lastGrid: Grid, players: number): SectionContent {
  const boxes = boxCount(lastGrid);
  const tie = players > 2 ? "tie" : boxes % 2 === 0 ? "draw" : "no-draw";
  return sectionContent(words, "card.finish", {
    values: gridValues(words, lastGrid),
    text: ["check", tie, boxes < 3 ? "talk-small" : "talk"],
  });
}

function bestPlay(words: Wording, grid: Grid): SectionContent[] {
  const name = formatGrid({
    columns: Math.min(grid.columns, grid.rows),
    rows: Math.max(grid.columns, grid.rows),
  });
  const margin = BEST_PLAY[name];
  if (margin === undefined) return [];
  const more = (boxCount(grid) + Math.abs(margin)) / 2;
  const winner = margin > 0 ? "starter" : margin < 0 ? "second" : "draw";
  // On the smallest square, the winning start is simple enough to give.
  const result = name === "3x3" ? "outer-line" : winner;
  const values = { ...gridValues(words, grid), more, fewer: boxCount(grid) - more };
  return [sectionContent(words, "card.best-play", { values, text: [result] })];
}

function contentsOf(words: Wording, { sessionGrids, hasRunSheet }: Kit): SectionContent {
  const grids = sessionGrids.map((grid) => gridValues(words, grid).dots).join(", ");
  return sectionContent(words, "card.kit", {
    values: { ...gridValues(words, FULL_GRID), ...sheetNames(words), grids },
    text: ["session", "score", "rules", ...(hasRunSheet ? (["run"] as const) : [])],
  });
}
