import { memo } from "../basics/memo.ts";
import { assetText, type Platform } from "../platform.ts";
import { type Problem, problem, quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { BUILT_IN, LANGUAGES, lineage } from "../wording/languages.ts";
import {
  createWording,
  type Message,
  type Messages,
  placeholdersOf,
  type Values,
  type Wording,
} from "../wording/wording.ts";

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
  const english = builtInMessages(platform, "en");
  const chosen: Messages = Object.assign({}, ...own);
  const gone = Object.keys(chosen).filter((key) => !Object.hasOwn(english, key));
  if (gone.length > 0) warn(retired(gone));
  const messages: Messages = Object.assign(
    {},
    ...builtIn,
    ...own.map((layer) => withoutRetired(layer, english)),
  );
  addStandIns(
    messages,
    { ...english, ...withoutRetired(overrides.get("en") ?? {}, english) },
    language,
    warn,
  );
  return withEarlierPlaceholders(createWording(language, messages), chosen, english, warn);
}

/** A message of an earlier release may use a value that today's leaves out. It is printed wherever that is still given. */
function withEarlierPlaceholders(today: Wording, chosen: Messages, english: Messages, warn: Warn): Wording {
  const earlier = createWording(today.language, chosen);
  const wordingFor = (key: string, values: Values = {}): Wording => {
    if (!Object.hasOwn(chosen, key) || !isRetired(key, chosen[key], english)) return today;
    if (namesIn(chosen[key]).every((name) => Object.hasOwn(values, name))) return earlier;
    warn(retired([key]));
    return today;
  };
  return {
    ...today,
    plain: (key, values) => wordingFor(key, values).plain(key, values),
    rich: (key, values) => wordingFor(key, values).rich(key, values),
  };
}

/** The placeholders that are written in any of its forms. */
const namesIn = (message: Message): string[] =>
  placeholdersOf(typeof message === "string" ? message : Object.values(message).join());

/** Whether a message of an earlier release has gone, or uses a value that today's does not. */
export const isRetired = (key: string, message: Message, english: Messages): boolean =>
  !Object.hasOwn(english, key) ||
  namesIn(message).some((name) => !placeholdersOf(english[key]).includes(name));

const withoutRetired = (messages: Messages, english: Messages): Messages =>
  Object.fromEntries(Object.entries(messages).filter(([key, message]) => !isRetired(key, message, english)));

const retired = (keys: readonly string[]): Problem =>
  problem("text.problems.retired", { count: keys.length, key: keys[0] }, { option: "templates" });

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
