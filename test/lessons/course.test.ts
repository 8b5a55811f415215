import { expect, test } from "vitest";
import { seeded } from "../../src/basics/random.ts";
import { chainsBySize, lastTwoBoxes, runOf } from "../../src/game/chains.ts";
import {
  allBoxes,
  allDots,
  allLines,
  boxCount,
  boxesBeside,
  endsOf,
  inOrder,
  lineCount,
} from "../../src/game/grid.ts";
import { formatGrid, parseGrid } from "../../src/game/notation.ts";
import {
  boxesWonBy,
  gapCount,
  isOver,
  isSafe,
  leaders,
  legalLines,
  play,
  playAll,
  replay,
  safeLines,
  scoreOf,
  threeSidedBoxes,
} from "../../src/game/position.ts";
import { canonicalKey, symmetriesOf } from "../../src/game/symmetry.ts";
import { played } from "../../src/materials/content/scenes.ts";
import { LESSONS } from "../../src/materials/lessons/course.ts";
import { finished } from "../../src/materials/lessons/games.ts";
import { bestLines, valueOf as searched, solve } from "../../src/solver/solve.ts";
import {
  asked,
  boxes,
  ending,
  expectNumbers,
  gameEnd,
  positions,
  rowsOf,
  shown,
  size,
  solved,
  upTo,
} from "./claims.ts";
import { afterSafeLines, bestWhenTaking, isSeparate, playAsTaught, valueWhenTaking } from "./plays.ts";

const [box, scores, counting, chains, gift, proof] = LESSONS.slice(0, 6).map((lesson) => lesson());

const lines = (dots) => lineCount(parseGrid(dots));
const descending = (numbers) => numbers.toSorted((a, b) => b - a);
const SIDES = lines("2x2");

/** Every set of lines on 3 × 3 dots. */
const SMALL = parseGrid("3x3");
const everySmall = upTo(2 ** lineCount(SMALL)).map((set) =>
  replay(
    SMALL,
    allLines(SMALL).filter((line) => set & (1 << line)),
  ),
);

test("lesson 1's numbers", () => {
  const [[draw, claim], [count]] = [shown(box, 1), shown(box, 2)];
  expect([scoreOf(draw), scoreOf(claim)]).toEqual([
    [0, 0],
    [1, 0],
  ]);
  const wins = asked(box, 2).map((at) => legalLines(at).filter((line) => boxesWonBy(at, line).length > 0));
  expect(wins).toEqual(box.sheet[1].solved.map(({ heavy }) => heavy));
  const counts = asked(box, 3).map(scoreOf);
  expect(counts.map(([x, o]) => Math.sign(x - o))).toEqual([-1, 0, 1]);
  expect(gameEnd(box)).toEqual(count);
  const [row, fours] = [1, 2].map((task) => asked(box, task, "stretch").map(({ grid }) => grid));
  const shared = (grid) => SIDES * boxCount(grid) - lineCount(grid);
  expect(fours.map(boxCount)).toEqual([4, 4]);
  expectNumbers(box, {
    "steps.5": scoreOf(count),
    "questions.1": SIDES,
    background: SIDES,
    "slides.3.text": SIDES,
    "support-sheet.1.answer": asked(box, 1, "support").map((at) => gapCount(at, 0)),
    "support-sheet.2.answer": boxes(asked(box, 2, "support")[0]),
    "stretch-sheet.1.answer": [row.map(lineCount), lineCount(row[2]) - lineCount(row[1])],
    "stretch-sheet.2.answer": [fours.map(lineCount), fours.map(shared).toReversed()],
    "slides.2.text": scoreOf(count),
    "tasks.1.answer": [asked(box, 1).map((at) => gapCount(at, 0)), SIDES],
    "tasks.2.answer": boxesWonBy(asked(box, 2)[2], wins[2][0]).length,
    "tasks.3.answer": counts.map(descending),
    "tasks.4.answer": boxes(asked(box, 4)[0]),
    "tasks.5.answer": [SIDES - gapCount(asked(box, 5)[0], 0), SIDES],
  });
});

