// The ways of playing that the lessons teach, written apart from the solver.
import { chainsBySize, runOf, takeAll } from "../../src/game/chains.ts";
import { allBoxes, allLines, perGrid, sidesOf } from "../../src/game/grid.ts";
import { boxesWonBy, isOver, legalLines, play, playAll, safeLines } from "../../src/game/position.ts";

const bitsOf = (lines) => lines.reduce((set, line) => set | (1 << line), 0);

/** A search of one grid, whose positions are sets of undrawn lines. */
const searchOf = perGrid((grid) => {
  const sides = allBoxes(grid).map((box) => bitsOf(sidesOf(grid, box)));
  const known = new Map([[0, 0]]);
  const isOneLine = (set) => set !== 0 && (set & (set - 1)) === 0;
  return function value(free) {
    if (known.has(free)) return known.get(free);
    const taking = sides.map((box) => box & free).find(isOneLine);
    const best = taking
      ? sides.filter((box) => (box & free) === taking).length + value(free ^ taking)
      : Math.max(
          ...allLines(grid).map((line) => (free & (1 << line) ? 0 - value(free ^ (1 << line)) : -Infinity)),
        );
    known.set(free, best);
    return best;
  };
});

/** The mover's further boxes less the other's, when both must take every box on offer. */
export const valueWhenTaking = (position) => searchOf(position.grid)(bitsOf(legalLines(position)));

/** The best lines under that rule, where no box is on offer. */
export const bestWhenTaking = (position) =>
  legalLines(position).filter((line) => -valueWhenTaking(play(position, line)) === valueWhenTaking(position));

/** Lesson 4's play, to the end: take every box, or else draw any safe line, or else give as few as you can. */
export function playAsTaught(start, random) {
  let position = takeAll(start);
  while (!isOver(position)) {
    const gift = (line) => runOf(play(position, line)).boxes.length;
    const [safe, legal] = [safeLines(position), legalLines(position)];
    const fewest = safe.length > 0 ? 0 : Math.min(...legal.map(gift));
    const lines = fewest === 0 ? safe : legal.filter((line) => gift(line) === fewest);
    position = takeAll(play(position, random.pick(lines)));
  }
  return position;
}

/** The position once safe lines, drawn at random, have run out. */
export function afterSafeLines(position, random) {
  const safe = safeLines(position);
  return safe.length > 0 ? afterSafeLines(play(position, random.pick(safe)), random) : position;
}

/** Whether only chains and loops are left, and none of them meet. */
export const isSeparate = ({ gaps }) => gaps.every((count) => count === 2);

/**
 * Lesson 8's ending, as a list of lines. The shortest chain is opened, and a pair in its middle. Its taker gives two
 * from a long chain and four from a loop, but takes the last one whole.
 */
export function keepingControl(start, nextOf = (chains) => chains[0]) {
  const moves = [];
  for (let at = start; !isOver(at); at = playAll(start, moves)) {
    const chains = chainsBySize(at);
    const { lines, boxes, isLoop } = chains[0].boxes.length < 3 ? chains[0] : nextOf(chains);
    const order = [...lines];
    const swap = (a, b) => order.splice(a, 2, order[b], order[a]);
    if (boxes.length === 2) swap(0, 1);
    else if (boxes.length > 2 && chains.length > 1)
      swap(order.length - (isLoop ? 3 : 2), order.length - (isLoop ? 2 : 1));
    moves.push(...order);
  }
  return moves;
}

/** The mover's further boxes less the other's, when both want as few as they can get. */
export function valueWhenFewestWins(position) {
  if (isOver(position)) return 0;
  const values = legalLines(position).map((line) => {
    const [won, rest] = [boxesWonBy(position, line).length, valueWhenFewestWins(play(position, line))];
    return won > 0 ? won + rest : 0 - rest;
  });
  return Math.min(...values);
}
