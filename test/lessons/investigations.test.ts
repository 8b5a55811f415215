import { expect, test } from "vitest";
import { seeded } from "../../src/basics/random.ts";
import { chainsBySize, chainsOf, takeAll } from "../../src/game/chains.ts";
import { allDots, boxCount, lineCount } from "../../src/game/grid.ts";
import {
  boxesWonBy,
  emptyPosition,
  isOver,
  isSafe,
  legalLines,
  play,
  playAll,
  replay,
  safeLines,
  scoreOf,
} from "../../src/game/position.ts";
import { symmetriesOf } from "../../src/game/symmetry.ts";
import { LESSONS } from "../../src/materials/lessons/course.ts";
import { talliesOf } from "../../src/materials/lessons/games.ts";
import { solve } from "../../src/solver/solve.ts";
import { asked, boxes, ending, expectNumbers, gameEnd, rowsOf, shown, solved, upTo } from "./claims.ts";
import {
  afterSafeLines,
  bestWhenTaking,
  isSeparate,
  keepingControl,
  valueWhenFewestWins,
  valueWhenTaking,
} from "./plays.ts";

const [strips, parity, variants] = LESSONS.slice(6).map((lesson) => lesson());

const dots = ({ grid }) => allDots(grid).length;
const strip = (count) => emptyPosition({ columns: count + 1, rows: 2 });
const tray = (count) => ({
  ...playAll(strip(count), [...upTo(count + 1).map((at) => count + at), 3 * count]),
  toMove: 0,
});
const middleOf = (position) => 2.5 * boxes(position);
const taking = (position) => ending(position, valueWhenTaking);

/** Every score that O can bring about, when X has drawn the middle line and copies. */
function scoresAgainstCopying(position, seen = new Set(), scores = new Set()) {
  if (isOver(position)) return scores.add(scoreOf(position).join());
  const mirror = symmetriesOf(position.grid)[1].lines;
  for (const line of legalLines(position)) {
    const next = takeAll(play(takeAll(play(position, line)), mirror[line]));
    const key = `${next.drawn} ${scoreOf(next)}`;
    expect(next.toMove).toBe(1);
    if (!seen.has(key)) scoresAgainstCopying(next, seen.add(key), scores);
  }
  return scores;
}

test("copying ties every even tray of 4 or more, and every even strip, whatever O does", () => {
  for (const start of [tray(4), tray(6), tray(8), strip(2), strip(4), strip(6)]) {
    const half = boxes(start) / 2;
    expect(isSafe(start, middleOf(start))).toBe(true);
    expect([...scoresAgainstCopying(play(start, middleOf(start)))]).toEqual([`${half},${half}`]);
  }
});

test("lesson 7's numbers hold when boxes must be taken", () => {
  const [sizes, xs, os] = rowsOf(strips.exhibits[2]);
  expect(sizes.map((count) => taking(tray(count)))).toEqual(xs.map((x, at) => [x, os[at]]));
  expect(rowsOf(strips.sheet[1])).toEqual([sizes, xs, os].map((row) => row.slice(0, 3)));
  for (const [sheet, task] of [
    ["sheet", 1],
    ["sheet", 3],
    ["sheet", 4],
    ["stretch", 2],
  ])
    expect(asked(strips, task, sheet)).toEqual(asked(strips, task, sheet).map((at) => tray(boxes(at))));

  const firsts = strips.sheet[0].solved.map(({ position, heavy }) =>
    taking(play(tray(boxes(position)), heavy[0])),
  );
  expect(solved(strips, 1).map(scoreOf)).toEqual(firsts);
  expect(firsts.join(" ")).toBe("1,0 0,2 0,2 2,1 2,1 3,0");
  const four = tray(4);
  const others = legalLines(four).filter((line) => line !== middleOf(four));
  expect(new Set(others.map((line) => taking(play(four, line))[0]))).toEqual(new Set([0]));
  expect(scoreOf(solved(strips, 3)[0])).toEqual(taking(play(four, middleOf(four))));
  expect(
    asked(strips, 1, "support")
      .map(({ drawn }) => drawn)
      .sort(),
  ).toEqual(
    legalLines(tray(2))
      .map((line) => play(tray(2), line).drawn)
      .sort(),
  );
  expect(strips.stretch[1].solved[0].dashed).toEqual(bestWhenTaking(tray(5)));

  const odd = [1, 3, 5, 7, 9];
  const margins = odd.map((count) => valueWhenTaking(tray(count)));
  expect(margins.every((margin) => margin > 0)).toBe(true);
  expect(upTo(6).map((at) => valueWhenTaking(strip(at + 1)))).toEqual([-1, 0, -1, 0, -1, 0]);
  expectNumbers(strips, {
    "steps.5": [5, sizes.at(-1)],
    background: [margins.slice(0, -1), odd.at(-1), margins.at(-1), 6],
    "proof.1": 4,
    "tasks.1.answer": [firsts[0], firsts[3], firsts[5]],
    "tasks.3.ask": boxes(asked(strips, 3)[0]),
    "tasks.3.answer": taking(four),
    "tasks.4.ask": [boxes(asked(strips, 4)[0]), 8, 100],
    "tasks.5.answer": [sizes.find((count, at) => count % 2 === 0 && xs[at] < os[at]), 4],
    "support-sheet.1.answer": [taking(tray(2)).toReversed(), legalLines(tray(2)).length],
    "support-sheet.2.answer": scoreOf(gameEnd(strips)),
    "stretch-sheet.1.ask": 2,
    "stretch-sheet.1.answer": 2,
    "stretch-sheet.2.ask": boxes(asked(strips, 2, "stretch")[0]),
    "stretch-sheet.2.answer": [taking(tray(5)), odd.at(-1)],
  });
});

