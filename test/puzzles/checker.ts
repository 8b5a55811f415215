// Works out a puzzle again from its JSON alone, by brute force. This file imports no code from src/.
import assert from "node:assert/strict";
import { Board } from "./board.ts";

/** What a key should print. Each of `groups` holds boxes to mark, in any order. */
export interface Key {
  answer: { yes?: boolean; score?: number[]; lines?: string[]; boxes?: number; chains?: number[] };
  reason: { key: string; values: Record<string, number> };
  groups?: number[][];
}

/** A puzzle's key. Throws if its moves are illegal, or if it would not be fair to ask. */
export const workOut = (
  puzzle: { type: string; dots: string; moves: string[]; line?: string },
  board = new Board(puzzle.dots, puzzle.moves),
): Key => CHECKS[puzzle.type](board, puzzle.line);

const CHECKS: Record<string, (board: Board, line?: string) => Key> = {
  "finishes-box"(board, line = "") {
    const after = board.after(line);
    const sidesOf = (box: number) => 4 - after.gaps(box).length;
    const sides = Math.max(...board.beside(line).map(sidesOf));
    const won = sum(after.score) - sum(board.score);
    return {
      answer: { yes: won > 0 },
      reason:
        won > 0
          ? { key: "fourth-side", values: { boxes: won } }
          : { key: sides === 3 ? "third-side" : "too-few-sides", values: { sides } },
    };
  },

  "count-score"(board) {
    const [x, o] = board.score;
    assert(x + o > 0, "there is nothing to count");
    const traps = board.threeSided();
    return {
      answer: { score: [x, o] },
      reason:
        traps.length > 0
          ? { key: "three-sides-trap", values: { x, o, traps: traps.length } }
          : { key: "count-marks", values: { x, o } },
    };
  },

  "two-boxes"(board) {
    const [singles, lines] = [1, 2].map((n) =>
      board.legal().filter((line) => board.wonBy(line).length === n),
    );
    assert(lines.length === 1, "not just one line wins two boxes");
    assert(singles.length > 0, "no line of one box tempts");
    assert(board.run().length === 2 + singles.length, "a line of one box leads on to more");
    return {
      answer: { lines },
      reason: { key: "shared-side", values: { singles: singles.length } },
    };
  },

  "safe-line"(board) {
    assertQuiet(board);
    const lines = board.legal().filter((line) => board.after(line).threeSided().length === 0);
    const [safe, unsafe] = [lines.length, board.legal().length - lines.length];
    assert(safe >= 1 && safe <= 3, "there are not one to three safe lines");
    assert(unsafe >= 3 && unsafe > safe, "too few lines are unsafe");
    return { answer: { lines }, reason: { key: "no-third-side", values: { safe, unsafe } } };
  },

  "box-run"(board) {
    assert(board.threeSided().length === 1, "there is not just one place to start");
    const run = board.run();
    const boxes = run.length;
    assert(boxes >= 2 && boxes < board.unfinished().length, "the run is one box, or all of them");
    return { answer: { boxes }, reason: { key: "run-of-boxes", values: { boxes } }, groups: [run] };
  },

  "count-chains"(board) {
    const groups = pureChains(board);
    const chains = groups.map((chain) => chain.length);
    assert(chains.length >= 2 && chains[0] >= 2, "there is one chain only, or a lone box");
    return {
      answer: { chains },
      reason: { key: "follow-chains", values: { chains: chains.length, boxes: sum(chains) } },
      groups,
    };
  },

  "open-chain"(board) {
    const [shortest, next] = pureChains(board);
    assert(shortest.length < next.length, "two chains are the shortest");
    const within = new Set(shortest.flatMap(board.gaps));
    const { lines, best, bestOf } = rank(board);
    const otherwise = bestOf((line) => !within.has(line));
    assert(otherwise < best, "another chain is as good");
    const isMiddle = shortest.length === 2 && lines.length === 1 && board.beside(lines[0]).length === 2;
    assert(isMiddle || lines.length === within.size, "no reason fits the best lines");
    return {
      answer: { lines },
      reason: {
        key: isMiddle ? "shortest-in-middle" : "shortest-chain",
        values: {
          boxes: shortest.length,
          next: next.length,
          left: board.unfinished().length,
          best,
          otherwise,
        },
      },
    };
  },

  "double-cross"(board) {
    const run = board.run();
    assert(run.length === 2 && board.threeSided().length === 1, "these are not a chain's last two boxes");
    const [taking] = board.gaps(run[0]);
    const [leaving] = board.after(taking).gaps(run[1]);
    assert(pureChains(board.after(taking, leaving)).length > 0, "no chain is left to play for");
    const { lines, bestOf } = rank(board);
    const [take, leave] = [taking, leaving].map((choice) => bestOf((line) => line === choice));
    assert(take !== leave, "the choices tie");
    return {
      answer: { lines },
      reason: {
        key: take > leave ? "take-all" : "leave-two",
        values: { left: board.unfinished().length, take, leave },
      },
    };
  },

  "who-wins"(board) {
    const groups = pureChains(board);
    assert(groups.length >= 2 && groups.length <= 4, "there are not two to four chains");
    const [x, o] = finalScore(board, rank(board).best);
    assert(x !== o, "nobody wins");

    // The reason tells a story, and the story must end on the true score.
    const lengths = groups.map((chain) => chain.length);
    const [short, long] = [lengths.filter((n) => n < 3), lengths.filter((n) => n >= 3)];
    const told = [...board.score];
    let opener = board.mover;
    for (const length of short) {
      opener = 1 - opener;
      told[opener] += length;
    }
    const taker = 1 - opener;
    const boxes = sum(long.map((length, i) => (i === long.length - 1 ? length : length - 2)));
    told[taker] += boxes;
    told[opener] += sum(long) - boxes;
    assert(long.length > 0 && told[0] === x, "the reasoning that is taught misses the best play");
    return {
      answer: { score: [x, o] },
      reason: {
        key: long.length === 1 ? "one-long-chain" : short.length > 0 ? "short-then-long" : "long-chains",
        values: { opener, taker, short: short.length, long: long.length, boxes, x, o },
      },
      groups,
    };
  },

  "winning-line"(board) {
    assertQuiet(board);
    const { mover, score, boxes } = board;
    const { lines, best: share, bestOf } = rank(board);
    const best = score[mover] + share;
    const otherwise = score[mover] + bestOf((line) => !lines.includes(line));
    assert(2 * best > boxes.length, "no line wins");
    assert(2 * otherwise <= boxes.length, "a line wins that is not among the best");
    assert(lines.length <= 3 && lines.length < board.legal().length, "too many lines win");
    const safe = board.legal().filter(board.isSafe);
    const winning = safe.filter((line) => lines.includes(line));
    assert(safe.length >= 2 && 2 * winning.length <= safe.length, "any safe line is a good guess");
    const [gift, ...others] = new Set(lines.map((line) => board.after(line).run().length));
    assert(others.length === 0, "the winning lines give away different numbers of boxes");
    return {
      answer: { lines },
      reason: {
        key: gift > 0 ? "wins-by-gift" : "wins-quietly",
        values: { gift, best, theirs: boxes.length - best, otherwise },
      },
    };
  },

  "leave-four"(board) {
    const run = board.run();
    const inside = [...new Set(run.flatMap(board.gaps))];
    assert(run.length === 4 && inside.length === 3, "these are not a loop's last four boxes");
    const [middle, ...others] = inside.filter((line) => board.wonBy(line).length === 0);
    assert(middle && others.length === 0, "the four cannot be handed back");
    assert(chainsAndLoops(board.after(...inside)).length > 0, "nothing is left to play for");
    const { lines, bestOf } = rank(board);
    const won = board.score[board.mover];
    const leave = won + bestOf((line) => line === middle);
    const take = won + bestOf((line) => board.wonBy(line).length > 0);
    assert(take !== leave, "the choices tie");
    return {
      answer: { lines },
      reason: {
        key: take > leave ? "take-four" : "leave-four",
        values: { best: Math.max(take, leave), otherwise: Math.min(take, leave) },
      },
    };
  },

  "chain-or-loop"(board) {
    const parts = chainsAndLoops(board);
    assert(parts.filter((part) => isLoop(board, part)).length === 1, "there is not just one loop");
    assert(parts[0].length === 3, "the shortest chain is not of three");
    const { lines, best, bestOf } = rank(board);
    const [part, ...others] = parts.filter((part) =>
      part.flatMap(board.gaps).some((line) => lines.includes(line)),
    );
    assert(others.length === 0, "two ways to open tie");
    assert(isLoop(board, part) || part.length === 3, "the best is not among the choices on the sheet");
    const won = board.score[board.mover];
    return {
      answer: { lines },
      reason: {
        key: isLoop(board, part) ? "open-loop" : "keep-loop",
        values: {
          boxes: part.length,
          best: won + best,
          otherwise: won + bestOf((line) => !lines.includes(line)),
        },
      },
    };
  },

  control(board) {
    assertQuiet(board);
    assert(board.legal().some(board.isSafe), "no safe line is left");
    const [ending, ...others] = new Set(waysToWait(board));
    assert(others.length === 0, "it depends on how they play");
    const [moves, opener] = ending.split(" ").map(Number);
    assert(moves >= 2 && moves <= 4, "there are not two to four waiting moves");
    return { answer: { yes: opener === 0 }, reason: { key: "waiting-moves", values: { opener, moves } } };
  },

  fork(board) {
    assertQuiet(board);
    assert(!board.legal().some(board.isSafe), "a safe line is left");
    const [fork, ...others] = board.unfinished().filter((box) => board.gaps(box).length > 2);
    assert(others.length === 0 && board.gaps(fork).length === 3, "there is not just one fork of three ways");
    // Without a circuit, each part of the position has a line more than it has boxes, and the fork adds one.
    const spare = board.legal().length - board.unfinished().length;
    assert(spare === board.regions().length + 1, "there is a loop");
    const { lines, best } = rank(board);
    assert(lines.length < board.legal().length, "any line will do");
    const [x, o] = finalScore(board, best);
    return { answer: { score: [x, o] }, reason: { key: "chains-join", values: { x, o } } };
  },

  "losing-line"(board) {
    assertQuiet(board);
    const shares = board.shares();
    const leadAfter = (line: string) =>
      2 * (board.score[board.mover] + Number(shares.get(line))) - board.boxes.length;
    const safe = board.legal().filter(board.isSafe);
    const lines = safe.filter((line) => leadAfter(line) < 0);
    assert(
      safe.every((line) => leadAfter(line) !== 0),
      "a safe line draws",
    );
    assert(lines.length === 1 || lines.length === 2, "not one or two safe lines lose");
    assert(2 * lines.length < safe.length, "most safe lines do not win");
    return { answer: { lines }, reason: { key: "throws-win", values: { safe: safe.length } } };
  },
};

