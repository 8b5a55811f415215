// The practice board: who is playing, and how their game stands.

import { parseCode } from "../../../game/code.ts";
import type { Grid, Line } from "../../../game/grid.ts";
import { PLAYER_MARKS } from "../../../game/notation.ts";
import { emptyPosition, isOver, type Player, type Position, play } from "../../../game/position.ts";
import { Refusal } from "../../../problem/refusal.ts";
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
  /** How many play on a fresh board. A code may open a game for some other number. */
  readonly players: number;
  readonly computer?: Strength;
  /** Who starts a fresh board. */
  readonly starter: Person;
  /** Who plays X in this game: the starter, unless a code made the computer change seats. */
  readonly firstSeat: Person;
}

interface ClearedTable extends Table {
  /** Its players' names were cleared away with it, and come back with it. */
  readonly lostItsNames: boolean;
}

export interface Match extends Table {
  /** By person, as typed. */
  readonly names: readonly string[];
  readonly clearedNames: readonly string[];
  /** The games that were cleared away, which Undo brings back. The latest is last. */
  readonly earlier: readonly ClearedTable[];
  readonly showsInitials: boolean;
  /** The start was just swapped by hand, so a part that calls for a swap has had it. */
  readonly isSwapped: boolean;
  readonly hint?: Advice | "wanted";
  readonly isCodeRefused?: true;
}

const COMPUTER: Person = 1;

const MAX_EARLIER = 10;

const NO_NAMES = PLAYER_MARKS.map(() => "");

export const newMatch = (grid: Grid, players: number): Match => ({
  game: { position: emptyPosition(grid, players) },
  names: NO_NAMES,
  clearedNames: NO_NAMES,
  starter: 0,
  firstSeat: 0,
  players,
  earlier: [],
  showsInitials: false,
  isSwapped: false,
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

/** A new position clears the hint and the notices, which were about the old one. */
const withGame = (match: Match, game: Game): Match => ({
  ...match,
  game,
  isSwapped: false,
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
  const cleared = match.earlier.at(-1);
  if (!cleared) return undefined;
  const { lostItsNames, ...table } = cleared;
  const names = match.names.map((name, person) => name || (lostItsNames ? match.clearedNames[person] : ""));
  return withGame({ ...match, ...table, names, earlier: match.earlier.slice(0, -1) }, table.game);
}

/** An empty grid is not worth bringing back, and nor is the computer's first line alone. */
function isWorthKeeping(match: Match): boolean {
  const lines = match.game.position.drawn.filter(Boolean).length;
  return lines > (match.game.last && isComputer(match, 0) ? 1 : 0);
}

/** The one way to clear a game away, so that none is ever lost. */
function replaceGame(match: Match, position: Position, change: Partial<Table>, lostItsNames = false): Match {
  const { game, players, computer, starter, firstSeat } = match;
  const table = { game, players, computer, starter, firstSeat, lostItsNames };
  const earlier = lostItsNames || isWorthKeeping(match) ? [...match.earlier, table] : match.earlier;
  return withGame({ ...match, ...change, earlier: earlier.slice(-MAX_EARLIER) }, { position });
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

export const choosePlayers = (match: Match, players: number): Match =>
  replaceGame(match, emptyPosition(match.game.position.grid, players), { players, starter: 0, firstSeat: 0 });

/** A board for other people. */
export function startOver(match: Match, grid: Grid, players: number): Match {
  const hasNames = match.names.some(Boolean);
  return {
    ...replaceGame(match, emptyPosition(grid, players), { players, starter: 0, firstSeat: 0 }, hasNames),
    names: NO_NAMES,
    clearedNames: hasNames ? match.names : match.clearedNames,
  };
}

export const rename = (match: Match, person: Person, name: string): Match => ({
  ...match,
  names: match.names.with(person, name),
});

/** A puzzle is for the person to solve, so the computer changes seats rather than move first. */
const withPersonToMove = (match: Match): Match =>
  isComputersTurn(match) ? { ...match, firstSeat: (match.firstSeat + 1) % 2 } : match;

/** A game is never taken over: when the computer joins or leaves, play begins again from where it began. */
export function chooseOpponent(match: Match, computer?: Strength): Match {
  if (!computer === !match.computer) return withGame({ ...match, computer }, match.game);
  let start = match.game;
  while (start.last) start = start.last.before;
  const change = { computer, firstSeat: match.starter };
  const next = match.game.last
    ? replaceGame(match, start.position, change)
    : withGame({ ...match, ...change }, start);
  return start.position.drawn.includes(true) ? withPersonToMove(next) : next;
}

export function openCode(match: Match, code: string): Match {
  try {
    return withPersonToMove(replaceGame(match, parseCode(code), { firstSeat: match.starter }));
  } catch (error) {
    if (error instanceof Refusal) return { ...match, isCodeRefused: true };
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
