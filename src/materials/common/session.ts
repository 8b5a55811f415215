// What a host needs to know, for the card and for the host screen.
import { boxCount, type Grid, nextGridUp } from "../../game/grid.ts";
import { formatGrid } from "../../game/notation.ts";
import { emptyPosition } from "../../game/position.ts";
import { type Part, schedule, totalMinutes } from "../../session/parts.ts";
import { gridPhrase, gridValues } from "../../wording/phrases.ts";
import type { Span, Wording } from "../../wording/wording.ts";
import type { Options } from "./option.ts";
import * as scenes from "./scenes.ts";
import type { sessionOptions } from "./shared-options.ts";
import { type Topic, topic } from "./topic.ts";

export type SessionOptions = Options<typeof sessionOptions>;

export interface SessionPart extends Part {
  readonly title: string;
  readonly grid: Grid;
  /** What to do, what to say and what to watch for. */
  readonly lines: readonly (readonly Span[])[];
}

export interface Session {
  /** Players, minutes and grid. */
  readonly facts: readonly string[];
  /** What comes before the parts. */
  readonly basics: readonly Topic[];
  readonly parts: readonly SessionPart[];
  /** What a host turns to when they need it. */
  readonly help: readonly Topic[];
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

export function describeSession(
  words: Wording,
  { dots: grid, players, parts: choices, minutes }: SessionOptions,
): Session {
  const parts = schedule(choices, minutes).map((part): SessionPart => {
    const own = part.name === "challenge" ? nextGridUp(grid) : grid;
    const values = {
      ...gridValues(words, own),
      starter: words.plain("card.next-starter", { count: players }),
    };
    const key = `card.parts.${part.name}`;
    const lines = ["do", "say", "watch"].map((line) => words.rich(`${key}.${line}`, values));
    return { ...part, title: words.plain(`${key}.title`, values), grid: own, lines };
  });
  const facts = [
    words.plain("common.players", { count: players }),
    words.plain("common.minutes", { count: totalMinutes(parts) }),
    gridPhrase(words, grid),
  ];
  return { facts, parts, basics: basics(words, grid, players), help: help(words, grid, players) };
}

function basics(words: Wording, grid: Grid, players: number): Topic[] {
  const values = gridValues(words, grid);
  const pictures = {
    grid: { position: emptyPosition(grid) },
    allowed: scenes.allowedLines(),
    diagonal: scenes.diagonal(),
  };
  return [
    topic(words, "card.bring", values, { text: ["text"] }),
    topic(words, "card.set-up", values, { text: ["draw", "marks"], pictures }),
    topic(words, "card.play", values, { steps: scenes.playSteps(players) }),
  ];
}

function help(words: Wording, grid: Grid, players: number): Topic[] {
  const values = gridValues(words, grid);
  const tie = players > 2 ? "tie" : boxCount(grid) % 2 === 0 ? "draw" : "no-draw";
  return [
    topic(words, "card.two-boxes", values, { text: ["text"], pictures: scenes.twoBoxes() }),
    topic(words, "card.support", values, { text: ["text"], pictures: { possible: scenes.possibleLines() } }),
    topic(words, "card.challenge", gridValues(words, nextGridUp(grid)), {
      text: ["text"],
      pictures: { chain: scenes.openChain() },
    }),
    topic(words, "card.wrong", values, { text: ["three-sides", "double", "full", "untaken"] }),
    topic(words, "card.finish", values, { text: ["check", tie, boxCount(grid) < 3 ? "talk-small" : "talk"] }),
    ...(players === 2 ? bestPlay(words, grid) : []),
  ];
}

function bestPlay(words: Wording, grid: Grid): Topic[] {
  const name = formatGrid({
    columns: Math.min(grid.columns, grid.rows),
    rows: Math.max(grid.columns, grid.rows),
  });
  const margin = BEST_PLAY[name];
  if (margin === undefined) return [];
  const more = (boxCount(grid) + Math.abs(margin)) / 2;
  const result = name === "3x3" ? "outer-line" : margin > 0 ? "starter" : margin < 0 ? "second" : "draw";
  return [topic(words, "card.best-play", { more, fewer: boxCount(grid) - more }, { text: [result] })];
}
