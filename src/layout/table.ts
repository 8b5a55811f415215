import { type Frame, place, type Stroke } from "../drawing/frame.ts";
import { rule } from "../drawing/shapes.ts";
import { BLACK, HAIRLINE } from "../drawing/theme.ts";
import { type Content, inline, stack, tagged, within } from "./blocks.ts";
import { paginate } from "./paginate.ts";

export interface Table {
  readonly widths: readonly number[];
  readonly heading: readonly Content[];
  readonly rows: Iterable<readonly Content[]>;
  /** The least height of a row, and the room kept clear around what a cell holds. */
  readonly rowHeight: number;
  readonly padding: number;
  /** The weight of the line before each column, for a table that is written in. */
  readonly dividers?: readonly number[];
}

/** A table cut into pieces of a height, lazily, with its heading at the top of each. */
export function* tablePages(table: Table, height: number): Generator<Frame> {
  const heading = tableRow({ ...table, rowHeight: 0 }, table.heading, "TH", 2 * HAIRLINE);
  function* rows(): Generator<Frame> {
    for (const cells of table.rows) yield tableRow(table, cells, "TD", HAIRLINE);
  }
  for (const some of paginate(rows(), () => height - heading.height, 0)) {
    yield { ...stack([heading, ...some])(heading.width), role: "Table" };
  }
}

function tableRow(
  { widths, rowHeight, padding, dividers = [] }: Table,
  cells: readonly Content[],
  role: "TH" | "TD",
  weight: number,
): Frame {
  const frames = cells.map((cell, index) => stack([cell])(widths[index] - 2 * padding));
  const height = Math.max(rowHeight, ...frames.map((frame) => frame.height + padding));
  const placed = frames.map((frame, index) =>
    tagged(role, within(frame, { width: widths[index], height }, 0.5, role === "TH" ? 1 : 0.5)),
  );
  const { width, marks } = inline(placed);
  const lines = dividers.flatMap((weight, column): Stroke[] => {
    const x = widths.slice(0, column).reduce((sum, each) => sum + each, 0);
    return weight > 0
      ? [{ kind: "stroke", from: { x, y: 0 }, to: { x, y: height }, weight, colour: BLACK }]
      : [];
  });
  return { width, height, role: "TR", marks: [...marks, ...lines, place(rule(width, height, weight), 0, 0)] };
}