test("lesson 2's numbers, and every score that it lists can happen", () => {
  const everyScore = (dots) =>
    upTo(boxCount(parseGrid(dots)) + 1).map((x) => scoreOf(finished(dots, x).position));
  const [[first], all] = [shown(scores, 1), shown(scores, 2)];
  const [four, six, nine, twelve] = [first, ...[1, 4, 5].map((task) => asked(scores, task)[0])].map(boxes);
  const [[, xs], [, os]] = scores.sheet[1].table;
  expect(xs.map((x, at) => [x, os[at]])).toEqual(everyScore("4x3"));
  const [a, b, c] = asked(scores, 3).map(boxes);
  expect(solved(scores, 3).map((at) => [boxes(at), new Set(scoreOf(at)).size === 1])).toEqual(
    [a, b, c].map((count) => [count, count % 2 === 0]),
  );
  const [[x, o], tie] = solved(scores, 5).map(scoreOf);
  const margins = everyScore("4x4").flatMap(([x, o]) => (x > o ? x - o : []));
  expect(rowsOf(scores.stretch[0])).toEqual([[5, 6, 7, 8, 9], [4, 3, 2, 1, 0], margins]);
  expect(rowsOf(scores.support[1])[1]).toEqual(everyScore("3x3").map(([, o]) => o));
  const [even, odd] = shown(scores, 3);
  expectNumbers(scores, {
    puzzle: scoreOf(scores.cover.position),
    "steps.1": four,
    "questions.3": [nine, Math.floor(nine / 2), nine % 2],
    support: four,
    "slides.3.text": [boxes(even), scoreOf(even), boxes(odd)],
    "game.start": boxes(gameEnd(scores)),
    "game.end": [scoreOf(gameEnd(scores)), four],
    "support-sheet.1.answer": [asked(scores, 1, "support").map(scoreOf), four],
    "support-sheet.2.title": four,
    "support-sheet.2.answer": [four / 2, four / 2],
    "stretch-sheet.1.ask": nine,
    "stretch-sheet.2.title": 2,
    "stretch-sheet.2.ask": 2,
    "stretch-sheet.2.answer": [everyScore("4x4").find(([x, o]) => x > o), margins[1] - margins[0]],
    "slides.1.text": [scoreOf(first), scoreOf(first), four, four],
    "slides.2.title": four,
    "slides.2.text": all.map(scoreOf),
    "tasks.1.answer": [six, six],
    "tasks.2.ask": six,
    "tasks.2.answer": xs.length,
    "tasks.3.answer": [b, a, c],
    "tasks.4.ask": [5, 3],
    "tasks.4.answer": [5, 3, 5 + 3, nine, nine],
    "tasks.5.ask": [twelve, x],
    "tasks.5.answer": [o, twelve, tie, twelve],
  });
});

