// Refuses an SVG that would take too long to draw, or that would be drawn with a part missing.
import { fromBase64 } from "../../../basics/bytes.ts";
import type { Rasteriser } from "../../../platform.ts";
import { quote } from "../../../problem/problem.ts";
import { refusal } from "../../../problem/refusal.ts";
import { readHeader } from "../header.ts";
import { checkPixels, SVG_LIMITS } from "../limits.ts";
import { drawEmbedded } from "../png.ts";
import { expandEntities } from "./entities.ts";
import { isWithinLimits, MAX_CHARACTERS } from "./work.ts";
import { elementsIn, parseXml, type XmlElement } from "./xml.ts";

/** The work of each grows with a number that the file chooses, and can take hours. */
const SLOW_EFFECTS = ["feConvolveMatrix", "feMorphology", "feTurbulence"];

const THUMBNAIL = { width: 256, height: 256 };

const tooComplex = (name: string): Error => refusal("form.problems.logo-complex", { name, ...SVG_LIMITS });

/** Checks an SVG as it was given, and gives its elements. */
export function checkSource(text: string, name: string): XmlElement[] {
  const expanded = expandEntities(text, MAX_CHARACTERS);
  const root = expanded && parseXml(expanded, SVG_LIMITS);
  if (!root || !isWithinLimits(root, "source")) throw tooComplex(name);
  const elements = elementsIn(root);
  for (const { name: tag, attributes } of elements) {
    const { href = "#" } = attributes;
    if (["image", "use", "feImage"].includes(tag) && !/^\s*(#|data:)/.test(href))
      throw refusal("form.problems.logo-linked", { name, file: quote(href) });
    if (/^\s*data:(?!image\/(png|jpe?g))/.test(href) && tag !== "a")
      throw new Error("It holds a picture of a rare kind.");
  }
  return elements;
}

/** Checks it again once the rasteriser has applied its style sheets, and has dropped all that is not used. */
export async function checkSimplified(Resvg: Rasteriser, root: XmlElement, name: string): Promise<void> {
  if (!isWithinLimits(root, "simplified")) throw tooComplex(name);
  const elements = elementsIn(root);
  const slow = elements.find((element) => SLOW_EFFECTS.includes(element.name));
  if (slow) throw refusal("form.problems.logo-effect", { name, effect: slow.name });
  const urls = elements.flatMap((element) => (element.name === "image" ? element.attributes.href : []));
  checkPixels(name, ...(await Promise.all(urls.map((url) => readHeader(fromBase64(url.split(",")[1]))))));
  // This throws for one that is damaged.
  for (const url of new Set(urls)) drawEmbedded(Resvg, url, THUMBNAIL);
}