/** For every way to put off giving away three boxes or more: the moves that it takes, and who then has to. */
function waysToWait(board: Board, moves = 0, seen = new Set<string>()): string[] {
  const state = `${moves} ${board.mover} ${board.legal()}`;
  if (seen.has(state)) return [];
  seen.add(state);
  const choices = board.legal().filter((line) => board.after(line).run().length < 3);
  if (choices.length > 0)
    return choices.flatMap((line) => waysToWait(board.after(line).afterRun(), moves + 1, seen));
  assert(pureChains(board).length > 0, "no long chain is left");
  return [`${moves} ${board.mover}`];
}

const sum = (numbers: number[]) => numbers.reduce((total, n) => total + n, 0);

const assertQuiet = (board: Board) => assert(board.threeSided().length === 0, "a box is on offer");

function chainsAndLoops(board: Board): number[][] {
  for (const box of board.unfinished()) assert(board.gaps(box).length === 2, "the position is not pure");
  return board.regions();
}

/** A chain has one more line than it has boxes; a loop has as many. */
const isLoop = (board: Board, boxes: number[]) => new Set(boxes.flatMap(board.gaps)).size === boxes.length;

function pureChains(board: Board): number[][] {
  const chains = chainsAndLoops(board);
  assert(!chains.some((chain) => isLoop(board, chain)), "there is a loop");
  return chains;
}

/** X's boxes and O's, if the mover wins `share` of those left. */
function finalScore({ score, mover, boxes }: Board, share: number): number[] {
  const mine = score[mover] + share;
  return mover === 0 ? [mine, boxes.length - mine] : [boxes.length - mine, mine];
}

/** The best lines, and how many of the boxes left the mover wins by them or by the best of some others. */
function rank(board: Board) {
  const shares = [...board.shares()];
  const bestOf = (isAllowed: (line: string) => boolean) =>
    Math.max(...shares.filter(([line]) => isAllowed(line)).map(([, share]) => share));
  const best = bestOf(() => true);
  return { lines: shares.filter(([, share]) => share === best).map(([line]) => line), best, bestOf };
}