test("lesson 3's numbers, and its rules hold on every grid", () => {
  const edge = (grid) => allLines(grid).filter((line) => boxesBeside(grid, line).length === 1).length;
  const grids = upTo(12).flatMap((a) => upTo(12).map((b) => ({ columns: a + 2, rows: b + 2 })));
  for (const grid of grids) {
    const [a, b] = size(grid);
    expect([(a - 1) * (b - 1), (a - 1) * b + a * (b - 1), (SIDES * boxCount(grid) + edge(grid)) / 2]).toEqual(
      [boxCount(grid), lineCount(grid), lineCount(grid)],
    );
  }
  const split = (dots) => {
    const grid = parseGrid(dots);
    const across = allLines(grid).filter(
      (line) => new Set(endsOf(grid, line).map(({ row }) => row)).size === 1,
    );
    return [across.length, lineCount(grid) - across.length];
  };
  const drawnIn = (position) => lineCount(position.grid) - legalLines(position).length;
  expect([shown(counting, 2), solved(counting, 3)].map((pair) => pair.map(drawnIn))).toEqual([
    split("4x3"),
    split("6x4"),
  ]);
  const inBoxes = (grid) => size(grid).map((dots) => dots - 1);
  const [small, wide, seven] = [...shown(counting, 1), ...asked(counting, 3), ...solved(counting, 5)].map(
    ({ grid }) => grid,
  );
  const [ten, squares] = [parseGrid("10x8"), asked(counting, 1).map(({ grid }) => grid)];
  const twelves = grids.filter((grid) => boxCount(grid) === 12 && grid.columns < grid.rows);
  const [, row] = counting.sheet[1].table.at(-1);
  const [across, down] = split("6x4");
  const gridsOf = (positions) => positions.map(({ grid }) => grid);
  const [[summary], [halved]] = [shown(counting, 3), asked(counting, 2, "stretch")].map(gridsOf);
  const sides = SIDES * boxCount(halved);
  expect(solved(counting, 1, "stretch").map(boxes)).toEqual([12, 12]);
  expectNumbers(counting, {
    "questions.2": SIDES,
    "mistakes.1": [size(small), inBoxes(small)],
    background: [SIDES, size(small), SIDES * boxCount(small), edge(small), 2 * lines("4x3"), lines("4x3")],
    "slides.3.text": [size(summary), inBoxes(summary), boxCount(summary)],
    "game.end": [split("3x2"), counting.game.moves.length],
    "support-sheet.1.answer": gridsOf(asked(counting, 1, "support")).map((grid) => split(formatGrid(grid))),
    "support-sheet.2.answer": gridsOf(asked(counting, 2, "support")).map((grid) => [
      inBoxes(grid).toReversed(),
      boxCount(grid),
    ]),
    "stretch-sheet.1.ask": 12,
    "stretch-sheet.1.answer": [twelves.map((grid) => inBoxes(grid).toReversed()), twelves.map(lineCount)],
    "stretch-sheet.2.ask": SIDES,
    "stretch-sheet.2.answer": [sides, edge(halved), sides + edge(halved), lineCount(halved)],
    "slides.1.text": size(small),
    "slides.2.text": [
      small.rows,
      small.columns - 1,
      small.columns,
      small.rows - 1,
      split("4x3"),
      lineCount(small),
      boxCount(small),
    ],
    "tasks.1.answer": [
      squares.map((grid) => allDots(grid).length),
      squares.map(boxCount),
      squares.map(lineCount),
    ],
    "tasks.2.answer": row.slice(1).map((count, at) => count - row[at]),
    "tasks.3.ask": size(wide),
    "tasks.3.answer": [inBoxes(wide), boxCount(wide), 5, 4, across, 6, 3, down, lineCount(wide)],
    "tasks.4.ask": size(ten),
    "tasks.4.answer": [inBoxes(ten), boxCount(ten), split("10x8"), lineCount(ten), 1, 1, 1, 1],
    "tasks.5.ask": [size(seven), allDots(seven).length],
    "tasks.5.answer": [seven.columns, seven.columns - 1, inBoxes(seven), boxCount(seven)],
  });
});

