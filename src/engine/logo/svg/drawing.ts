// From a simplified SVG to vectors. That has groups and paths, with every attribute worked out and none inherited.
import type { Drawing, Outline, Pen, Shape } from "../../../typeset/frame/picture.ts";
import { round } from "../../../typeset/frame/units.ts";
import type { Box } from "../tidy.ts";
import { type Matrix, multiply, transformPath } from "./path.ts";
import { byId, elementsIn, referencesOf, type XmlElement } from "./xml.ts";

/** A drawing's longer side, in its own units. Its lengths are kept to a hundredth of one. */
const SIDE = 1000;

/** With more path data, pixels take less room in each file. */
const MAX_CHARACTERS = 500_000;

/** All that a drawing can say. Gradients, shadows, dashes and see-through colours are left to the rasteriser. */
const PLAIN_ELEMENT = /^(defs|clipPath|g|path)$/;
const PLAIN_ATTRIBUTE =
  /^(id|d|transform|fill|stroke|(fill|clip)-rule|clip-path|shape-rendering|stroke-(width|linecap|linejoin|miterlimit))$/;

/** What is in one box of it, or nothing if it has more than flat colours. */
export function drawingOf(root: XmlElement, box: Box): Drawing | undefined {
  if (!root.children.flatMap(elementsIn).every(isPlain)) return undefined;
  const named = byId(root);
  const scale = SIDE / Math.max(box.width, box.height);

  /** Among the shapes is `undefined` for any that cannot be a vector. */
  function shapesIn(
    element: XmlElement,
    outer: Matrix,
    outerClips: readonly Outline[],
  ): (Shape | undefined)[] {
    if (element.name === "defs") return [];
    const matrix = within(outer, element);
    const clipPaths = referencesOf(element).map((id) => named.get(id) as XmlElement);
    const clips = [
      ...outerClips,
      ...clipPaths.map((clip) => outlineOf(clip.children[0], within(within(matrix, clip), clip.children[0]))),
    ];
    if (element.name === "path") return [shapeOf(element, matrix, clips)];
    return element.children.flatMap((child) => shapesIn(child, matrix, clips));
  }

  const shapes = shapesIn(root, [scale, 0, 0, scale, -box.x * scale, -box.y * scale], []);
  if (!shapes.every((shape) => shape !== undefined)) return undefined;
  const outlines = shapes.flatMap((shape) => [shape, ...shape.clips]);
  if (outlines.reduce((sum, { path }) => sum + path.length, 0) > MAX_CHARACTERS) return undefined;
  const [width, height] = [box.width, box.height].map((side) => round(side * scale));
  return { width, height, shapes };
}

function isPlain({ name, attributes, children }: XmlElement): boolean {
  if (!PLAIN_ELEMENT.test(name) || !Object.keys(attributes).every((key) => PLAIN_ATTRIBUTE.test(key)))
    return false;
  // A clip of several shapes is their union, which one path cannot give.
  return (
    name !== "clipPath" || (children.length === 1 && children[0].name === "path" && !attributes["clip-path"])
  );
}

/** The matrix inside an element, given the one around it. */
function within(outer: Matrix, { attributes: { transform } }: XmlElement): Matrix {
  return transform ? multiply(outer, transform.slice("matrix(".length, -1).split(" ").map(Number)) : outer;
}

const outlineOf = ({ attributes }: XmlElement, matrix: Matrix): Outline => ({
  path: transformPath(attributes.d, matrix),
  rule: (attributes["fill-rule"] ?? attributes["clip-rule"]) === "evenodd" ? "evenodd" : "nonzero",
});

function shapeOf(element: XmlElement, matrix: Matrix, clips: readonly Outline[]): Shape | undefined {
  const { fill, stroke } = element.attributes;
  const shape = { ...outlineOf(element, matrix), fill: fill === "none" ? undefined : fill, clips };
  if (stroke === "none") return shape;
  const pen = penOf(element, matrix);
  return pen && { ...shape, pen };
}

/** Gives nothing if the matrix would squash the pen, so that its line would vary in weight. */
function penOf({ attributes }: XmlElement, [a, b, c, d]: Matrix): Pen | undefined {
  const [across, down] = [a * a + b * b, c * c + d * d];
  if (Math.abs(across - down) + Math.abs(a * c + b * d) > across / 100) return undefined;
  return {
    colour: attributes.stroke,
    weight: round(Number(attributes["stroke-width"] ?? 1) * Math.sqrt(across)),
    cap: (["round", "square"] as const).find((cap) => cap === attributes["stroke-linecap"]) ?? "butt",
    join: (["round", "bevel"] as const).find((join) => join === attributes["stroke-linejoin"]) ?? "miter",
    miterLimit: Number(attributes["stroke-miterlimit"] ?? 4),
  };
}
