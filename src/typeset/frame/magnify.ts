import { memo } from "../../basics/memo.ts";
import type { Frame, Mark } from "./frame.ts";
import type { Point } from "./units.ts";

/** Gives the function that draws a frame so many times larger. What was reused still is, so a file holds it once. */
export const magnifier = memo((zoom: number) => {
  const copies = new WeakMap<readonly Mark[], readonly Mark[]>();
  const point = ({ x, y }: Point): Point => ({ x: x * zoom, y: y * zoom });

  function magnify(frame: Frame): Frame {
    const marks = copies.get(frame.marks) ?? frame.marks.map(magnifyMark);
    if (frame.reused) copies.set(frame.marks, marks);
    return { ...frame, width: frame.width * zoom, height: frame.height * zoom, marks };
  }

  function magnifyMark(mark: Mark): Mark {
    switch (mark.kind) {
      case "group":
        return { ...mark, ...point(mark), frame: magnify(mark.frame) };
      case "text":
        return { ...mark, ...point(mark), size: mark.size * zoom };
      case "disc":
        return { ...mark, ...point(mark), radius: mark.radius * zoom };
      case "polygon":
        return { ...mark, points: mark.points.map(point) };
      case "barcode":
      case "image":
        return { ...mark, ...point(mark), width: mark.width * zoom, height: mark.height * zoom };
      case "stroke": {
        const { from, to, weight, dash } = mark;
        return {
          ...mark,
          from: point(from),
          to: point(to),
          weight: weight * zoom,
          dash: dash && dash * zoom,
        };
      }
      case "rectangle": {
        const size = { width: mark.width * zoom, height: mark.height * zoom };
        return { ...mark, ...point(mark), ...size, radius: mark.radius * zoom, weight: mark.weight * zoom };
      }
    }
  }
  return magnify;
});
