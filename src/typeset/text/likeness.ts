// Which of several faces suits a text. Chinese, Japanese and Korean share letters, but draw them differently.
import type { Font } from "fontkit";
import { scriptOf } from "../../wording/languages.ts";
import type { Face } from "./face.ts";
import { REGULAR_WEIGHT } from "./font-file.ts";

/** A face's name is the best sign of its style, since all the faces of a family may claim the same code pages. */
const STYLES = [
  { script: "Hans", name: /(SC|CJKsc|CN|GB)(?![a-z])/, codePage: 18 },
  { script: "Hant", name: /(TC|CJKtc|TW|HK|CJKhk)(?![a-z])/, codePage: 20 },
  { script: "Jpan", name: /(JP|CJKjp)(?![a-z])/, codePage: 17 },
  { script: "Kore", name: /(KR|CJKkr)(?![a-z])/, codePage: 19 },
];

/** The style in which to set a text's Han letters, if it has any. It is simplified Chinese unless something says otherwise. */
export function hanStyleOf(text: string, language: string): string | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return "Jpan";
  if (/\p{sc=Hangul}/u.test(text)) return "Kore";
  if (!/\p{sc=Han}/u.test(text)) return undefined;
  return STYLES.find(({ script }) => script === scriptOf(language))?.script ?? "Hans";
}

function stylesIn(font: Font): string[] {
  const named = STYLES.filter(({ name }) => name.test(font.postscriptName ?? ""));
  const claimed = STYLES.filter(({ codePage }) => (font["OS/2"]?.codePageRange?.[0] >> codePage) & 1);
  return (named.length > 0 ? named : claimed).map(({ script }) => script);
}

/** How far a face is from a regular, upright one in the wanted style: 0 if none could be better. */
export function distance({ font }: Face, style?: string): number {
  const weight = font.variationAxes.wght ? REGULAR_WEIGHT : (font["OS/2"]?.usWeightClass ?? REGULAR_WEIGHT);
  const irregular = Math.abs(weight - REGULAR_WEIGHT) / 2000 + (font["OS/2"]?.fsSelection.italic ? 0.5 : 0);
  const styles = stylesIn(font);
  if (!style || styles.includes(style)) return irregular;
  // Either kind of Chinese is nearer to the other than Japanese is.
  return irregular + (styles.some((other) => other.slice(0, 3) === style.slice(0, 3)) ? 1 : 2);
}
