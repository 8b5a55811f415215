// Holds a template to the English one, so that whatever passes can always be filled in.

import type { Faults } from "../input/faults.ts";
import type { Entry } from "../input/yaml.ts";
import released from "../migrations/released-messages.json" with { type: "json" };
import { suggest } from "../problem/error.ts";
import { type Message, type Messages, PLACEHOLDER, placeholdersOf } from "../wording/wording.ts";

/** The placeholders of every key that has been released. Templates that use them must load for good. */
export const RELEASED: Messages = released;

/** In characters. It is more than a page holds. */
const MAX_LENGTH = 10_000;

export interface Checking {
  readonly language: string;
  readonly english: Messages;
  readonly faults: Faults;
}

/** The messages at and below an entry, whose key is the whole dotted one. */
export function checkMessages(entry: Entry, checking: Checking): [string, Message][] {
  const { key, value } = entry;
  const { english, faults } = checking;
  const originals = [english, RELEASED].filter((messages) => Object.hasOwn(messages, key));
  const isGroup = (): boolean => [english, RELEASED].some((messages) => keysBelow(key, messages).length > 0);
  // A key may be a message in one release, and a group of them in another.
  if (originals.length > 0 && !(value instanceof Map && !value.has("other") && isGroup())) {
    const allowed = [...new Set(originals.flatMap((messages) => placeholdersOf(messages[key])))];
    const message = value === undefined ? undefined : checkMessage(entry, allowed, checking);
    return message === undefined ? [] : [[key, message]];
  }
  if (!isGroup()) faults.add(entry, "there is no such key.", suggestKey(key, english));
  else if (value instanceof Map)
    return [...value].flatMap(([name, child]) =>
      checkMessages({ ...child, key: `${key}.${name}` }, checking),
    );
  else if (value !== undefined)
    faults.add(
      entry,
      "this holds keys, and no text of its own.",
      `put these under it: ${keysBelow(key, english).join(", ")}.`,
    );
  return [];
}

function keysBelow(parent: string, english: Messages): string[] {
  const keys = Object.keys(english).filter((key) => key.startsWith(`${parent}.`));
  return [...new Set(keys.map((key) => key.slice(parent.length + 1).split(".")[0]))];
}

function suggestKey(key: string, english: Messages): string {
  const [, parent, name] = /^(.*)\.(.*)$/s.exec(key) ?? [];
  if (!parent) return "remove it.";
  const siblings = keysBelow(parent, english);
  return siblings.length > 0 ? suggest(name, siblings) : suggestKey(parent, english);
}

function checkMessage(entry: Entry, allowed: string[], { language, faults }: Checking): Message | undefined {
  const { key, value } = entry;
  if (!(value instanceof Map)) return checkText(entry, allowed, faults);
  if (allowed.length === 0)
    return faults.add(
      entry,
      "this message has no number, so it has no plural forms.",
      "give one piece of text.",
    );
  if (!value.has("other"))
    faults.add(entry, 'plural forms need an "other".', "add one, for every count that no other form takes.");

  const categories = new Intl.PluralRules([language, "en"]).resolvedOptions().pluralCategories.sort();
  const forms = [...value].map(([name, child]) => {
    const form = { ...child, key: `${key}.${name}` };
    if (!/^(0|[1-9]\d*)$/.test(name) && !categories.some((category) => category === name)) {
      const hint = `use ${categories.join(", ")}, or an exact number such as 0.`;
      faults.add(form, `${language} has no such plural form.`, hint);
    }
    return [name, checkText(form, allowed, faults)];
  });
  return Object.fromEntries(forms);
}

function checkText(entry: Entry, allowed: string[], faults: Faults): string | undefined {
  const { value } = entry;
  if (typeof value !== "string")
    return faults.add(
      entry,
      "this is not text.",
      'give one piece of text, in "quotes" if it starts with a sign.',
    );
  if (value.length > MAX_LENGTH)
    return faults.add(
      entry,
      `a message may have ${MAX_LENGTH.toLocaleString("en")} characters at most.`,
      "shorten it.",
    );
  for (const name of placeholdersOf(value).filter((name) => !allowed.includes(name))) {
    const hint =
      allowed.length > 0 ? suggest(`{${name}}`, allowed.map(braced)) : "remove it: this message takes none.";
    faults.add(entry, `there is no placeholder ${braced(name.slice(0, 60))} here.`, hint);
  }
  if (/[{}]/.test(value.replace(PLACEHOLDER, "")))
    faults.add(entry, "a brace has no partner.", "write a placeholder with one pair, as in {count}.");
  if (value.split("**").length % 2 === 0)
    faults.add(entry, "a ** has no partner.", "put ** both before and after the bold words.");
  // A block of YAML ends in a line break, and fonts have no tab.
  return value.replace(/\n$/, "").replaceAll("\t", " ").normalize("NFC");
}

const braced = (name: string): string => `{${name}}`;
