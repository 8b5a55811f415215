// Plays out the games that a key tells, by brute force, and writes their sentences and sums again.
// This file imports no code from src/.
import assert from "node:assert/strict";
import type { Board } from "./board.ts";

/** One game as the key prints it in English. `turns` says only which of several like lines is meant. */
export interface Printed {
  heading: string;
  sentences: string[];
  picture: { thick: string[]; dashed: string[]; labels: [number, string][] };
  turns: { line?: string; back: number }[];
}

/** Throws unless every sentence is true, every sum adds up, and the pictures show what the sentences speak of. */
export function checkStories(start: Board, type: string, right: string[], stories: Printed[]): void {
  const [answer, tempting] = stories;
  assert.equal(answer.heading, "How it goes");
  if (type === "control") return void checkWaiting(start, answer);

  const isRight = (line: string) => (type === "fork" ? start.bestLines() : right).includes(line);
  assert(answer.picture.thick.every(isRight), "a thick line is not an answer");
  const best = playOut(start, answer, type === "losing-line" ? "line" : undefined);
  assert.deepEqual(answer.sentences, best.sentences);
  if (!tempting) return void assert.equal(type, "who-wins", "the tempting move is not told");

  const [line] = tempting.picture.thick;
  const other = playOut(start, tempting, tempting.turns[0].line && line ? "line" : "choice");
  assert(TEMPTING[tempting.heading](start, line, right), `the game is not "${tempting.heading}"`);
  assert.deepEqual(tempting.sentences, [...other.sentences, moralOf(start, type, best.score, other.score)]);
}

const regionOf = (board: Board, line: string) => board.after(line).run();

/** Whether a line is the best of the safe ones that are not the answer. */
function isNextSafe(board: Board, line: string, right: string[]): boolean {
  const shares = [...board.shares()].filter(([each]) => board.isSafe(each) && !right.includes(each));
  return new Map(shares).get(line) === Math.max(...shares.map(([, share]) => share));
}

/** What each heading claims of its game's first line. */
const TEMPTING: Record<string, (board: Board, line: string, right: string[]) => boolean> = {
  "Why not take them?": (board, line, right) => !right.includes(line) && board.wonBy(line).length > 0,
  "Why not leave them?": (board, line, right) =>
    !right.includes(line) && board.wonBy(line).length === 0 && board.run().flatMap(board.gaps).includes(line),
  "Why not take the whole chain?": (_, line) => line === undefined,
  "Why not a safe line?": (board, line, right) => !right.some(board.isSafe) && isNextSafe(board, line, right),
  "Why not another safe line?": (board, line, right) =>
    right.every(board.isSafe) && isNextSafe(board, line, right),
  "And after another safe line?": isNextSafe,
  "Why not the loop?": (board, line) => isLoop(board.after(line)),
  "Why not the chain of 3?": (board, line) => regionOf(board, line).length === 3,
  "Why not start here?": (board, line) => !board.bestLines().includes(line),
};

function moralOf({ mover }: Board, type: string, best: number[], other: number[]): string {
  if (type === "winning-line" || type === "losing-line") {
    assert.equal(
      other[mover] > other[1 - mover],
      type === "losing-line",
      "the other line ends as the answer does",
    );
    return other[0] === other[1] ? "So it is only a draw." : `So ${other[0] > other[1] ? "X" : "O"} wins.`;
  }
  // In who-wins it is the taker of the first long chain who goes astray, and that may be either player.
  const loser = type === "who-wins" ? Number(other[1] < best[1]) : mover;
  assert(other[loser] < best[loser], "the tempting move costs nothing");
  return `That is ${best[loser] - other[loser]} fewer for ${"XO"[loser]}.`;
}

/** An opened loop has fewer gaps than boxes, and is no mere pair. */
function isLoop(board: Board): boolean {
  const run = board.run();
  return run.length >= 4 && new Set(run.flatMap(board.gaps)).size < run.length;
}

