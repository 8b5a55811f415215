// What a tap or a typed text does to a pupil's mark.
import { parseMark, parseWrong } from "../../../materials/class/typed-marks.ts";
import type { Problem } from "../../../problem/problem.ts";
import type { Mark } from "../../../records/class/format.ts";
import { problemsIn } from "../problems.ts";

/** A puzzle's number, to say that it was wrong. */
export type Tap = number | "all-right" | "absent";

const wrongIn = (mark: Mark | null): readonly number[] =>
  typeof mark === "object" ? (mark?.wrong ?? []) : [];

export function isPressed(tap: Tap, mark: Mark | null, puzzles: number): boolean {
  if (tap === "absent") return mark === "absent";
  if (tap !== "all-right") return wrongIn(mark).includes(tap);
  return mark === puzzles || (typeof mark === "object" && mark?.wrong.length === 0);
}

export function markAfter(tap: Tap, mark: Mark | null, puzzles: number): Mark | null {
  const wasPressed = isPressed(tap, mark, puzzles);
  if (typeof tap === "number")
    return {
      wrong: wasPressed
        ? wrongIn(mark).filter((each) => each !== tap)
        : [...wrongIn(mark), tap].sort((a, b) => a - b),
    };
  if (wasPressed) return null;
  return tap === "absent" ? "absent" : { wrong: [] };
}

/** It has `problems` or a `mark`, which is null for an empty box. "x 2 5" is short for "wrong: 2, 5". */
export function readMark(
  typed: string,
  name: string,
  puzzles: number,
): { mark?: Mark | null; problems?: readonly Problem[] } {
  const text = typed.normalize("NFKC").trim();
  const wrong = /^[x×](.+)/i.exec(text)?.[1];
  try {
    return { mark: wrong ? parseWrong(wrong, name, puzzles) : parseMark(text, name, puzzles) };
  } catch (error) {
    return { problems: problemsIn(error) };
  }
}
