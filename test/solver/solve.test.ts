import { expect, test } from "vitest";
import { type Random, seeded } from "../../src/basics/random.ts";
import { chainsOf } from "../../src/game/chains.ts";
import { allLines, boxCount, type Grid, type Line, lineCount } from "../../src/game/grid.ts";
import { formatGrid, formatLine, parseGrid, parseLines } from "../../src/game/notation.ts";
import { emptyPosition, hasOffer, isSafe, legalLines, play, replay } from "../../src/game/position.ts";
import { symmetriesOf } from "../../src/game/symmetry.ts";
import { chainOffer, loopOffer, type Offer, valueOfEndgame } from "../../src/solver/endgame.ts";
import { takeOffer } from "../../src/solver/offer.ts";
import { SmallSearch } from "../../src/solver/small-search.ts";
import { solve, valueOf as valueOfPosition } from "../../src/solver/solve.ts";
import { bruteForce } from "./brute-force.ts";

function expectBruteForce(grid: Grid, moves: Line[]): void {
  const name = (line: Line) => formatLine(grid, line);
  const position = replay(grid, moves);
  const expected = bruteForce(formatGrid(grid), moves.map(name));
  const found = new Map(solve(position)?.moves.map(({ line, value }) => [name(line), value]));
  const game = `${formatGrid(grid)} ${moves.map(name).join(" ")}`;
  expect(Object.fromEntries(found), game).toEqual(Object.fromEntries(expected));
  expect(valueOfPosition(position), game).toBe(expected.size > 0 ? Math.max(...expected.values()) : 0);

  if (hasOffer(position)) return;
  const small = new SmallSearch(position);
  const values = small.lines.map((line) => [name(line), small.valueOfBest([small.moveOf(line)])]);
  expect(Object.fromEntries(values), game).toEqual(Object.fromEntries(expected));
}

/** A game that mostly takes boxes and plays safe, but slips now and then. */
function gameUntil(grid: Grid, left: number, random: Random): Line[] {
  const moves: Line[] = [];
  for (let position = emptyPosition(grid); moves.length < lineCount(grid) - left; ) {
    const lines = random.shuffle(legalLines(position));
    const { rest } = takeOffer(position);
    const careful = lines.find((line) => rest.drawn[line]) ?? lines.find((line) => isSafe(position, line));
    const line = random.below(8) === 0 ? lines[0] : (careful ?? lines[0]);
    moves.push(line);
    position = play(position, line);
  }
  return moves;
}

test("brute force agrees on every line of all 4,096 positions of 3 × 3 dots", () => {
  const grid = parseGrid("3x3");
  for (let bits = 0; bits < 4096; bits++) {
    expectBruteForce(
      grid,
      allLines(grid).filter((line) => (bits >> line) & 1),
    );
  }
});

test("brute force agrees on larger grids, with loops, junctions and boxes on offer", () => {
  const random = seeded("larger");
  const met = { loop: 0, junction: 0, spareTwo: 0, spareFour: 0 };
  for (let i = 0; i < Number(process.env.POSITIONS ?? 900); i++) {
    const grid = parseGrid(random.pick(["4x3", "4x4", "5x4", "5x5", "3x7", "2x8", "6x6"]));
    const left = 11 + random.below(6);
    const moves = i % 4 === 0 ? random.shuffle(allLines(grid)).slice(left) : gameUntil(grid, left, random);
    expectBruteForce(grid, moves);

    const { offer, rest } = takeOffer(replay(grid, moves));
    const chains = chainsOf(rest);
    const chained = chains.flatMap((chain) => chain.boxes).length;
    met.loop += Number(chains.some((chain) => chain.isLoop));
    met.junction += Number(chained < rest.owners.filter((owner) => owner === null).length);
    met.spareTwo += Number(offer.spare === 2);
    met.spareFour += Number(offer.spare === 4);
  }
  expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(20);
});

