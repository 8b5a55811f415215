import { type Frame, place } from "../../typeset/frame/frame.ts";
import { blank, outline, pointer, rule } from "../../typeset/frame/shapes.ts";
import { atWidth, type Content, inline, NoRoom, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import { cachedFrame } from "./cached-frame.ts";
import type { PrintContext } from "./context.ts";

/** Each player's name, or nothing where they write it in. */
export type Names = readonly (string | undefined)[];

/** The keys of the headings: over the names, and then over each box. */
export type Columns = readonly MessageKey[];

/** In ems. */
const GAP = 0.45;

const emptyBox = cachedFrame(({ theme, words }, [, ...keys]: Columns) => {
  const widths = keys.map((key) => label(words.plain(key), theme.small).width);
  return blank(Math.max(2.3 * theme.em, ...widths), 1.7 * theme.em);
});

const startsPointer = cachedFrame(({ theme: { em, small, accent }, words }) => {
  const text = label(words.plain("sheet.starts"), { ...small, bold: true, role: undefined });
  return inline([pointer(0.6 * small.size, accent), text], em / 4, 0.5);
});

const headings = cachedFrame((style, columns: Columns, width: number) => {
  const { em, small } = style.theme;
  const [first, ...others] = columns.map((key, index) =>
    paragraph(style.words.rich(key), { ...small, role: undefined, align: index > 0 ? "centre" : "left" }),
  );
  const overBoxes = others.map((heading) => atWidth(heading, emptyBox(style, columns).width));
  return row([first, ...overBoxes], GAP * em, 1)(width);
});

const lineAndBoxes = cachedFrame((style, columns: Columns, lineWidth: number, colour: string) => {
  const [{ em }, box] = [style.theme, emptyBox(style, columns)];
  const boxes = columns.slice(1).map(() => outline(box, em / 4, undefined, colour));
  return inline([rule(lineWidth, box.height), ...boxes], GAP * em);
});

const workingRoom = cachedFrame(({ theme, words }, width: number, height: number, colour: string) => {
  const { em, small } = theme;
  const caption = paragraph(words.plain("sheet.arithmetic.add-up"), { ...small, role: undefined })(
    width - em,
  );
  const size = { width, height: Math.max(height, caption.height + em / 3) };
  const border = outline(size, em / 4, undefined, colour);
  return { ...border, marks: [...border.marks, place(caption, em / 3, em / 6)] };
});

/** What the boxes take from a row's width. */
export const boxesWidth = (context: PrintContext, columns: Columns): number =>
  (columns.length - 1) * (emptyBox(context, columns).width + GAP * context.theme.em);

/**
 * A line for each player's name, with boxes to fill in, and a pointer to whoever starts if `hasStarter`.
 * `working` is the height of a space under each, to add up in.
 */
export function playerRows(
  context: PrintContext,
  columns: Columns,
  names: Names,
  width: number,
  hasStarter = true,
  working = 0,
): (starter?: number) => Frame {
  const { theme } = context;
  const { em } = theme;
  const box = emptyBox(context, columns);
  const lineWidth = width - boxesWidth(context, columns);
  const starts = startsPointer(context);
  const nameWidth = lineWidth - (hasStarter ? starts.width + em / 3 : 0);
  if (nameWidth < em) throw new NoRoom();

  const rows = names.map((name, seat): Frame => {
    // Every name leaves room for "starts", so that it is set alike in every game.
    const written = name ? paragraph(name, { ...theme.body, lines: 1 })(nameWidth) : blank(0, 0);
    const lines = lineAndBoxes(context, columns, lineWidth, theme.players[seat]);
    const height = Math.max(box.height, written.height);
    return {
      width,
      height,
      marks: [place(lines, 0, height - box.height), place(written, 0, height - written.height)],
    };
  });
  const starting = (frame: Frame): Frame => ({
    ...frame,
    marks: [...frame.marks, place(starts, lineWidth - starts.width, frame.height - starts.height)],
  });
  const withWorking = (frame: Frame, seat: number): Content =>
    working > 0 ? stack([frame, workingRoom(context, width, working, theme.players[seat])], em / 4) : frame;
  return (starter) => {
    const players = rows.map((frame, seat) => withWorking(seat === starter ? starting(frame) : frame, seat));
    const below = stack(players, working > 0 ? em : em / 4);
    return tagged("P", stack([headings(context, columns, width), below])(width));
  };
}
