import { type Frame, place, type Stroke } from "../frame/frame.ts";
import { rule } from "../frame/shapes.ts";
import { BLACK, HAIRLINE } from "../frame/theme.ts";
import { fitsIn } from "../frame/units.ts";
import { type Content, inline, NoRoom, stack, tagged, within } from "./blocks.ts";

export interface Column {
  readonly heading: Content;
  readonly width: number;
  /** For a column that is written in: it is ruled off, and each cell is cut into so many places. */
  readonly places?: number;
  /** A thin line on its left keeps its pictures apart from their neighbours. */
  readonly isRuled?: boolean;
}

export interface Table {
  readonly columns: readonly Column[];
  /** Rows grow from the least height towards the most, to fill their page. */
  readonly rowHeight: { readonly least: number; readonly most: number };
  /** The room kept clear around what a cell holds. */
  readonly padding: number;
}

const HEAVY = 2 * HAIRLINE;

/** A row's cells, and the least height that holds them. */
interface Row {
  readonly frames: readonly Frame[];
  readonly height: number;
}

/** How many of `count` things to put in each group, for the fewest even groups of up to `most`. */
export const evenShare = (count: number, most: number): number =>
  Math.ceil(count / Math.ceil(count / Math.max(1, Math.floor(most))));

/** A table with a row for each item, cut into pages of one height. Each repeats the headings, and they share the rows evenly. */
export function* tablePages<Item>(
  table: Table,
  items: readonly Item[],
  cellsOf: (item: Item) => readonly Content[],
  height: number,
): Generator<Frame> {
  const { least, most } = table.rowHeight;
  const titles = table.columns.map(({ heading }) => heading);
  const headings = drawRow(table, measureRow(table, titles, 0), "TH");
  const room = height - headings.height;
  // Only two pages' rows are measured ahead, which is enough to see a short last page coming.
  const ahead: Row[] = [];
  for (let next = 0; next < items.length || ahead.length > 0; ) {
    while (next < items.length && heightOf(ahead) <= 2 * Math.max(0, room))
      ahead.push(measureRow(table, cellsOf(items[next++]), least));
    let count = evenShare(ahead.length + items.length - next, (room * ahead.length) / heightOf(ahead) + 1e-6);
    while (count > 0 && !fitsIn(heightOf(ahead.slice(0, count)), room)) count--;
    if (count === 0) throw new NoRoom();

    const rows = ahead.splice(0, count);
    const growth = Math.min(most - least, (room - heightOf(rows)) / count);
    const drawn = rows.map((row) => drawRow(table, { ...row, height: row.height + growth }, "TD"));
    yield { ...stack([headings, ...drawn])(headings.width), role: "Table", breakable: false };
  }
}

const heightOf = (rows: readonly Row[]): number => rows.reduce((sum, { height }) => sum + height, 0);

function measureRow({ columns, padding }: Table, cells: readonly Content[], least: number): Row {
  const frames = columns.map(({ width, places }, index) =>
    stack([cells[index]])(places ? width : width - 2 * padding),
  );
  return { frames, height: Math.max(least, ...frames.map((frame) => frame.height + 2 * padding)) };
}

function drawRow({ columns }: Table, { frames, height }: Row, role: "TH" | "TD"): Frame {
  const isHeading = role === "TH";
  const { width, marks } = inline(
    frames.map((frame, index) =>
      tagged(role, within(frame, { width: columns[index].width, height }, 0.5, 0.5)),
    ),
  );

  const lines: Stroke[] = [];
  let left = 0;
  for (const { width, places = 0, isRuled } of columns) {
    if (isRuled) lines.push(down(left, height, HAIRLINE));
    for (let at = 0; at < (isHeading ? Math.min(1, places) : places); at++) {
      lines.push(down(left + (width * at) / places, height, at === 0 ? HEAVY : HAIRLINE));
    }
    left += width;
  }
  if (columns.at(-1)?.places) lines.push(down(left - HEAVY / 2, height, HEAVY));
  return {
    width,
    height,
    role: "TR",
    marks: [...marks, ...lines, place(rule(width, height, isHeading ? HEAVY : HAIRLINE), 0, 0)],
  };
}

function down(x: number, height: number, weight: number): Stroke {
  return { kind: "stroke", from: { x, y: 0 }, to: { x, y: height }, weight, colour: BLACK };
}
