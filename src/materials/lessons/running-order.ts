// The order of a lesson's slides, by which the plan finds their numbers.

import type { Lesson } from "./lesson.ts";

export type Cue =
  | { readonly kind: "cover" }
  | { readonly kind: "exhibit"; readonly number: 1 | 2 | 3 }
  /** The game after so many lines. */
  | { readonly kind: "game"; readonly number: number }
  | { readonly kind: "task" | "answer"; readonly number: number };

export function runningOrder({ game }: Lesson): Cue[] {
  const moves = Array.from({ length: game.moves.length + 1 }, (_, number): Cue => ({ kind: "game", number }));
  const gameAfter = (task: number): Cue[] => (game.afterTask === task ? moves : []);
  const task = (number: number): Cue[] => [
    { kind: "task", number },
    { kind: "answer", number },
    ...gameAfter(number),
  ];
  return [
    { kind: "cover" },
    { kind: "exhibit", number: 1 },
    { kind: "exhibit", number: 2 },
    ...gameAfter(0),
    ...[1, 2, 3, 4].flatMap(task),
    { kind: "exhibit", number: 3 },
    ...task(5),
  ];
}

/** The number that a slide has at its foot. */
export const slideNumber = (lesson: Lesson, kind: Exclude<Cue["kind"], "cover">, number: number): number =>
  1 + runningOrder(lesson).findIndex((cue) => cue.kind === kind && cue.number === number);