test("brute force agrees on a loop that hangs from a junction, with its way out at each length", () => {
  const grid = parseGrid("5x3");
  const loop = "b1-b2 a2-b2 b2-c2 b2-b3";
  for (const rest of ["c1-c2 d1-d2 e1-e2", "c1-c2 c1-d1", "b1-c1", "c1-c2 c1-d1 c2-d2 d2-d3 e2-e3"]) {
    const open = parseLines(grid, `${loop} ${rest}`);
    expectBruteForce(
      grid,
      allLines(grid).filter((line) => !open.includes(line)),
    );
  }
});

test("brute force agrees on 30 × 30 dots with few lines left", () => {
  const grid = parseGrid("30x30");
  const last = [0, 1, 2, 30, 31, 59, 60, 871, 872, 873, 901, 902, 903, 400, 1739];
  expectBruteForce(
    grid,
    allLines(grid).filter((line) => !last.includes(line)),
  );
});

test.each([
  ["2x2", -1],
  ["3x3", 2],
  ["3x4", -2],
  ["3x5", 2],
  ["4x4", -3],
])("the empty %s is worth %i", (dots, margin) => {
  expect(valueOfPosition(emptyPosition(parseGrid(dots)))).toBe(margin);
});

test("a first line is worth 2 outside and 0 inside on 3 × 3 dots, and -3 anywhere on 4 × 4", () => {
  const values = (dots: string) => solve(emptyPosition(parseGrid(dots)))?.moves.map((move) => move.value);
  expect(values("3x3")).toEqual([2, 2, 0, 0, 2, 2, 2, 0, 2, 2, 0, 2]);
  expect(values("4x4")).toEqual(new Array(24).fill(-3));
});

test.each([
  ["5x5", 25],
  ["6x5", 30],
  ["6x6", 34],
  ["8x3", 23],
])("values on %s with %i lines left do not change under rotation or reflection", (dots, left) => {
  const grid = parseGrid(dots);
  const moves = gameUntil(grid, left, seeded("turned", dots));
  const original = solve(replay(grid, moves))?.moves ?? [];
  expect(original).toHaveLength(left);
  for (const { grid: turned, lines } of symmetriesOf(grid)) {
    const images = original.map(({ line, value }) => ({ line: lines[line], value }));
    const solution = solve(
      replay(
        turned,
        moves.map((line) => lines[line]),
      ),
    );
    expect(solution?.moves).toEqual(images.toSorted((a, b) => a.line - b.line));
  }
});

test("opening only the smallest chain or loop of a kind loses nothing", () => {
  const tryAll = (offers: Offer[]): number => {
    const values = offers.map(({ boxes, spare }, i) => {
      const rest = tryAll(offers.toSpliced(i, 1));
      return 0 - Math.max(boxes + rest, spare > 0 ? boxes - 2 * spare - rest : -99);
    });
    return offers.length > 0 ? Math.max(...values) : 0;
  };
  const random = seeded("endgames");
  const kinds = [...[1, 2, 3, 3, 4, 5, 9].map(chainOffer), ...[4, 4, 6, 8, 12].map(loopOffer)];
  for (let i = 0; i < 300; i++) {
    const offers = Array.from({ length: 6 }, () => random.pick(kinds));
    expect(valueOfEndgame(offers), JSON.stringify(offers)).toBe(tryAll(offers));
  }
});

test("29 chains of 29 boxes are solved: the taker gives back two of each but the last", () => {
  const grid = parseGrid("30x30");
  const solution = solve(replay(grid, allLines(grid).slice(0, lineCount(grid) / 2)));
  expect(solution?.moves).toHaveLength(870);
  expect(solution?.value).toBe(4 * 28 - boxCount(grid));
});

test("a position beyond the budget has no value, whatever was solved before", () => {
  const position = emptyPosition(parseGrid("3x4"));
  expect([valueOfPosition(position, 500), valueOfPosition(position), valueOfPosition(position, 500)]).toEqual(
    [undefined, -2, undefined],
  );
  expect(solve(emptyPosition(parseGrid("6x6")), 50_000)).toBeUndefined();
  expect(solve(emptyPosition(parseGrid("30x30")))).toBeUndefined();
});

test("a game of three players is refused", () => {
  expect(() => solve(emptyPosition(parseGrid("3x3"), 3))).toThrow(/two players/);
});
