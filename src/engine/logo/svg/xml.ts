import { SaxesParser } from "saxes";

export interface XmlElement {
  /** Without its prefix, as are the names of its attributes. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: XmlElement[];
  /** Its own, without its children's. */
  text: string;
}

const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);

/**
 * The root of a document, or nothing if it has more elements or more levels than are allowed.
 * It passes over faults, since the rasteriser is the judge of those, and it expands no entity.
 */
export function parseXml(text: string, limits?: { elements: number; depth: number }): XmlElement | undefined {
  const parser = new SaxesParser();
  const open: XmlElement[] = [{ name: "", attributes: {}, children: [], text: "" }];
  let count = 0;
  parser.on("error", () => {});
  parser.on("opentag", (tag) => {
    if (limits && (++count > limits.elements || open.length > limits.depth)) throw new RangeError();
    const attributes = Object.entries(tag.attributes).map(([name, value]) => [unprefixed(name), value]);
    const element = {
      name: unprefixed(tag.name),
      attributes: Object.fromEntries(attributes),
      children: [],
      text: "",
    };
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  const addText = (text: string): void => {
    open[open.length - 1].text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("closetag", () => open.pop());
  try {
    parser.write(text).close();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return open[0].children[0];
}

/** An element and all that is inside it. */
export const elementsIn = (element: XmlElement): XmlElement[] => [
  element,
  ...element.children.flatMap(elementsIn),
];

export const textIn = (element: XmlElement): string =>
  elementsIn(element)
    .map(({ text }) => text)
    .join("");

export const byId = (root: XmlElement): Map<string, XmlElement> =>
  new Map(elementsIn(root).map((element) => [element.attributes.id, element]));

/** The IDs that an element's attributes name, as in href="#a" and fill="url(#a)". */
export const referencesOf = ({ attributes }: XmlElement): string[] =>
  Object.entries(attributes).flatMap(([name, value]) =>
    Array.from(value.matchAll(name === "href" ? /^\s*#(\S+)/g : /url\(["']?#([^"')]+)/g), ([, id]) => id),
  );