/** The turns less the doubles, in each of some games played at random. */
const turnsLessDoubles = (start, random) =>
  upTo(25).map(() => {
    const { turns, doubles } = talliesOf(start, random.shuffle(legalLines(start)));
    return turns - doubles;
  });

test("in any game, turns = dots + doubles, and lines = dots + boxes − 1", () => {
  const random = seeded("turns");
  for (const grid of upTo(4).flatMap((a) => upTo(3).map((b) => ({ columns: a + 2, rows: b + 2 })))) {
    const start = emptyPosition(grid);
    expect(new Set(turnsLessDoubles(start, random))).toEqual(new Set([dots(start)]));
    expect(lineCount(grid)).toBe(dots(start) + boxCount(grid) - 1);
  }
});

const longChainsIn = (position) =>
  chainsOf(position).filter(({ boxes, isLoop }) => boxes.length >= 3 && !isLoop).length;
const loopsIn = (position) => chainsOf(position).filter(({ isLoop }) => isLoop).length;

test("played as lesson 8 teaches, X has the last turn just when dots + long chains is even", () => {
  const random = seeded("long chains");
  const ends = [4, 5]
    .flatMap((side) =>
      upTo(900).map(() => afterSafeLines(emptyPosition({ columns: side, rows: side }), random)),
    )
    .filter((end) => isSeparate(end) && longChainsIn(end) > 0);
  expect(
    new Set(ends.map((end) => `${dots(end)} ${longChainsIn(end) % 2} ${loopsIn(end) > 0}`)).size,
  ).toBeGreaterThan(5);
  for (const end of ends) {
    const moves = keepingControl(end, random.pick);
    expect(talliesOf(end, moves).doubles).toBe(longChainsIn(end) - 1 + 2 * loopsIn(end));
    expect(playAll(end, moves).toMove).toBe((dots(end) + longChainsIn(end)) % 2);
  }
});

test("lesson 8's numbers", () => {
  const [counts, doubles, turns] = rowsOf(parity.sheet[1]);
  expect(turns).toEqual(counts.map((count, at) => count + doubles[at]));
  const [chain, loop] = shown(parity, 2);
  expect([longChainsIn(chain), loopsIn(loop), ...asked(parity, 3).map(loopsIn)]).toEqual([1, 1, 0, 0, 1]);
  const { start, moves } = parity.game;
  expect(boxesWonBy(playAll(start, moves.slice(0, -1)), moves.at(-1))).toHaveLength(2);

  const fiveChains = replay({ columns: 4, rows: 6 }, upTo(18));
  const end = playAll(fiveChains, keepingControl(fiveChains));
  const [kept, given] = [end.toMove, 1 - end.toMove].map((player) => scoreOf(end)[player]);
  expect(kept).toBeLessThan(given);

  const [puzzle] = asked(parity, 2, "stretch");
  const [won] = solved(parity, 2, "stretch");
  const winners = solve(puzzle).moves.filter(({ value }) => value > 0);
  expect([puzzle.toMove, winners.map(({ line }) => line)]).toEqual([0, parity.stretch[1].solved[0].heavy]);
  expect(scoreOf(playAll(won, keepingControl(won)))).toEqual(ending(won));

  const [withDouble, without] = parity.support[0].diagrams.map(({ position, order }) =>
    talliesOf(emptyPosition(position.grid), order),
  );
  expect(without.doubles).toBe(0);
  const [summary] = shown(parity, 3);
  expectNumbers(parity, {
    "questions.3": 2,
    background: 3,
    "proof.1": [1, 1, 1],
    "proof.2": 1,
    "proof.3": 2,
    "slides.2.text": boxes(chain),
    "slides.3.text": [dots(summary), longChainsIn(summary)],
    "tasks.3.answer": asked(parity, 3).map((at) => [
      longChainsIn(at),
      talliesOf(at, keepingControl(at)).doubles,
    ]),
    "tasks.4.ask": [5, 5],
    "tasks.4.answer": [1, dots(asked(parity, 4)[0]), 5 * 5],
    "tasks.5.ask": [longChainsIn(fiveChains), chainsOf(fiveChains)[0].boxes.length],
    "tasks.5.answer": [longChainsIn(fiveChains) - 1, 2, given, kept],
    "support-sheet.1.answer": [withDouble.doubles, withDouble.turns, without.turns],
    "support-sheet.2.answer": [0, 1].map((count) => dots(asked(parity, 2, "support")[0]) + count),
    "stretch-sheet.1.answer": 1,
    "stretch-sheet.2.ask": safeLines(puzzle).length,
    "stretch-sheet.2.answer": [
      longChainsIn(won),
      dots(won),
      longChainsIn(won),
      chainsBySize(won)[0].boxes.length,
      ending(won),
    ],
  });
});

