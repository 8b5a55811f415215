// The words of a form: its own first, then its material's, and then those of the form.yaml that all share.

import { kebab } from "../../../basics/letter-case.ts";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import type { Wording } from "../../../wording/wording.ts";
import type { Choices } from "../../shared/inputs.tsx";
import type { Field, Printable } from "../catalogue.ts";

export interface Labels {
  readonly label: string;
  readonly help?: string;
  /** What it means to leave the field empty. */
  readonly empty?: string;
  /** Values and their names. An option that has these is chosen, not typed. */
  readonly choices: Choices<string>;
  /** The name of a further choice, which is typed. */
  readonly custom?: string;
  /** The name of the button that fills it in. */
  readonly action?: string;
}

export type Owner = Partial<Pick<Printable, "name" | "material" | "wordsFrom">>;

export function labelsOf(
  words: Wording,
  { name: form, material, wordsFrom }: Owner,
  { option, namedChoices }: Pick<Field, "option" | "namedChoices">,
): Labels {
  const prefixes = [`${form}.form`, `${material}.form`, `${wordsFrom}.form`, "form"].map(
    (owner) => `${owner}.options.${kebab(option)}.`,
  );
  const find = (name: string): string | undefined =>
    prefixes.map((prefix) => lookUp(words, prefix + name)).find(Boolean);
  const values =
    prefixes.map((prefix) => keysUnder(words, `${prefix}choices.`)).find(({ length }) => length > 0) ?? [];
  return {
    label: find("label") ?? kebab(option),
    help: find("help"),
    empty: find("empty"),
    custom: find("custom"),
    action: find("action"),
    choices:
      namedChoices?.map(([value, key]) => [value, words.plain(key)]) ??
      values.map((value) => [value, find(`choices.${value}`) ?? value]),
  };
}

export const titleOf = (words: Wording, form: string, fallback = form): string =>
  lookUp(words, `${form}.form.title`) ?? fallback;

export const summaryOf = (words: Wording, form: string): string | undefined =>
  lookUp(words, `${form}.form.summary`);

const lookUp = (words: Wording, key: string): string | undefined =>
  Object.hasOwn(words.messages, key) ? words.plain(key as MessageKey) : undefined;

const keysUnder = (words: Wording, prefix: string): string[] =>
  Object.keys(words.messages).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
