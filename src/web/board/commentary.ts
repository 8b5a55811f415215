// What the page says about a game. Each remark is a whole sentence from the templates.

import { runOf } from "../../game/chains.ts";
import { boxCount, type Line } from "../../game/grid.ts";
import { formatLine, PLAYER_MARKS } from "../../game/notation.ts";
import {
  boxesWonBy,
  isOver,
  leaders,
  type Player,
  type Position,
  play,
  safeLines,
  scoreOf,
} from "../../game/position.ts";
import type { KeysUnder, Span, Wording } from "../../wording/wording.ts";
import { isComputer, isComputersTurn, type Match, personIn } from "./state/match.ts";

type Sentence = readonly Span[];

export function nameOf(words: Wording, match: Match, seat: Player): string {
  if (isComputer(match, seat)) return words.plain("board.computer");
  const person = personIn(match, seat);
  return match.names[person].trim() || words.plain("board.unnamed", { number: person + 1 });
}

/** What each seat writes in its boxes. */
export const marksOf = (words: Wording, match: Match): readonly string[] =>
  (match.showsInitials && initialsOf(words, match)) || PLAYER_MARKS;

/** Each seat's initials, if one or two letters tell everyone apart. */
export function initialsOf(words: Wording, match: Match): string[] | undefined {
  const letters = PLAYER_MARKS.slice(0, match.game.position.players).map((mark, seat) => {
    const name = isComputer(match, seat) ? nameOf(words, match, seat) : match.names[personIn(match, seat)];
    // Firefox 115 has no Intl.Segmenter.
    const [first = mark, second = ""] = name.match(/\p{L}\p{M}*/gu) ?? [];
    return [first.toLocaleUpperCase(words.language), second];
  });
  const initials = [1, 2].map((length) => letters.map((own) => own.slice(0, length).join("")));
  return initials.find((marks) => new Set(marks).size === marks.length);
}

export const playerIn = (words: Wording, match: Match, seat: Player): string =>
  words.plain("board.player", { name: nameOf(words, match, seat), mark: marksOf(words, match)[seat] });

const formatScore = (score: readonly number[]): string => score.toSorted((a, b) => b - a).join("–");

/** Whose turn it is, or how the game ended. */
export function headline(words: Wording, match: Match): string {
  const { position } = match.game;
  if (isOver(position)) return result(words, match);
  return words.plain(`board.turn.${turnOf(match)}`, { player: playerIn(words, match, position.toMove) });
}

function turnOf(match: Match): "thinking" | "starts" | "again" | "next" {
  const { position, last } = match.game;
  if (isComputersTurn(match)) return "thinking";
  if (!position.drawn.includes(true)) return "starts";
  return last?.before.position.toMove === position.toMove ? "again" : "next";
}

function result(words: Wording, match: Match): string {
  const { position } = match.game;
  const winners = leaders(position).map((seat) => playerIn(words, match, seat));
  const outcome = winners.length === 1 ? "win" : position.players === 2 ? "draw" : "tie";
  return words.plain(`board.result.${outcome}`, {
    player: winners[0],
    players: new Intl.ListFormat(words.language).format(winners),
    score: formatScore(scoreOf(position)),
  });
}

/** The hint, if one was asked for; or else the last line, and what came of it. */
export function remarks(words: Wording, match: Match): Sentence[] {
  const { game, hint } = match;
  if (hint === undefined) return lastLine(words, match);
  if (hint === "wanted") return [words.rich("board.hint.waiting")];
  const line = formatLine(game.position.grid, hint.line);
  const [reason, count] = reasonFor(game.position, hint.line);
  const why = words.rich(`board.hint.reasons.${reason}`, { count });
  return hint.value === undefined
    ? [words.rich("board.hint.unproven", { line }), why]
    : [words.rich("board.hint.proven", { line }), why, outlook(words, match, hint.value)];
}

function lastLine(words: Wording, match: Match): Sentence[] {
  const { position, last } = match.game;
  if (!last && match.earlier.length > 0) return [words.rich("board.undo-note")];
  if (!last) return position.drawn.includes(true) ? [] : [words.rich("common.summary")];
  const player = playerIn(words, match, last.before.position.toMove);
  const count = boxesWonBy(last.before.position, last.line).length;
  const said = [words.rich("board.last-line", { player, line: formatLine(position.grid, last.line) })];
  if (count > 0) said.push(words.rich(isOver(position) ? "board.last-box" : "board.why-again", { count }));
  if (isOver(position) && leaders(position).length > 1) said.push(words.rich("board.after-draw"));
  return said;
}

/** A hint is the plainest of the best lines. So if it passes up a box or a safe line, that is the reason for it. */
function reasonFor(
  position: Position,
  line: Line,
): [reason: KeysUnder<"board.hint.reasons.">, boxes: number] {
  const won = boxesWonBy(position, line).length;
  if (won > 0) return ["takes", won];
  const given = runOf(play(position, line)).boxes.length;
  if (runOf(position).boxes.length > 0) return ["declines", given];
  if (given === 0) return ["safe", given];
  return [safeLines(position).length > 0 ? "sacrifices" : "opens", given];
}

/** The final score that a proven value promises. */
function outlook(words: Wording, match: Match, value: number): Sentence {
  const { position } = match.game;
  const [mover, other] = [position.toMove, 1 - position.toMove];
  const score = scoreOf(position);
  const margin = score[mover] - score[other] + value;
  return words.rich(`board.hint.outlook.${margin === 0 ? "draw" : "win"}`, {
    player: playerIn(words, match, margin > 0 ? mover : other),
    score: formatScore([margin, -margin].map((lead) => (boxCount(position.grid) + lead) / 2)),
  });
}