/** Every line must be a best one, but for the first line or the first choice, if `imposed` says so. */
function playOut(start: Board, { turns, picture }: Printed, imposed?: "line" | "choice") {
  const terms = start.score.map((had) => [had]);
  const sentences: string[] = [];
  const rooms: number[][] = [];
  let board = start;
  let isFree = imposed === "choice";
  for (const [index, { line, back }] of turns.entries()) {
    if (line) {
      assert(
        board.bestLines().includes(line) || (index === 0 && imposed === "line"),
        `${line} is not best play`,
      );
      board = board.after(line);
    }
    const [boxes, taker] = [board.run(), board.mover];
    const isThick = index === 0 && picture.thick.length > 0;
    assert(!line || !isThick || picture.thick.includes(line), "the first line is not the thick one");
    assert(boxes.length > 0 || isThick || picture.dashed.includes(line), "a safe line is not dashed");
    assertLabelled(picture, boxes, line);
    sentences.push(sentenceOf(board, line, back, isThick));
    terms[taker].push(boxes.length - back);
    terms[1 - taker].push(back);
    if (line && !isThick && boxes.length > 0) rooms.push(boxes);

    const isChoice = !line || boxes.length > 2;
    board = take(board, back, isFree && isChoice);
    if (isChoice) isFree = false;
  }
  assert.equal(board.legal().length, 0, "the story stops before the game does");

  // With its thick and dashed lines drawn in, the picture shows each chain as a corridor of its own.
  const shown = start
    .after(...picture.thick, ...picture.dashed)
    .regions()
    .map((boxes) => String(boxes.toSorted()));
  for (const room of rooms.filter((boxes) => boxes.length > 1))
    assert(shown.includes(String(room.toSorted())), "a chain cannot be seen on the picture");
  for (const player of [0, 1]) sentences.push(sumOf(player, terms[player], board.score[player]));
  return { sentences, score: board.score };
}

function assertLabelled({ labels }: Printed["picture"], boxes: number[], line?: string): void {
  const written = labels.filter(([box]) => boxes.includes(box)).map(([, text]) => text);
  assert.deepEqual(written, line ? boxes.slice(0, 1).map(() => String(boxes.length)) : boxes.map(() => "?"));
}

/** The mover takes what is on offer, but for `back` boxes, which the other player then takes. */
function take(start: Board, back: number, mayErr: boolean): Board {
  let board = start;
  const play = (lines: string[]) => {
    const best = lines.find((line) => board.bestLines().includes(line));
    assert(best || (mayErr && lines[0]), `none of ${lines} is best play`);
    board = board.after(best ?? lines[0]);
  };
  const handingLines = (at: Board) =>
    at
      .run()
      .flatMap(at.gaps)
      .filter((line) => at.wonBy(line).length === 0);
  // Where a run has two ends, only one of them may keep the choice to hand boxes back.
  const keepsChoice = (line: string) => back === 0 || handingLines(board.after(line)).length > 0;
  while (board.run().length > back) play(board.threeSided().flatMap(board.gaps).filter(keepsChoice));
  if (back === 0) return board;
  assert.equal(board.run().length, back, "these boxes cannot be handed back");
  play(handingLines(board));
  return board.afterRun();
}

/** `board` is just after the line. */
function sentenceOf(board: Board, line: string | undefined, back: number, isThick: boolean): string {
  const [taker, giver, count] = ["XO"[board.mover], "OX"[board.mover], board.run().length];
  if (!line) return `${taker} ${back > 0 ? `leaves ${giver}` : "takes"} the ${count} boxes marked “?”.`;
  if (count === 0) return `${giver} draws ${isThick ? "the thick line" : "a safe line (dashed)"}.`;
  const gift = count === 1 ? "one box" : `the ${isLoop(board) ? "loop" : "chain"} of ${count}`;
  if (back === 0) return `${giver} gives ${taker} ${gift}.`;
  if (back < count) return `${giver} opens ${gift}. ${taker} takes ${count - back}, and hands back ${back}.`;
  return count === 2
    ? `${giver} opens ${gift} at an end. ${taker} hands back both boxes.`
    : `${giver} opens ${gift}. ${taker} hands back all ${back}.`;
}

function sumOf(player: number, terms: number[], total: number): string {
  const some = terms.filter((boxes) => boxes > 0);
  assert.equal(
    some.reduce((sum, boxes) => sum + boxes, 0),
    total,
    "the sum is not the score",
  );
  return `${"XO"[player]} ends with ${some.length > 1 ? `${some.join(" + ")} = ` : ""}${total || "none"}.`;
}

/** Throws unless the story is one of the ways to wait. */
function checkWaiting(start: Board, { turns, picture, sentences }: Printed): void {
  let board = start;
  const expected = turns.map(({ line = "" }) => {
    const after = board.after(line);
    assert(after.run().length < 3, `${line} opens a long chain`);
    assertLabelled(picture, after.run(), line);
    board = after.afterRun();
    return sentenceOf(after, line, 0, false);
  });
  assert.deepEqual(sentences, expected);
  assert.deepEqual(picture.dashed.toSorted(), turns.map(({ line }) => line).sort());
  assert(
    board.legal().every((line) => regionOf(board, line).length >= 3),
    "a waiting move is left",
  );
}