test("lesson 4's numbers and advice", () => {
  const run = (position) => runOf(position).boxes.length;
  const tried = chains.sheet[0].diagrams.map(({ position, dashed }) => isSafe(position, dashed[0]));
  expect(tried).toEqual([true, false, false]);
  const gifts = asked(chains, 3).map((position, at) => {
    const { dashed } = chains.sheet[2].solved[at];
    expect(safeLines(position)).toEqual([]);
    expect(inOrder(dashed)).toEqual(bestWhenTaking(position));
    expect(bestLines(solve(position))).toEqual(at === 0 ? inOrder(dashed) : [dashed[1]]);
    return [run(play(position, dashed[0])), (boxes(position) + valueWhenTaking(position)) / 2];
  });
  const [[exit], [after]] = [asked(chains, 5), solved(chains, 5)];
  const [line] = chains.sheet[4].solved[0].heavy;
  expect(safeLines(exit)).toEqual([line]);

  const quiet = everySmall.filter((at) => allBoxes(SMALL).every((each) => gapCount(at, each) >= 2));
  const isGiftBest = (at) => safeLines(at).length > 0 && !bestWhenTaking(at).some((best) => isSafe(at, best));
  expect(quiet.some(isGiftBest)).toBe(true);

  const most = Math.max(...quiet.map((at) => lineCount(SMALL) - legalLines(at).length));
  const [fullest] = solved(chains, 1, "stretch");
  expect(
    quiet.filter((at) => lineCount(SMALL) - legalLines(at).length === most).map(({ drawn }) => drawn),
  ).toEqual([fullest.drawn]);
  expect(asked(chains, 1, "support").map((at) => threeSidedBoxes(at).length)).toEqual([0, 1, 1]);
  const [predicted] = asked(chains, 2, "stretch");
  expect([predicted.toMove, scoreOf(solved(chains, 2, "stretch")[0])]).toEqual([
    0,
    ending(predicted, valueWhenTaking),
  ]);
  expect([chains.game.start.toMove, isOver(gameEnd(chains))]).toEqual([1, false]);
  expectNumbers(chains, {
    puzzle: run(chains.cover.position),
    "questions.1": SIDES - 1,
    support: size(SMALL),
    "game.end": scoreOf(gameEnd(chains))[1],
    "support-sheet.1.ask": SIDES - 1,
    "support-sheet.2.ask": SIDES - 1,
    "support-sheet.2.answer": asked(chains, 2, "support").map(run),
    "stretch-sheet.1.answer": [most, boxCount(SMALL), most / boxCount(SMALL)],
    "stretch-sheet.2.answer": [
      chainsBySize(predicted).map(({ boxes }) => boxes.length),
      ending(predicted, valueWhenTaking).toReversed(),
    ],
    "slides.2.text": run(shown(chains, 2)[0]),
    "tasks.1.answer": SIDES - 1,
    "tasks.2.answer": asked(chains, 2).map(run),
    "tasks.3.answer": gifts,
    "tasks.5.answer": boxesBeside(SMALL, line).map((each) => SIDES - gapCount(after, each)),
  });
});

test("played as lesson 4 teaches, whoever takes the last chain nearly always wins", () => {
  const random = seeded("lesson 4");
  const ends = upTo(400).map(() => playAsTaught(asked(chains, 4)[0], random));
  expect(ends.filter((end) => leaders(end)[0] === end.toMove).length).toBeGreaterThan(0.97 * ends.length);
});

test("against a player who takes every box, the shortest of separate chains is always a best one to open", () => {
  const random = seeded("shortest");
  const ends = upTo(300)
    .map(() => afterSafeLines(asked(chains, 4)[0], random))
    .filter(isSeparate);
  expect(ends.length).toBeGreaterThan(30);
  for (const end of ends.slice(0, 30)) expect(bestWhenTaking(end)).toContain(chainsBySize(end)[0].lines[0]);
});

test("on lesson 5's grid, giving two pays in some games and not in others, and only with two long chains", () => {
  const random = seeded("lesson 5");
  const ends = upTo(300)
    .map(() => afterSafeLines(asked(gift, 4)[0], random))
    .filter(isSeparate);
  const longOnes = (end) => chainsBySize(end).filter(({ boxes }) => boxes.length >= 3).length;
  const pays = (end) =>
    searched(end) !== chainsBySize(end).reduceRight((rest, { boxes }) => -boxes.length - rest, 0);
  expect(new Set(ends.map(pays))).toEqual(new Set([true, false]));
  expect(ends.filter(pays).filter((end) => longOnes(end) < 2)).toEqual([]);
});

/** What the mover ends with by taking all of an open chain, and by giving two. */
function plans(position) {
  const { lines: taking } = runOf(position);
  const pair = playAll(position, taking.slice(0, -2));
  return [playAll(position, taking), play(pair, lastTwoBoxes(pair)[1])].map(
    (at) => ending(at)[position.toMove],
  );
}

/** In one row of boxes, an open chain of 3 and then a last chain. */
function beforeLastChain(length) {
  const grid = { columns: length + 4, rows: 2 };
  const width = grid.columns - 1;
  const tops = upTo(width).filter((line) => line !== 2 && line !== 3);
  return replay(grid, [...tops, ...upTo(width).map((line) => width + line), 2 * width, 2 * width + 3]);
}

