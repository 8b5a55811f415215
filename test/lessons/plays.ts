// The ways of playing that the lessons teach, written apart from the solver.
import { runOf, takeAll } from "../../src/game/chains.ts";
import { hasOffer, isOver, legalLines, play, safeLines } from "../../src/game/position.ts";

const known = new Map();

/** The mover's further boxes less the other's, when both must take every box on offer. */
export function valueWhenTaking(position) {
  if (isOver(position)) return 0;
  if (hasOffer(position)) return runOf(position).boxes.length + valueWhenTaking(takeAll(position));
  const key = `${position.grid.columns} ${position.drawn.map(Number).join("")}`;
  if (!known.has(key))
    known.set(
      key,
      Math.max(...legalLines(position).map((line) => 0 - valueWhenTaking(play(position, line)))),
    );
  return known.get(key);
}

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