/** A game of triangles, played at random by rules that are written here. */
function playTriangles({ lines, triangles }, random) {
  const drawn = new Set();
  const game = { turns: 0, doubles: 0, last: 1 };
  let hasWon = false;
  for (const line of random.shuffle([...lines.keys()])) {
    if (!hasWon) Object.assign(game, { turns: game.turns + 1, last: 1 - game.last });
    drawn.add(line);
    const won = triangles.filter((sides) => sides.includes(line) && sides.every((side) => drawn.has(side)));
    if (won.length === 2) game.doubles++;
    hasWon = won.length > 0;
  }
  return game;
}

test("lesson 9's numbers, and what stays true under each change", () => {
  const random = seeded("variants");
  const [large, hexagon, small] = [variants.sheet[0], variants.sheet[4], variants.support[0]].map(
    ({ diagrams }) => diagrams[0].grid,
  );
  for (const grid of [large, hexagon, small]) {
    const games = upTo(60).map(() => playTriangles(grid, random));
    expect(new Set(games.map(({ turns, doubles }) => turns - doubles))).toEqual(new Set([grid.dots.length]));
  }
  const oneDouble = upTo(60)
    .map(() => playTriangles(hexagon, random))
    .find(({ doubles }) => doubles === 1);
  expect(oneDouble.last).toBe(1);
  const [, points, triangles, lines] = rowsOf(variants.stretch[0]);
  expect(lines).toEqual(points.map((count, at) => count + triangles[at] - 1));

  /** The turns in a game with no double. Each line drawn beforehand has taken one away. */
  function plainTurns(start) {
    const turns = dots(start) - start.drawn.filter(Boolean).length;
    expect([start.toMove, ...new Set(turnsLessDoubles(start, random))]).toEqual([0, turns]);
    return turns;
  }
  const inside = ({ grid }) => (grid.columns - 2) * (grid.rows - 2);
  expect(asked(variants, 2).map(plainTurns)).toEqual(asked(variants, 2).map(inside));

  const [one, two] = asked(variants, 3);
  expect([one, two].map((at) => [ending(at), ending(at, valueWhenFewestWins)].join(" "))).toEqual([
    "0,1 0,1",
    "1,1 0,2",
  ]);
  expect(ending(play(two, middleOf(two)), valueWhenFewestWins)).toEqual([0, 2]);
  expect(solved(variants, 3).map(scoreOf).join(" ")).toBe("0,1 0,2 0,2");

  const { start, moves } = variants.game;
  const { turns, doubles } = talliesOf(start, moves);
  expectNumbers(variants, {
    "proof.1": 1,
    "proof.2": 1,
    "game.start": [dots(start), inside(start)],
    "game.end": [inside(start), doubles, turns],
    "tasks.1.answer": [large.triangles.length, large.dots.length],
    "tasks.2.answer": asked(variants, 2).map(inside),
    "tasks.4.ask": [5, 6],
    "tasks.5.answer": [hexagon.dots.length, oneDouble.doubles, oneDouble.turns],
    "support-sheet.1.answer": small.triangles.length,
    "support-sheet.2.answer": ending(asked(variants, 2, "support")[0]).toReversed(),
    "stretch-sheet.1.answer": 1,
    "stretch-sheet.2.answer": asked(variants, 2, "stretch").map(plainTurns),
  });
});
