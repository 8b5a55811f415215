// The games that explain an answer: how it goes after the right move, and how after the tempting one.
// Only keys and examples need them, so they are no part of dealing.

import { chainsOf, runOf, takeAll } from "../game/chains.ts";
import { type Box, boxesBeside, type Line } from "../game/grid.ts";
import { legalLines, type Position, play, safeLines, scoreOf } from "../game/position.ts";
import { Playouts, type Turn } from "../solver/best-play.ts";
import { sum } from "./endgames.ts";
import type { Puzzle } from "./puzzle.ts";

/** What a story is about. Each is the key of its heading. */
export type Topic =
  | "answer"
  | "taking"
  | "leaving"
  | "taking-all"
  | "a-safe-line"
  | "another-safe-line"
  | "the-loop"
  | "the-chain"
  | "another-start"
  | "winning-instead";

export interface Story {
  readonly topic: Topic;
  /** The first line, with any others that come to the same. */
  readonly first: readonly Line[];
  readonly turns: readonly Turn[];
  /** By player: the boxes that they had, if any, then those from each turn. A story that stops early has none. */
  readonly sums?: readonly (readonly number[])[];
}

/** The answer's story comes first. Up to level 3 an answer is found by looking and counting, and has none. */
export function storiesOf(puzzle: Puzzle): Story[] {
  switch (puzzle.type) {
    case "double-cross":
    case "leave-four":
      return takeOrLeave(puzzle);
    case "who-wins":
      return handingBack(puzzle);
    case "winning-line":
    case "losing-line":
      return againstSafeLines(puzzle);
    case "chain-or-loop":
      return chainAndLoop(puzzle);
    case "fork":
      return fork(puzzle);
    case "control":
      return [waiting(puzzle)];
    default:
      return [];
  }
}

const rightLines = ({ answer }: Puzzle): readonly Line[] => ("lines" in answer ? answer.lines : []);

function takeOrLeave(puzzle: Puzzle): Story[] {
  const { position } = puzzle;
  const playouts = new Playouts(position);
  const [taking, leaving] = runOf(position).lines;
  const [topic, wrong] = rightLines(puzzle).includes(leaving)
    ? (["taking", taking] as const)
    : (["leaving", leaving] as const);
  return [
    told(position, "answer", rightLines(puzzle), playouts.game()),
    told(position, topic, [wrong], playouts.game({ slips: true })),
  ];
}

/** The tempting move is to take a long chain whole. Its story is told only if it changes the score. */
function handingBack({ position }: Puzzle): Story[] {
  const playouts = new Playouts(position);
  const best = told(position, "answer", [], playouts.game());
  if (best.turns.every(({ back }) => back === 0)) return [best];
  const greedy = told(position, "taking-all", [], playouts.game({ slips: true }));
  return finalScore(greedy)[0] === finalScore(best)[0] ? [best] : [best, greedy];
}

/** The answer, and then the best of the safe lines that are not the answer. */
function againstSafeLines(puzzle: Puzzle): Story[] {
  const { type, position, reason } = puzzle;
  const playouts = new Playouts(position);
  const right = rightLines(puzzle);
  const line = playouts.bestOf(safeLines(position).filter((each) => !right.includes(each)));
  const tempting = reason.key === "wins-by-gift" ? "a-safe-line" : "another-safe-line";
  const topic = type === "losing-line" ? "winning-instead" : tempting;
  return [opening(puzzle, playouts), told(position, topic, [line], playouts.game({ line }))];
}

function chainAndLoop(puzzle: Puzzle): Story[] {
  const { position, reason } = puzzle;
  const playouts = new Playouts(position);
  const isLoopWrong = reason.key === "keep-loop";
  const line = playouts.bestOf(
    chainsOf(position)
      .filter(({ isLoop, boxes }) => (isLoopWrong ? isLoop : boxes.length === 3))
      .flatMap(({ lines }) => lines),
  );
  const topic = isLoopWrong ? "the-loop" : "the-chain";
  return [opening(puzzle, playouts), told(position, topic, [line], playouts.game({ line }))];
}

/** The game from a right line. Other right lines of the same chain are shown with it. */
function opening(puzzle: Puzzle, playouts: Playouts): Story {
  const { position } = puzzle;
  const right = rightLines(puzzle);
  const line = playouts.bestOf(right);
  const alike = chainsOf(position).find(({ lines }) => lines.includes(line))?.lines ?? [line];
  const first = right.filter((each) => alike.includes(each));
  return told(position, "answer", first, playouts.game({ line }));
}

function fork({ position }: Puzzle): Story[] {
  const playouts = new Playouts(position);
  // A fork is dealt only if some line is a mistake.
  const [best, mistake] = [playouts.bestOf(legalLines(position)), playouts.mistake() as Line];
  return [
    told(position, "answer", [best], playouts.game({ line: best })),
    told(position, "another-start", [mistake], playouts.game({ line: mistake })),
  ];
}

/** It stops where the first long chain must be opened. */
function waiting({ position: start, waiting: lines = [] }: Puzzle): Story {
  let position = start;
  const turns = lines.map((line): Turn => {
    const [player, after] = [position.toMove, play(position, line)];
    position = takeAll(after);
    return { player, line, boxes: runOf(after).boxes, isLoop: false, back: 0 };
  });
  return { topic: "answer", first: [], turns };
}

function told(position: Position, topic: Topic, first: readonly Line[], turns: readonly Turn[]): Story {
  const sums = scoreOf(position).map((had, player) => {
    const won = turns.map((turn) => (turn.player === player ? turn.back : turn.boxes.length - turn.back));
    return [had, ...won].filter((boxes) => boxes > 0);
  });
  return { topic, first, turns, sums };
}

export const finalScore = ({ sums = [] }: Story): number[] => sums.map(sum);

/** The lines that part a story's chains from each other: its safe lines, and those where a fork is cut. */
export function partingLines(position: Position, { first, turns, sums }: Story): Line[] {
  if (!sums) return turns.flatMap(({ line }) => line ?? []);
  const turnOf = (box: Box): number => turns.findIndex(({ boxes }) => boxes.includes(box));
  const isSafe = (line: Line): boolean => turns.some((turn) => turn.line === line && turn.boxes.length === 0);
  const isCut = (line: Line): boolean => new Set(boxesBeside(position.grid, line).map(turnOf)).size > 1;
  return legalLines(position).filter((line) => !first.includes(line) && (isSafe(line) || isCut(line)));
}
