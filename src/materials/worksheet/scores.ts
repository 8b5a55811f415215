// From what a teacher writes for a score to next week's level.

import { fold } from "../../basics/fold.ts";
import { refusal } from "../../problem/refusal.ts";
import { LEVELS } from "../../puzzles/puzzle.ts";
import { type Score, stepOf } from "../../records/class/levels.ts";
import type { Person } from "../../roster/roster.ts";
import { dayAndMonth } from "../../tables/dates.ts";
import { aboutCell, type Marked } from "./marks.ts";

export interface Move extends Score {
  readonly from: number;
  readonly to: number;
}

const BLANK = /^(?:'?[-–—.?/]*|n\/?a)$/;

/** What teachers write, in four languages, for a pupil who did no sheet. */
const ABSENT =
  /^\(?(?:a|abs?|absente?|away|ill|sick|exc|excused|missing|malade|excusee?|abw|abwesend|fehlte?|gefehlt|krank|entschuldigt|aus|ausente|falta|enferm[oa]|np)\.?\)?$/;

const NUMBER = /\d+(?:[.,]\d+)?/.source;

/** "5", "4,5", "5/6", "5 out of 6" or "80%". An apostrophe is how a spreadsheet is told that 5/6 is no date. */
const SCORE = new RegExp(`^'?(${NUMBER}) ?(?:(%)|(?:/|out of|of|sur|von|de|sobre) ?(${NUMBER}))?[,;]*$`);

const parseNumber = (text: string): number => Number(text.replace(",", "."));

/** Gives nothing for a text that is no score. The score may be more than it is out of. */
export function parseScore(text: string, outOf: number): Score | "absent" | undefined {
  if (ABSENT.test(fold(text))) return "absent";
  const date = dayAndMonth(text);
  if (date) return dateAsScore(date, outOf);
  const [, written, percent, own] = SCORE.exec(fold(text)) ?? [];
  if (written === undefined) return undefined;
  const score = parseNumber(written);
  if (percent) return percentAsScore(score, outOf);
  if (own === undefined) return { score, outOf };
  return parseNumber(own) > 0 ? { score, outOf: parseNumber(own) } : undefined;
}

/** A spreadsheet takes 5/6 for a date, and in some countries 4.5 too. So 4 May could be 4 or 4.5 out of 5. */
function dateAsScore([first, second]: readonly [number, number], outOf: number): Score | undefined {
  const score = first === outOf ? second : second === outOf ? first : undefined;
  return score === undefined || (outOf === 5 && score < 5) ? undefined : { score, outOf };
}

/** 83% is how a spreadsheet shows 5 out of 6, and would fall just short of it. */
function percentAsScore(percent: number, outOf: number): Score {
  const score = Math.round((percent * outOf) / 100);
  return Math.abs((100 * score) / outOf - percent) <= 0.5 ? { score, outOf } : { score: percent, outOf: 100 };
}

/** Gives nothing if the cell is empty. Where the row does not say what it is out of, that is its `puzzles`. */
export function scoreOf(person: Marked, puzzles: number): Score | "absent" | undefined {
  const { score: cell = "", outOf: most } = person.cells ?? {};
  if (BLANK.test(fold(cell))) return undefined;
  const outOf = most ? parseNumber(most) : puzzles;
  const read = parseScore(cell, outOf);
  if (read === "absent") return read;
  if (!((read ?? { outOf }).outOf > 0))
    throw refusal("marking.problems.bad-out-of", ...aboutCell(person, "outOf"));
  const [about, whereabouts] = aboutCell(person, "score");
  if (!read) throw refusal(`marking.problems.${faultIn(cell)}`, about, whereabouts);
  // Such a number is a percentage that has lost its sign, and a 1 beside it would be full marks.
  const isShare = read.score < 1 && read.score % 0.5 > 0 && read.outOf === outOf && outOf > 1;
  if (isShare) throw refusal("marking.problems.share-score", about, whereabouts);
  if (read.score <= read.outOf) return read;
  throw refusal("marking.problems.high-score", { ...about, outOf: read.outOf }, whereabouts);
}

function faultIn(cell: string): "date-score" | "bare-share" | "bad-score" {
  if (dayAndMonth(cell)) return "date-score";
  return cell.endsWith("%?)") ? "bare-share" : "bad-score";
}

/** The `sheet` fills in what a row leaves empty. */
export function moveOf(person: Person, sheet: { level: number; puzzles: number }): Move | undefined {
  const score = scoreOf(person, sheet.puzzles);
  if (typeof score !== "object") return undefined;
  const from = person.level ?? sheet.level;
  const to = from + stepOf(score);
  return to !== from && to >= 1 && to <= LEVELS.length ? { ...score, from, to } : undefined;
}
