// The practice board: who is playing, and how their game stands.

import { parseCode } from "../../../game/code.ts";
import type { Grid, Line } from "../../../game/grid.ts";
import { PLAYER_MARKS } from "../../../game/notation.ts";
import { emptyPosition, isOver, type Player, type Position, play } from "../../../game/position.ts";
import { DotboxError } from "../../../problem/error.ts";
import type { Advice, Question, Strength } from "../computer/question.ts";

/** A position, and the way back to where play began. */
export interface Game {
  readonly position: Position;
  readonly last?: { readonly line: Line; readonly before: Game };
}

/** Someone at the board, from 0. They keep their name when a swap gives them another seat. */
export type Person = number;

/** A game, and who sits at it. */
export interface Table {
  readonly game: Game;
  /** By person, as typed. */
  readonly names: readonly string[];
  /** Who starts a fresh board. */
  readonly starter: Person;
  /** Who plays X in this game: the starter, unless a code made the computer change seats. */
  readonly firstSeat: Person;
}

export interface Match extends Table {
  /** How many play on a fresh board. A code may open a game for some other number. */
  readonly players: number;
  /** The games that were cleared away, which Undo brings back. The latest is last. */
  readonly earlier: readonly Table[];
  readonly showsInitials: boolean;
  readonly computer?: Strength;
  readonly hint?: Advice | "wanted";
  readonly isCodeRefused?: true;
}

const COMPUTER: Person = 1;

const MAX_EARLIER = 10;

const NO_NAMES = PLAYER_MARKS.map(() => "");

export const newMatch = (grid: Grid, players: number): Match => ({
  game: { position: emptyPosition(grid, players) },
  names: NO_NAMES,
  starter: 0,
  firstSeat: 0,
  players,
  earlier: [],
  showsInitials: false,
});

export const personIn = ({ game, firstSeat }: Match, seat: Player): Person =>
  (seat + firstSeat) % game.position.players;

/** The computer and its hints are for two players only. */
export const isForTwo = ({ game }: Match): boolean => game.position.players === 2;

export const isComputer = (match: Match, seat: Player): boolean =>
  match.computer !== undefined && isForTwo(match) && personIn(match, seat) === COMPUTER;

export const isComputersTurn = (match: Match, { position } = match.game): boolean =>
  !isOver(position) && isComputer(match, position.toMove);

export const extend = (before: Game, line: Line): Game => ({
  position: play(before.position, line),
  last: { line, before },
});

/** What was said about one position does not outlive it. */
const withGame = (match: Match, game: Game): Match => ({
  ...match,
  game,
  hint: undefined,
  isCodeRefused: undefined,
});

export const canDraw = (match: Match, line: Line): boolean =>
  !match.game.position.drawn[line] && !isComputersTurn(match);

export const draw = (match: Match, line: Line): Match => withGame(match, extend(match.game, line));

/** The game before a person's last line, and the computer's replies to it. */
function takeBack(match: Match): Game | undefined {
  let game = match.game.last?.before;
  while (game && isComputersTurn(match, game)) game = game.last?.before;
  return game;
}

/** Takes back a line, or else brings back the game that this one replaced. */
export function undo(match: Match): Match | undefined {
  const game = takeBack(match);
  if (game) return withGame(match, game);
  const table = match.earlier.at(-1);
  if (!table) return undefined;
  const names = match.names.map((name, person) => name || table.names[person]);
  return withGame({ ...match, ...table, names, earlier: match.earlier.slice(0, -1) }, table.game);
}

/** An empty grid is not worth bringing back, and nor is the computer's first line alone. */
function isWorthKeeping(match: Match): boolean {
  const lines = match.game.position.drawn.filter(Boolean).length;
  return lines > (match.game.last && isComputer(match, 0) ? 1 : 0);
}

/** The one way to clear a game away, so that none is ever lost. */
function replaceGame(match: Match, position: Position, change: Partial<Table>): Match {
  const { game, names, starter, firstSeat } = match;
  const cleared = isWorthKeeping(match) ? [{ game, names, starter, firstSeat }] : [];
  return withGame(
    { ...match, ...change, earlier: [...match.earlier, ...cleared].slice(-MAX_EARLIER) },
    { position },
  );
}

/** There is no hint unless a person is to move. */
export const wantHint = (match: Match): Match | undefined =>
  isOver(match.game.position) || isComputersTurn(match)
    ? undefined
    : { ...match, hint: match.hint ?? "wanted" };

export const newBoard = (match: Match, grid = match.game.position.grid, starter = match.starter): Match =>
  replaceGame(match, emptyPosition(grid, match.players), { starter, firstSeat: starter });

export const nextStarter = ({ starter, players }: Match): Person => (starter + 1) % players;

export const swapStart = (match: Match): Match => newBoard(match, undefined, nextStarter(match));

/** A board for other people. */
export const startOver = (match: Match, grid: Grid): Match => ({
  ...newBoard(match, grid, 0),
  names: NO_NAMES,
});

export const rename = (match: Match, person: Person, name: string): Match => ({
  ...match,
  names: match.names.with(person, name),
});

export const chooseOpponent = (match: Match, computer?: Strength): Match =>
  withGame({ ...match, computer }, match.game);

export function openCode(match: Match, code: string): Match {
  try {
    const opened = replaceGame(match, parseCode(code), { firstSeat: match.starter });
    // A puzzle is for the person to solve, so the computer changes seats rather than move first.
    return isComputersTurn(opened) ? { ...opened, firstSeat: (match.starter + 1) % 2 } : opened;
  } catch (error) {
    if (error instanceof DotboxError) return { ...match, isCodeRefused: true };
    throw error;
  }
}

/** What the match is waiting to learn from the computer, if anything. */
export function questionOf(match: Match): Question | undefined {
  const strength = isComputersTurn(match) ? match.computer : match.hint === "wanted" ? "strong" : undefined;
  return strength && { position: match.game.position, strength };
}

export const withAdvice = (match: Match, advice: Advice): Match =>
  isComputersTurn(match) ? draw(match, advice.line) : { ...match, hint: advice };
