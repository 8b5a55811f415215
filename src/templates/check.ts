// Holds a template to the English one, so that whatever passes can always be filled in.

import type { Entry } from "../input/yaml.ts";
import { EARLIER_MESSAGES } from "../migrations/templates.ts";
import type { ProblemList } from "../problem/list.ts";
import { type Phrase, type Place, phrase, plainPlace } from "../problem/problem.ts";
import { suggestion } from "../problem/suggest.ts";
import { type Message, type Messages, PLACEHOLDER, placeholdersOf } from "../wording/wording.ts";

/** In characters. It is more than a page holds. */
const MAX_LENGTH = 10_000;

const REMOVE_IT = phrase("yaml.problems.remove-it", {});

export interface Checking {
  readonly language: string;
  readonly english: Messages;
  readonly faults: ProblemList;
}

export interface CheckedMessage {
  readonly key: string;
  readonly message: Message;
  readonly place: Place;
}

/** Today's keys and those of earlier releases, which must go on loading. */
export const knownKeys = (english: Messages): string[] => [
  ...Object.keys(english),
  ...EARLIER_MESSAGES.keys(),
];

/** The messages at and below an entry, whose key is the whole dotted one. */
export function checkMessages(entry: Entry, checking: Checking): CheckedMessage[] {
  const { key, value } = entry;
  const { english, faults } = checking;
  const [today, earlier] = [Object.hasOwn(english, key) && english[key], EARLIER_MESSAGES.get(key)];
  const isGroup = (): boolean => knownKeys(english).some((known) => known.startsWith(`${key}.`));
  // A key may be a message in one release, and a group of them in another.
  if ((today !== false || earlier) && !(value instanceof Map && !value.has("other") && isGroup())) {
    const allowed = [...new Set([...placeholdersOf(today || ""), ...(earlier?.placeholders ?? [])])];
    const message = value === undefined ? undefined : checkMessage(entry, allowed, checking);
    return message === undefined ? [] : [{ key, message, place: plainPlace(entry) }];
  }
  if (!isGroup()) faults.at(entry, "yaml.problems.no-such-key", { suggestion: suggestKey(key, english) });
  else if (value instanceof Map)
    return [...value].flatMap(([name, child]) =>
      checkMessages({ ...child, key: `${key}.${name}` }, checking),
    );
  else if (value !== undefined)
    faults.at(entry, "text.problems.holds-keys", { keys: keysBelow(key, english).join(", ") });
  return [];
}

function keysBelow(parent: string, english: Messages): string[] {
  const keys = Object.keys(english).filter((key) => key.startsWith(`${parent}.`));
  return [...new Set(keys.map((key) => key.slice(parent.length + 1).split(".")[0]))];
}

function suggestKey(key: string, english: Messages): Phrase {
  const [, parent, name] = /^(.*)\.(.*)$/s.exec(key) ?? [];
  if (!parent) return REMOVE_IT;
  const siblings = keysBelow(parent, english);
  return siblings.length > 0 ? suggestion(name, siblings) : suggestKey(parent, english);
}

function checkMessage(entry: Entry, allowed: string[], { language, faults }: Checking): Message | undefined {
  const { key, value } = entry;
  if (!(value instanceof Map)) return checkText(entry, allowed, faults);
  if (allowed.length === 0) return faults.at(entry, "text.problems.no-plurals", {});
  if (!value.has("other")) faults.at(entry, "text.problems.no-other", {});

  const categories = new Intl.PluralRules([language, "en"]).resolvedOptions().pluralCategories.sort();
  const forms = [...value].map(([name, child]) => {
    const form = { ...child, key: `${key}.${name}` };
    if (!/^(0|[1-9]\d*)$/.test(name) && !categories.some((category) => category === name)) {
      faults.at(form, "text.problems.no-such-form", { language, forms: categories.join(", ") });
    }
    return [name, checkText(form, allowed, faults)];
  });
  return Object.fromEntries(forms);
}

function checkText(entry: Entry, allowed: string[], faults: ProblemList): string | undefined {
  const { value } = entry;
  if (typeof value !== "string") return faults.at(entry, "yaml.problems.not-text", {});
  if (value.length > MAX_LENGTH)
    return faults.at(entry, "text.problems.long-message", { max: MAX_LENGTH.toLocaleString("en") });
  for (const name of placeholdersOf(value).filter((name) => !allowed.includes(name))) {
    const remedy = allowed.length > 0 ? suggestion(braced(name), allowed.map(braced)) : REMOVE_IT;
    faults.at(entry, "text.problems.no-placeholder", { name: braced(name.slice(0, 60)), suggestion: remedy });
  }
  if (/[{}]/.test(value.replace(PLACEHOLDER, "")))
    faults.at(entry, "text.problems.lone-brace", { example: braced("count") });
  if (value.split("**").length % 2 === 0) faults.at(entry, "text.problems.lone-stars", { stars: "**" });
  // A block of YAML ends in a line break, and fonts have no tab.
  return value.replace(/\n$/, "").replaceAll("\t", " ").normalize("NFC");
}

const braced = (name: string): string => `{${name}}`;
