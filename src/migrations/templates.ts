// Users keep copies of the templates, which must load in every later release.
import { digest } from "../basics/digest.ts";
import { lineage } from "../wording/languages.ts";
import type { Message } from "../wording/wording.ts";
import earlier from "./earlier-messages.json" with { type: "json" };

/** A message that a release had, and that has since been retired or reworded. */
export interface EarlierMessage {
  readonly placeholders: readonly string[];
  /** By language, the fingerprints of its earlier words. */
  readonly words: Readonly<Record<string, readonly string[] | undefined>>;
}

/** `npm run messages:retire` writes these. */
export const EARLIER_MESSAGES: ReadonlyMap<string, EarlierMessage> = new Map(Object.entries(earlier));

export const fingerprintOf = (message: Message): string => digest(message).slice(0, 8);

/** Nobody chose these words: they are an earlier release's own, so today's may take their place. */
export function isEarlierBuiltIn(key: string, message: Message, language: string): boolean {
  const words = EARLIER_MESSAGES.get(key)?.words;
  // The templates of a new language start as a copy of the English.
  return (
    !!words && ["en", ...lineage(language)].some((code) => words[code]?.includes(fingerprintOf(message)))
  );
}

export const wasReworded = (key: string): boolean => EARLIER_MESSAGES.get(key)?.words.en !== undefined;

/** Up to 0.2.0, the studio and the problems took no words from a user's templates, so retiring these loses nothing. */
export const wasNeverShown = (key: string): boolean => /^(studio|desk|form)\.|\.(form|problems)\./.test(key);
