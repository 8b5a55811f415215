// What a lesson is made of, and how its pictures and numbers meet its words.

import type { Scene } from "../../typeset/frame/position.ts";
import type { KeysUnder, Span, Wording } from "../../wording/wording.ts";

type Name = KeysUnder<"lessons.", ".idea">;

export type Label = KeysUnder<"lessons.labels.">;

/** Rows of numbers. The first row heads the columns, and pupils are given the first column too. */
export type NumberTable = readonly (readonly [Label, readonly number[]])[];

/** One task on the pupils' sheet. */
export interface Task {
  readonly scenes?: readonly Scene[];
  /** The same pictures, with the answers drawn on them. */
  readonly solved?: readonly Scene[];
  /** What is to be filled in under each picture. */
  readonly blanks?: readonly Label[];
  readonly table?: NumberTable;
  /** Lines to explain on. */
  readonly lines?: number;
}

/** A lesson without its words, which are under its name in lessons.yaml. */
export interface Outline {
  readonly name: Name;
  readonly ages: readonly [from: number, to: number];
  /** Of each of the five steps. */
  readonly minutes: readonly number[];
  readonly commonCore: string;
  /** The years of England's programme of study that it serves. */
  readonly years: readonly number[];
  readonly cover: Scene;
  /** The pictures of the two slides that the class starts from. */
  readonly opening: readonly (readonly Scene[])[];
  /** Which of the two the plan shows too. */
  readonly keySlide: 1 | 2;
  /** Four, and then the exit question. */
  readonly tasks: readonly Task[];
}

export interface WordedTask extends Task {
  /** With its number. */
  readonly title: string;
  readonly ask: Span[];
  readonly answer: Span[];
}

export interface Lesson extends Outline {
  readonly number: number;
  readonly title: string;
  readonly tasks: readonly WordedTask[];
  text(key: KeysUnder<`lessons.${Name}.`>): Span[];
}

const TASKS = [1, 2, 3, 4, 5] as const;

/** A line never breaks within a sum. */
const withSumsTied = (span: Span): Span => ({
  ...span,
  text: span.text.replace(/ ([×+−=]) /g, "\u00a0$1\u00a0"),
});

export function wordedLesson(words: Wording, outline: Outline, number: number): Lesson {
  const own = `lessons.${outline.name}` as const;
  const text: Lesson["text"] = (key) => words.rich(`${own}.${key}`).map(withSumsTied);
  const tasks = TASKS.map((task) => ({
    ...outline.tasks[task - 1],
    title: `${task}. ${words.plain(task === 5 ? "lessons.exit" : `${own}.tasks.${task}.title`)}`,
    ask: text(`tasks.${task}.ask`),
    answer: text(`tasks.${task}.answer`),
  }));
  return { ...outline, number, title: words.plain(`${own}.title`), tasks, text };
}