test("lesson 5's numbers and advice", () => {
  const [[opened], [three], [last]] = [1, 3, 5].map((task) => asked(gift, task));
  expect([opened, three, last].map(({ toMove }) => toMove)).toEqual([1, 1, 1]);
  const [greedy, won] = solved(gift, 1).map((at) => scoreOf(at).toReversed());
  expect(plans(opened)).toEqual([greedy[0], won[0]]);
  expect(plans(last)[0]).toBeGreaterThan(plans(last)[1]);
  expect(scoreOf(solved(gift, 3)[0])).toEqual(ending(three));

  const [[, lengths], [, all], [, two]] = gift.sheet[1].table;
  expect(lengths.map((length) => plans(beforeLastChain(length)))).toEqual(
    all.map((each, at) => [each, two[at]]),
  );
  const choices = everySmall.filter(lastTwoBoxes);
  expect(choices.filter((at) => !bestLines(solve(at)).includes(lastTwoBoxes(at)[0]))).toEqual([]);

  const open = runOf(opened).boxes.length;
  const [waiting, each] = [boxes(opened) - open, runOf(three).boxes.length];
  const [[rows], [loop], [fours]] = [
    asked(gift, 1, "stretch"),
    asked(gift, 2, "stretch"),
    asked(gift, 2, "support"),
  ];
  const [count, length] = [rows.grid.rows - 1, rows.grid.columns - 1];
  const [givenFour] = solved(gift, 2, "stretch");
  expect(bestLines(solve(loop))).toEqual(gift.stretch[1].solved[0].heavy);
  expect([rows, loop, fours, ...asked(gift, 1, "support")].map(({ toMove }) => toMove)).toEqual([
    1, 1, 1, 1, 1,
  ]);
  const leftTwo = solved(gift, 1, "support");
  expect(leftTwo.map((at) => [at.toMove, runOf(at).boxes.length])).toEqual([
    [0, 2],
    [0, 2],
  ]);
  const [taken, given] = solved(gift, 2, "support").map((at) => scoreOf(at).toReversed());
  expect(plans(fours)).toEqual([taken[0], given[0]]);
  // If X refuses the gift, any other line loses by more.
  expect(bestLines(solve(shown(gift, 2)[0]))).toEqual(runOf(shown(gift, 2)[0]).lines);
  expectNumbers(gift, {
    "mistakes.2": 2,
    background: [all[0], two[0] - lengths[0], size(SMALL)],
    "slides.3.text": 2,
    "game.end": [scoreOf(gameEnd(gift))[0], scoreOf(gameEnd(gift)).toReversed()],
    "support-sheet.1.answer": leftTwo.map((at) => scoreOf(at)[1]),
    "support-sheet.2.answer": [taken, runOf(fours).boxes.length - 2, boxes(fours) / 2, given],
    "stretch-sheet.1.ask": [count, length],
    "stretch-sheet.1.answer": [count - 1, 2, ending(rows)],
    "stretch-sheet.2.ask": [runOf(loop).boxes.length, boxes(loop) - runOf(loop).boxes.length],
    "stretch-sheet.2.answer": [runOf(givenFour).boxes.length, ending(givenFour).toReversed()],
    "slides.1.text": [open, waiting, open],
    "tasks.1.ask": [open, open - 2],
    "tasks.1.answer": [open, greedy, open - 2, waiting, won],
    "tasks.2.ask": runOf(beforeLastChain(1)).boxes.length,
    "tasks.2.answer": [
      lengths.find((_, at) => two[at] > all[at]),
      lengths.find((_, at) => two[at] === all[at]),
    ],
    "tasks.3.ask": each,
    "tasks.3.answer": [each - 2, each - 2, each, ending(three).toReversed()],
    "tasks.4.answer": 3,
  });
});

