import type { Frame } from "../../drawing/frame.ts";
import { blank, outline, pointer, rule } from "../../drawing/shapes.ts";
import { atWidth, inline, overlay, row, stack, tagged } from "../../layout/blocks.ts";
import { label, paragraph } from "../../layout/text.ts";
import type { Press } from "./material.ts";

/** Each player's name, or nothing where they write it in. */
export type Names = readonly (string | undefined)[];

/** The keys of the headings: over the names, and then over each box. */
type Columns = readonly string[];

const GAP = 0.45;

const boxWidth = ({ theme, words }: Press, [, ...keys]: Columns): number =>
  Math.max(2.3 * theme.em, ...keys.map((key) => label(words.plain(key), theme.small).width));

/** What the boxes take from a row's width. */
export const boxesWidth = (press: Press, columns: Columns): number =>
  (columns.length - 1) * (boxWidth(press, columns) + GAP * press.theme.em);

/** A line for each player's name, with boxes to fill in, and a pointer to whoever starts. */
export function playerRows(
  press: Press,
  columns: Columns,
  names: Names,
  width: number,
  starter?: number,
): Frame {
  const { theme, words } = press;
  const { em, small } = theme;
  const box = { width: boxWidth(press, columns), height: 1.7 * em };
  const lineWidth = width - boxesWidth(press, columns);
  const starts = inline(
    [pointer(0.6 * small.size, theme.accent), label(words.plain("sheet.starts"), { ...small, bold: true })],
    em / 4,
    0.5,
  );

  const rows = names.map((name, seat) => {
    // Every name leaves room for "starts", so that it is set alike in every game.
    const written = name
      ? paragraph(name, { ...theme.body, lines: 1 })(lineWidth - starts.width - em / 3)
      : blank(0, 0);
    const line = overlay(rule(lineWidth, Math.max(box.height, written.height)), written, 0, 1);
    const boxes = columns.slice(1).map(() => outline(box, em / 4, undefined, theme.players[seat]));
    return inline([seat === starter ? overlay(line, starts, 1, 1) : line, ...boxes], GAP * em, 1);
  });
  const [first, ...others] = columns.map((key, index) =>
    paragraph(words.rich(key), { ...small, align: index > 0 ? "centre" : "left" }),
  );
  const headings = row([first, ...others.map((heading) => atWidth(heading, box.width))], GAP * em, 1);
  return tagged("P", stack([headings, stack(rows, em / 4)])(width));
}
