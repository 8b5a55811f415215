// The two comments by which a translation is kept up:
//
//   # en: Game
//   game: Game # same
import type { Message } from "../wording/wording.ts";

export interface Notes {
  /** The English that the message was translated from. */
  readonly original?: string;
  /** The translator found that the English words are right in their language too. */
  readonly isSame: boolean;
}

/** A message's English on one line. Of plural forms, the usual one stands for all. */
export const asOriginal = (message: Message): string =>
  (typeof message === "string" ? message : message.other).replace(/\s+/g, " ").trim();

/** What follows the # of the comment above a message. */
export const originalNote = (english: Message): string => ` en: ${asOriginal(english)}`;

const ORIGINAL = /^\s*#\s*en:(.*)$/;
const OTHER_COMMENT = /^\s*#(?!\s*en:)/;

/** `line` is that of the message's key, from 1. */
export function notesOn(lines: readonly string[], line: number): Notes {
  // A translator may put comments of their own between the note and its message.
  let above = line - 2;
  while (OTHER_COMMENT.test(lines[above] ?? "")) above--;
  const original = ORIGINAL.exec(lines[above] ?? "")?.[1];
  return {
    original: original === undefined ? undefined : asOriginal(original),
    isSame: /\s#\s*same\s*$/i.test(lines[line - 1] ?? ""),
  };
}