test("lesson 6's numbers, and its proof leaves out no case", () => {
  const after = (position) => legalLines(position).map((line) => play(position, line));
  const families = (all) =>
    [...new Set(all.map(canonicalKey))].map((key) => all.filter((at) => canonicalKey(at) === key));
  const firsts = asked(proof, 2).slice(0, -1);
  const letters = families(firsts).map((family) =>
    family.map((at) => "ABCDEFG"[firsts.indexOf(at)]).join(""),
  );
  expect(letters).toEqual(["ACEG", "BF", "D"]);
  expect(firsts.map((at) => ending(at)).join(" ")).toBe("0,2 0,2 0,2 1,1 0,2 0,2 0,2");

  // Lines act alike if they touch the same boxes.
  const touched = (at, some) => new Set(some.map((line) => boxesBeside(at.grid, line).join()));
  const [outer, middle] = ["a1-b1 a1-a2", "b1-b2 a1-a2"].map((moves) => played("3x2", moves).position);
  for (const [task, start] of [
    [3, outer],
    [4, middle],
  ]) {
    const cases = proof.sheet[task - 1].diagrams.flatMap(({ heavy }) => heavy);
    expect(asked(proof, task)).toEqual(cases.map((line) => play(start, line)));
    expect(touched(start, cases)).toEqual(touched(start, legalLines(start)));
    expect(solved(proof, task).map(scoreOf)).toEqual(asked(proof, task).map((at) => ending(at)));
  }
  expect(new Set(asked(proof, 3).map((at) => ending(at).join())).size).toBe(1);
  expect(scoreOf(solved(proof, 5)[0])).toEqual(ending(proof.cover.position));
  expect(scoreOf(shown(proof, 1).at(-1))).toEqual([0, 1]);
  expect(families(shown(proof, 2))).toHaveLength(1);

  const [outside, inside] = families(after(everySmall[0]));
  expect(ending(inside[0])).toEqual([2, 2]);
  const leaves = (one) => one.replies?.flatMap(leaves) ?? one.scene.position;
  expect(proof.exhibits[2].tree.flatMap(leaves)).toEqual([...asked(proof, 3), ...asked(proof, 4)]);
  const { start, moves } = proof.game;
  expect(moves.map((_, at) => ending(playAll(start, moves.slice(0, at + 1))).join())).toEqual(
    moves.map(() => "1,1"),
  );
  for (const { position } of proof.support[0].solved)
    expect(symmetriesOf(position.grid)[1].lines.map((line) => position.drawn[line])).toEqual(position.drawn);
  expect(asked(proof, 2, "support").map((at) => [at.toMove, ...ending(at)])).toEqual([
    [0, 0, 2],
    [0, 1, 1],
  ]);

  const reflections = ({ grid }) =>
    symmetriesOf(grid).filter((turned) => turned.grid.columns === grid.columns).length / 2;
  const [two, four] = [proof.sheet[1].solved.at(-1), proof.stretch[0].solved[0]];
  expect([two, four].map(({ mirrors }) => mirrors.length)).toEqual(positions([two, four]).map(reflections));
  const threes = after(asked(proof, 2, "stretch")[0]);
  const kin = solved(proof, 2, "stretch").map(
    (at) => threes.filter((each) => canonicalKey(each) === canonicalKey(at)).length,
  );
  expect(kin).toEqual([2, 2, 4, 2]);
  const moveNumbers = (task) => proof.sheet[task - 1].diagrams[0].order.map((_, at) => at + 1);
  expectNumbers(proof, {
    "questions.2": [legalLines(outer).length, gapCount(outer, 1) - 1],
    background: legalLines(firsts[3]).length,
    "tasks.3.ask": moveNumbers(3),
    "tasks.4.ask": moveNumbers(4),
    "stretch-sheet.1.ask": lineCount(SMALL),
    "stretch-sheet.1.answer": [four.mirrors.length, outside.length, inside.length, ending(outside[0])],
    "stretch-sheet.2.ask": threes.length,
    "stretch-sheet.2.answer": [families(threes).length, kin.slice(1)],
    "slides.1.text": SIDES,
    "tasks.2.answer": [two.mirrors.length, letters.length],
    "tasks.3.answer": ending(outer).toReversed(),
    "tasks.4.answer": asked(proof, 4).map((at) => ending(at).toReversed()),
  });
});
