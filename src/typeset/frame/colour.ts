import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import type { Colour } from "./frame.ts";

/** The "#" may be left out, since a shell or a config would take it for the start of a comment. */
export function parseColour(text: string): Colour {
  const digits = /^#?([\da-f]{6})$/i.exec(text.trim())?.[1];
  if (digits) return `#${digits.toLowerCase()}`;
  throw refusal("form.problems.not-a-colour", { text: quote(text) });
}

/** Red, green and blue, each from 0 to 1. */
const channelsOf = (colour: Colour): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);

/** WCAG's least contrast for headings and lines. */
const MIN_CONTRAST = 3;

/** Whether it stands out too little from white paper, by WCAG's measure. */
export function isPale(colour: Colour): boolean {
  const [red, green, blue] = channelsOf(colour).map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  return 1.05 / (luminance + 0.05) < MIN_CONTRAST;
}
