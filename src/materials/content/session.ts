// What a host needs to know, for the card and for the host screen.
import { boxCount, type Grid, nextGridUp } from "../../game/grid.ts";
import { formatGrid } from "../../game/notation.ts";
import { emptyPosition } from "../../game/position.ts";
import type { Options } from "../../options/option.ts";
import type { sessionOptions } from "../../options/session.ts";
import { type Part, schedule, totalMinutes } from "../../session/parts.ts";
import type { Span, Wording } from "../../wording/wording.ts";
import { gridPhrase, gridValues } from "./phrases.ts";
import * as scenes from "./scenes.ts";
import { type SectionContent, sectionContent } from "./section.ts";

export type SessionOptions = Options<typeof sessionOptions>;

export interface SessionPart extends Part {
  readonly title: string;
  readonly grid: Grid;
  /** What to do, what to say, any answer to listen for, and what to watch for. */
  readonly lines: readonly (readonly Span[])[];
}

export interface Session {
  /** Players, minutes and grid. */
  readonly facts: readonly string[];
  /** What comes before the parts. */
  readonly basics: readonly SectionContent[];
  readonly parts: readonly SessionPart[];
  /** How to finish, in brief. The help has the whole closing talk. */
  readonly ending: SectionContent;
  /** What a host turns to when they need it. */
  readonly help: readonly SectionContent[];
}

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

/** `gridsPrinted` is for a kit, whose session sheet saves drawing them. */
export function describeSession(
  words: Wording,
  { dots: grid, players, parts: choices, minutes }: SessionOptions,
  { gridsPrinted = false } = {},
): Session {
  const parts = schedule(choices, minutes).map((part) => describePart(words, part, grid, players));
  const facts = [
    words.plain("common.players", { count: players }),
    words.plain("common.minutes", { count: totalMinutes(parts) }),
    gridPhrase(words, grid),
  ];
  const lastGrid = parts[parts.length - 1].grid;
  return {
    facts,
    parts,
    basics: basics(words, grid, players, gridsPrinted),
    ending: sectionContent(words, "card.ending", {
      values: gridValues(words, lastGrid),
      text: ["check", "talk"],
    }),
    help: [
      ...help(words, grid),
      closingTalk(words, lastGrid, players),
      ...(players === 2 ? bestPlay(words, grid) : []),
    ],
  };
}

function describePart(words: Wording, part: Part, usualGrid: Grid, players: number): SessionPart {
  const grid = part.name === "challenge" ? nextGridUp(usualGrid) : usualGrid;
  const values = {
    ...gridValues(words, grid),
    starter: words.plain("card.next-starter", { count: players }),
  };
  const key = `card.parts.${part.name}` as const;
  const answer = part.name === "extra-turn" ? (["card.parts.extra-turn.listen"] as const) : [];
  const keys = [`${key}.do`, `${key}.say`, ...answer, `${key}.watch`] as const;
  const lines = keys.map((line) => words.rich(line, values));
  return { ...part, title: words.plain(`${key}.title`, values), grid, lines };
}

function basics(words: Wording, grid: Grid, players: number, gridsPrinted: boolean): SectionContent[] {
  const values = gridValues(words, grid);
  const pictures = {
    grid: { position: emptyPosition(grid) },
    allowed: scenes.allowedLines(),
    diagonal: scenes.diagonal(),
  };
  return [
    sectionContent(words, "card.bring", { values, text: ["text"] }),
    sectionContent(words, "card.set-up", {
      values,
      text: [gridsPrinted ? "printed" : "draw", "marks"],
      pictures,
      framed: true,
    }),
    sectionContent(words, "card.play", { values, steps: scenes.playSteps(players) }),
  ];
}

function help(words: Wording, grid: Grid): SectionContent[] {
  const values = gridValues(words, grid);
  return [
    sectionContent(words, "card.two-boxes", { values, text: ["text"], pictures: scenes.twoBoxes() }),
    sectionContent(words, "card.support", {
      values,
      text: ["text"],
      pictures: { possible: scenes.possibleLines() },
    }),
    sectionContent(words, "card.challenge", {
      values: gridValues(words, nextGridUp(grid)),
      text: ["text"],
      pictures: { chain: scenes.openChain() },
    }),
    sectionContent(words, "card.wrong", { values, text: ["three-sides", "double", "full", "untaken"] }),
  ];
}

function closingTalk(words: Wording, lastGrid: Grid, players: number): SectionContent {
  const boxes = boxCount(lastGrid);
  const tie = players > 2 ? "tie" : boxes % 2 === 0 ? "draw" : "no-draw";
  return sectionContent(words, "card.finish", {
    values: gridValues(words, lastGrid),
    text: boxes < 3 ? ["check", tie, "talk-small"] : ["check", tie, "chain", "talk"],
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
  const values = { more, fewer: boxCount(grid) - more };
  return [sectionContent(words, "card.best-play", { values, text: [result] })];
}
