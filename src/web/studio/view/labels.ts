// The words of a form. A material's own template comes first, and then the form.yaml that all share.

import { kebab } from "../../../basics/letter-case.ts";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import type { Wording } from "../../../wording/wording.ts";
import type { Choices } from "../../shared/inputs.tsx";
import type { Field } from "../catalogue.ts";

export interface Labels {
  readonly label: string;
  readonly help?: string;
  /** What it means to leave the field empty. */
  readonly empty?: string;
  /** Values and their names. An option that has these is chosen, not typed. */
  readonly choices: Choices<string>;
  /** The name of a further choice, which is typed. */
  readonly custom?: string;
}

export function labelsOf(
  words: Wording,
  material: string,
  { option, namedChoices }: Pick<Field, "option" | "namedChoices">,
): Labels {
  const prefixes = [`${material}.form`, "form"].map((owner) => `${owner}.options.${kebab(option)}.`);
  const find = (name: string): string | undefined =>
    prefixes.map((prefix) => lookUp(words, prefix + name)).find(Boolean);
  const values =
    prefixes.map((prefix) => keysUnder(words, `${prefix}choices.`)).find(({ length }) => length > 0) ?? [];
  return {
    label: find("label") ?? kebab(option),
    help: find("help"),
    empty: find("empty"),
    custom: find("custom"),
    choices:
      namedChoices?.map(([value, key]) => [value, words.plain(key)]) ??
      values.map((value) => [value, find(`choices.${value}`) ?? value]),
  };
}

export const titleOf = (words: Wording, material: string): string =>
  lookUp(words, `${material}.form.title`) ?? material;

export const summaryOf = (words: Wording, material: string): string | undefined =>
  lookUp(words, `${material}.form.summary`);

const lookUp = (words: Wording, key: string): string | undefined =>
  Object.hasOwn(words.messages, key) ? words.plain(key as MessageKey) : undefined;

const keysUnder = (words: Wording, prefix: string): string[] =>
  Object.keys(words.messages).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
