// What the tests of the lessons' claims share.
import { expect } from "vitest";
import { boxCount } from "../../src/game/grid.ts";
import { playAll, scoreOf } from "../../src/game/position.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { valueOf as searched } from "../../src/solver/solve.ts";
import { builtInMessages } from "../../src/templates/load.ts";

export const english = builtInMessages(nodePlatform(), "en");

export const numbersIn = (text) => ((text.other ?? text).match(/\d+/g) ?? []).map(Number);
const REFERENCE = /(slide|task|lesson)s? \d( (and|to) \d)?/gi;

/** Every number in a lesson's English, in order and by key. None can be left out. */
export function expectNumbers({ name }, expected) {
  const prefix = `lessons.${name}.`;
  const printed = Object.entries(english)
    .filter(([key]) => key.startsWith(prefix) && !key.endsWith("curriculum"))
    .map(([key, text]) => [key.slice(prefix.length), numbersIn(text.replace(REFERENCE, ""))])
    .filter(([, numbers]) => numbers.length > 0);
  const flat = Object.entries(expected).map(([key, numbers]) => [key, [numbers].flat(4)]);
  expect(Object.fromEntries(printed)).toEqual(Object.fromEntries(flat));
}

export const positions = (diagrams) => diagrams.map(({ position }) => position);
export const asked = (lesson, task, sheet = "sheet") => positions(lesson[sheet][task - 1].diagrams);
export const solved = (lesson, task, sheet = "sheet") => positions(lesson[sheet][task - 1].solved);
export const shown = (lesson, exhibit) => positions(lesson.exhibits[exhibit - 1].diagrams);
export const rowsOf = ({ table }) => table.map(([, numbers]) => numbers);
export const gameEnd = ({ game }) => playAll(game.start, game.moves);
export const size = ({ columns, rows }) => [columns, rows];
export const boxes = ({ grid }) => boxCount(grid);
export const upTo = (count) => [...Array(count).keys()];

/** X's boxes and O's at the end, with best play or with another way to value a position. */
export function ending(position, value = searched) {
  const [x, o] = scoreOf(position);
  const lead = x - o + value(position) * (position.toMove === 0 ? 1 : -1);
  return [(boxes(position) + lead) / 2, (boxes(position) - lead) / 2];
}
