// What a leaflet says, as plain data. Paper and screen each set it in their own way.

import type { Scene } from "../../typeset/frame/position.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import type { KeysUnder, Span, Values, Wording } from "../../wording/wording.ts";

export interface Picture {
  /** Its key in the templates. */
  readonly key: string;
  readonly scene: Scene;
  readonly caption: readonly Span[];
  readonly alt: string;
  /** It is mostly bare dots, which would run together with its neighbours' but for a border. */
  readonly framed?: boolean;
}

export interface SectionContent {
  /** Its key in the templates. */
  readonly key: string;
  readonly heading: string;
  readonly paragraphs: readonly (readonly Span[])[];
  /** Pictures beside the text. */
  readonly pictures: readonly Picture[];
  /** Pictures in a strip below it, to be read in order. */
  readonly steps: readonly Picture[];
}

/** A scene, and any values that its caption has of its own. */
export type SceneWithValues = Scene & { readonly values?: Values };

type SectionKey = KeysUnder<"", ".heading">;

type Scenes<Key extends SectionKey> = {
  readonly [Name in KeysUnder<`${Key}.`, ".caption">]?: SceneWithValues;
};

/** The parts of a section, each by its key below the section's own. */
interface SectionParts<Key extends SectionKey> {
  readonly text?: readonly KeysUnder<`${Key}.`>[];
  readonly pictures?: Scenes<Key>;
  readonly steps?: Scenes<Key>;
  readonly framed?: boolean;
  /** For the placeholders in all of them. */
  readonly values?: Values;
}

export function sectionContent<Key extends SectionKey>(
  words: Wording,
  key: Key,
  { values, text = [], pictures = {}, steps = {}, framed }: SectionParts<Key>,
): SectionContent {
  const below = (name: string): MessageKey => `${key}.${name}` as MessageKey;
  const picture = ([name, { values: own, ...scene }]: [string, SceneWithValues]): Picture => ({
    key: below(name),
    scene,
    framed,
    caption: words.rich(below(`${name}.caption`), { ...values, ...own }),
    alt: words.plain(below(`${name}.alt`), { ...values, ...own }),
  });
  return {
    key,
    heading: words.plain(below("heading"), values),
    paragraphs: text.map((name) => words.rich(below(name), values)),
    pictures: Object.entries(pictures as Record<string, SceneWithValues>).map(picture),
    steps: Object.entries(steps as Record<string, SceneWithValues>).map(picture),
  };
}

/** Leaves out the sections and the pictures that have these keys. */
export function without(sections: readonly SectionContent[], keys: readonly string[]): SectionContent[] {
  const isKept = ({ key }: SectionContent | Picture): boolean => !keys.includes(key);
  return sections
    .filter(isKept)
    .map((section) => ({ ...section, pictures: section.pictures.filter(isKept) }));
}
