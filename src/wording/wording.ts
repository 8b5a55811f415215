import { memo } from "../basics/memo.ts";
import type { MessageKey } from "./keys.generated.ts";
import { isRightToLeft } from "./languages.ts";

/** A sentence with {placeholders} and **bold**; or its forms by a number: exact numbers and plural categories. */
export type Message = string | Readonly<Record<string, string>>;

/** A language's messages by key, such as "card.play.heading". */
export type Messages = Readonly<Record<string, Message>>;

/** What follows a prefix in the keys that have it: "heading" for "card.play.", and so on. */
export type KeysUnder<
  Prefix extends string,
  Suffix extends string = "",
  Key = MessageKey,
> = Key extends `${Prefix}${infer Rest}${Suffix}` ? Rest : never;

export type Values = Readonly<Record<string, string | number>>;

export interface Span {
  readonly text: string;
  readonly bold: boolean;
  /** A value in a right-to-left language. It finds its own direction, and cannot reorder the words around it. */
  readonly isolated?: boolean;
}

/** Fills in one language's messages. A value is never read as markup, or as another placeholder. */
export interface Wording {
  readonly language: string;
  readonly messages: Messages;
  plain(key: MessageKey, values?: Values): string;
  rich(key: MessageKey, values?: Values): Span[];
}

export const PLACEHOLDER = /\{([^{}]*)\}/g;

/** The placeholders that a message has values for: those in any of its forms, and the count that picks one. */
export function placeholdersOf(message: Message): string[] {
  const text = typeof message === "string" ? message : `${Object.values(message).join()}{count}`;
  return [...new Set(Array.from(text.matchAll(PLACEHOLDER), ([, name]) => name))].sort();
}

/** Splitting leaves what lay between the marks at the odd places. */
const piecesOf = memo((sentence: string) =>
  sentence
    .split("**")
    .flatMap((stretch, i) =>
      stretch.split(PLACEHOLDER).map((text, j) => ({ text, bold: i % 2 === 1, isPlaceholder: j % 2 === 1 })),
    )
    .filter(({ text }) => text !== ""),
);

/** What a plural form is chosen by: the count, or else the sentence's last number, which a noun agrees with. */
function numberIn(sentence: string, values: Values): string | number {
  const shown = piecesOf(sentence).flatMap(({ text, isPlaceholder }) => (isPlaceholder ? values[text] : []));
  const numbers = [...Object.values(values), ...shown].filter((value) => /^\d+$/.test(String(value)));
  return values.count ?? numbers.at(-1) ?? "other";
}

export function createWording(language: string, messages: Messages): Wording {
  let plurals: Intl.PluralRules | undefined;
  const isolates = isRightToLeft(language);

  function choose(key: string, values: Values): string {
    const message = messages[key];
    if (message === undefined) throw new Error(`No wording for ${key}`);
    if (typeof message === "string") return message;
    const count = numberIn(message.other, values);
    // English is the fallback, so that an unknown language never takes the machine's own rules.
    plurals ??= new Intl.PluralRules([language, "en"]);
    return message[count] ?? message[plurals.select(Number(count))] ?? message.other;
  }

  function rich(key: string, values: Values = {}): Span[] {
    const spans: Span[] = [];
    for (const { text, bold, isPlaceholder } of piecesOf(choose(key, values))) {
      if (isPlaceholder && !Object.hasOwn(values, text)) throw new Error(`No value for {${text}} in ${key}`);
      const span = { text: isPlaceholder ? String(values[text]) : text, bold };
      spans.push(isPlaceholder && isolates ? { ...span, isolated: true } : span);
    }
    return spans;
  }

  const plain = (key: string, values?: Values): string =>
    rich(key, values).reduce((all, { text }) => all + text, "");

  return { language, messages, plain, rich };
}
