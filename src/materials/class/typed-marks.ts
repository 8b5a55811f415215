// A mark as a teacher types it, beside a name or in a cell.
import { fold } from "../../basics/fold.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Mark } from "../../records/class/format.ts";
import type { Score } from "../../records/class/levels.ts";
import { parseScore } from "../worksheet/scores.ts";

const WRONG = /^(?:wrong|faux|falsch|mal) ?:(.*)$/;

/** "5", "5/6", "absent" or "wrong:2,5", on a sheet of `count` puzzles. Nothing, or "none", takes a mark away. */
export function parseMark(text: string, name: string, count: number): Mark | null {
  const typed = fold(text.trim());
  if (typed === "" || typed === "none") return null;
  const wrong = WRONG.exec(typed)?.[1];
  if (wrong !== undefined) return parseWrong(wrong, name, count);
  const score = parseScore(text.trim(), count);
  if (!score) throw impossible(name, count);
  return markOf(score, name, count);
}

/** Puzzles' numbers, with anything but letters between. In some countries a spreadsheet turns "2,5" into 2.5. */
export function parseWrong(text: string, name: string, count: number): Mark {
  if (/^(?:none|0|[-–—]?)$/i.test(text.trim())) return { wrong: [] };
  const numbers = text
    .split(/[\s,;.&+]+/)
    .filter(Boolean)
    .flatMap((item) => {
      const [, first, last = first] = /^(\d\d?)(?:[-–](\d\d?))?$/.exec(item) ?? [];
      if (!(Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= count))
        throw impossible(name, count);
      return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => Number(first) + index);
    });
  return { wrong: [...new Set(numbers)].sort((a, b) => a - b) };
}

/** A percentage is turned into puzzles. A score out of any other number is for some other sheet. */
export function markOf(read: Score | "absent", name: string, count: number): Mark {
  if (read === "absent") return read;
  const { score, outOf } = read;
  if (score > outOf || (outOf !== count && outOf !== 100)) throw impossible(name, count);
  return Math.round((100 * score * count) / outOf) / 100;
}

const impossible = (name: string, count: number): Error =>
  refusal("class.problems.impossible", { name: quote(name), count });
