import { memo } from "../basics/memo.ts";
import { assetText, type Platform } from "../platform.ts";
import { type Problem, problem, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { BUILT_IN, LANGUAGES, lineage } from "../wording/languages.ts";
import { createWording, type Message, type Messages, type Wording } from "../wording/wording.ts";

/** A user's own messages, by language. */
export type Overrides = ReadonlyMap<string, Messages>;

type Warn = (problem: Problem) => void;

/** The user's messages come before the built-in ones, a region's before its language's, and English last. */
export function loadWording(
  platform: Pick<Platform, "asset">,
  language: string,
  overrides: Overrides = new Map(),
  warn: Warn = () => {},
): Wording {
  const codes = lineage(language);
  const known = [...new Set([...LANGUAGES, ...overrides.keys()])];
  if (!codes.some((code) => known.includes(code))) {
    throw refusal(
      "text.problems.no-language",
      { language: quote(language), known: known.join(", ") },
      { option: "lang" },
    );
  }
  const builtIn = codes
    .filter((code) => BUILT_IN.includes(code))
    .map((code) => builtInMessages(platform, code));
  const own = codes.map((code) => overrides.get(code)).filter((layer) => layer !== undefined);
  if (overrides.size === 0)
    return createWording(language, builtIn.length > 1 ? Object.assign({}, ...builtIn) : builtIn[0]);

  if (own.length === 0) {
    const languages = [...overrides.keys()].join(", ");
    warn(problem("text.problems.other-language", { languages, language }, { option: "lang" }));
  }
  const messages: Messages = Object.assign({}, ...builtIn, ...own);
  const english = builtInMessages(platform, "en");
  warnOfRetired(messages, english, warn);
  addStandIns(messages, { ...english, ...overrides.get("en") }, language, warn);
  return createWording(language, messages);
}

function warnOfRetired(messages: Messages, english: Messages, warn: Warn): void {
  const retired = Object.keys(messages).filter((key) => !Object.hasOwn(english, key));
  if (retired.length === 0) return;
  warn(problem("text.problems.retired", { count: retired.length, key: retired[0] }, { option: "templates" }));
}

/** Fills a language's gaps with English. The warning waits until one is read, as an output needs only a few. */
function addStandIns(messages: Messages, english: Messages, language: string, warn: Warn): void {
  const keys = Object.keys(english);
  const missing = keys.filter((key) => !Object.hasOwn(messages, key));
  let first: string | undefined;
  for (const key of missing) {
    const get = (): Message => {
      first ??= key;
      const values = { language, count: missing.length, all: keys.length, key: first };
      warn(problem("text.problems.untranslated", values, { option: "templates" }));
      return inAnyLanguage(english[key]);
    };
    Object.defineProperty(messages, key, { get, enumerable: true });
  }
}

/** English means just 1 by "one". Under Russian rules it would take 21 too, and under Japanese never 1. */
function inAnyLanguage(message: Message): Message {
  if (typeof message === "string") return message;
  const { one, ...forms } = message;
  return one === undefined ? forms : { 1: one, ...forms };
}

/** Parsing YAML takes longer than drawing a page, so the build keeps each language as JSON. */
export const builtInMessages = ({ asset }: Pick<Platform, "asset">, language: string): Messages =>
  parserFor(asset)(language);

/** A release's many jobs share what has been parsed. */
const parserFor = memo((asset: Platform["asset"]) =>
  memo((language: string): Messages => JSON.parse(assetText({ asset }, `messages/${language}.json`))),
);
