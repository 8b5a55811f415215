// Which of a user's messages are in use, and which need a translator's work.

import { isEarlierBuiltIn, wasNeverShown, wasReworded } from "../migrations/templates.ts";
import type { Platform } from "../platform.ts";
import { LANGUAGES, lineage } from "../wording/languages.ts";
import { type Message, type Messages, PLACEHOLDER } from "../wording/wording.ts";
import type { CheckedMessage } from "./check.ts";
import { builtInMessages, isRetired } from "./load.ts";
import { asOriginal, type Notes } from "./notes.ts";

export interface OwnMessage extends CheckedMessage, Notes {}

/** What is left to do in one language. */
export interface Status {
  /** Keys that it has no words for. A built-in language has none, since its own words stand in. */
  readonly missing: readonly string[];
  /** Still in English. */
  readonly untranslated: readonly OwnMessage[];
  /** No longer used, or translated from English that has changed since. */
  readonly outdated: readonly OwnMessage[];
}

type Assets = Pick<Platform, "asset">;

const isNewLanguage = (language: string): boolean =>
  !lineage(language).some((code) => LANGUAGES.includes(code));

/** The messages that the user chose. A retired one stays among them, so that a warning can name it. */
export function wordingsIn(own: readonly OwnMessage[], language: string, platform: Assets): Messages {
  const english = builtInMessages(platform, "en");
  const chosen = own.filter(
    (each) =>
      !isEarlierBuiltIn(each.key, each.message, language) &&
      !isUntranslated(each, language, platform) &&
      !(isRetired(each.key, each.message, english) && wasNeverShown(each.key)),
  );
  return Object.fromEntries(chosen.map(({ key, message }) => [key, message]));
}

/** `inherited` are the keys that the folder gives this language's parent, as nl does nl-BE. */
export function statusOf(
  own: readonly OwnMessage[],
  inherited: readonly string[],
  language: string,
  platform: Assets,
): Status {
  const english = builtInMessages(platform, "en");
  const given = new Set([...inherited, ...own.map(({ key }) => key)]);
  const untranslated = new Set(own.filter((each) => isUntranslated(each, language, platform)));
  return {
    missing: isNewLanguage(language) ? Object.keys(english).filter((key) => !given.has(key)) : [],
    untranslated: [...untranslated],
    outdated: own.filter((each) => !untranslated.has(each) && isOutdated(each, language, english)),
  };
}

function isUntranslated({ key, message, isSame }: OwnMessage, language: string, platform: Assets): boolean {
  const english = builtInMessages(platform, "en")[key];
  if (isSame || english === undefined || !isNewLanguage(language)) return false;
  return (
    isEarlierBuiltIn(key, message, language) || (isEqual(message, english) && needsTranslating(key, platform))
  );
}

function isOutdated({ key, message, original }: OwnMessage, language: string, english: Messages): boolean {
  if (isRetired(key, message, english) || isEarlierBuiltIn(key, message, language)) return true;
  // With no note of its English, a translation may be of any release.
  return original === undefined
    ? isNewLanguage(language) && wasReworded(key)
    : original !== asOriginal(english[key]);
}

/** Not a message that has no words of its own, or one such as "A4" that no language changes. */
function needsTranslating(key: string, platform: Assets): boolean {
  const english = builtInMessages(platform, "en")[key];
  const hasWords = /\p{L}/u.test(asOriginal(english).replace(PLACEHOLDER, ""));
  return hasWords && !LANGUAGES.every((code) => isEqual(builtInMessages(platform, code)[key], english));
}

const isEqual = (first: Message, second: Message): boolean =>
  JSON.stringify(first) === JSON.stringify(second);
