// How a lesson's pictures and numbers meet its words.

import type { MessageKey } from "../../wording/keys.generated.ts";
import type { KeysUnder, Span, Values, Wording } from "../../wording/wording.ts";
import type { Lesson, SheetKind, Task } from "./lesson.ts";

/** Every lesson has the keys that the first one has. */
export type LessonKey = KeysUnder<"lessons.box.">;

export interface WordedTask extends Task {
  /** With its number. */
  readonly title: string;
  readonly ask: Span[];
  readonly answer: Span[];
}

/** A line never breaks within a sum. */
export const withSumsTied = (words: Wording, key: MessageKey, values?: Values): Span[] =>
  words
    .rich(key, values)
    .map((span) => ({ ...span, text: span.text.replace(/ ([×·+−=]) /g, "\u00a0$1\u00a0") }));

export const textOf = (words: Wording, { name }: Lesson, key: LessonKey, values?: Values): Span[] =>
  withSumsTied(words, `lessons.${name}.${key}`, values);

export const titleOf = (words: Wording, { name }: Lesson): string => words.plain(`lessons.${name}.title`);

const TASK_KEYS = {
  sheet: ["tasks.1", "tasks.2", "tasks.3", "tasks.4", "tasks.5"],
  support: ["support-sheet.1", "support-sheet.2"],
  stretch: ["stretch-sheet.1", "stretch-sheet.2"],
} as const;

export const wordedTasks = (words: Wording, lesson: Lesson, kind: SheetKind): WordedTask[] =>
  TASK_KEYS[kind].map((key, index) => ({
    ...lesson[kind][index],
    title: `${index + 1}. ${words.plain(key === "tasks.5" ? "lessons.exit" : `lessons.${lesson.name}.${key}.title`)}`,
    ask: textOf(words, lesson, `${key}.ask`),
    answer: textOf(words, lesson, `${key}.answer`),
  }));
