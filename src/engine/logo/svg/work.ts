// How much work an SVG is to draw. A few lines can stand for millions of shapes, each a copy of a copy.
import { SVG_LIMITS } from "../limits.ts";
import { byId, elementsIn, referencesOf, type XmlElement } from "./xml.ts";

export const MAX_CHARACTERS = SVG_LIMITS.megabytes * 2 ** 20;

/** A drop shadow takes about this many steps. A longer filter counts as several. */
const STEPS_A_FILTER = 10;

const NUMBER = /-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?/g;
const MARKER_STYLE = /marker[a-z-]{0,6}\s*:\s*url\(["']?#([^"')]+)/g;

/**
 * Walks the parts as they would be drawn, and stops as soon as they pass a limit. Dashes and effects are counted only
 * in a simplified SVG, where style sheets and units have been worked out.
 */
export function isWithinLimits(root: XmlElement, stage: "source" | "simplified"): boolean {
  const named = byId(root);
  const partsNamed = (ids: readonly string[]): XmlElement[] => ids.flatMap((id) => named.get(id) ?? []);
  // Any rule of a style sheet is taken to apply to every shape.
  const sheets = elementsIn(root).filter(({ name }) => name === "style");
  const styledIds = sheets.flatMap(({ text }) => Array.from(text.matchAll(MARKER_STYLE), ([, id]) => id));
  const styledMarkers = new Set(partsNamed(styledIds).filter(isMarker));
  let [elements, characters, effects] = [0, 0, 0];

  /** `inherited` are the markers, such as arrowheads, that the groups around it put on their shapes. */
  function walk(element: XmlElement, depth: number, inherited: readonly XmlElement[]): boolean {
    elements += 1 + lettersIn(element) + (stage === "simplified" ? dashesIn(element) : 0);
    if (stage === "simplified") effects += effectsIn(element);
    for (const value of Object.values(element.attributes)) characters += value.length;
    if (elements > SVG_LIMITS.elements || characters > MAX_CHARACTERS) return false;
    if (effects > SVG_LIMITS.effects || depth > SVG_LIMITS.depth) return false;

    const used = partsNamed(referencesOf(element));
    const markers = [...new Set([...inherited, ...used.filter(isMarker)])];
    // A definition is drawn only where it is used.
    const children = element.name === "defs" ? [] : element.children;
    const parts = [...children, ...used].filter((part) => !isMarker(part));
    if (!parts.every((part) => walk(part, depth + 1, markers))) return false;
    // A marker may be drawn at every point of a shape, but never inside itself.
    const points = markers.length > 0 ? numbersIn(element).length / 2 : 0;
    for (let point = 0; point < points; point++) {
      for (const marker of markers) {
        const inside = inherited.filter((other) => other !== marker && styledMarkers.has(other));
        if (!walk(marker, depth + 1, inside)) return false;
      }
    }
    return true;
  }
  return walk(root, 1, [...styledMarkers]);
}

const isMarker = ({ name }: XmlElement): boolean => name === "marker";

/** The numbers in a shape's outline, of which there are about two for each point. */
const numbersIn = ({ attributes: { d, points } }: XmlElement): number[] =>
  (d ?? points ?? "").match(NUMBER)?.map(Number) ?? [];

/** Each letter is drawn as a shape of its own. */
const lettersIn = ({ name, text }: XmlElement): number =>
  ["text", "tspan", "textPath", "a"].includes(name) ? text.trim().length : 0;

/** The most dashes that a path can have, since a curve is no longer than the lines that join its control points. */
function dashesIn(element: XmlElement): number {
  const pattern = element.attributes["stroke-dasharray"]?.split(" ").map(Number);
  if (!pattern) return 0;
  const numbers = numbersIn(element);
  let length = 0;
  for (let at = 2; at < numbers.length; at += 2)
    length += Math.hypot(numbers[at] - numbers[at - 2], numbers[at + 1] - numbers[at - 1]);
  const period = pattern.reduce((sum, each) => sum + each, 0);
  return Math.ceil((length / period) * (pattern.length / 2)) || 0;
}

function effectsIn({ name, children }: XmlElement): number {
  if (name === "filter") return Math.ceil(children.length / STEPS_A_FILTER);
  return name === "mask" ? 1 : 0;
}
