// A chart of shares: a bar for each, between its name and its figures. It needs no colour and no tint.
import type { Frame } from "../../typeset/frame/frame.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import { atWidth, type Block, row, stack, together } from "../../typeset/layout/blocks.ts";
import { label, paragraph, type Rich } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";

export interface Bar {
  readonly name: Rich;
  /** From 0 to 1. */
  readonly share: number;
  /** The same in words, since a screen reader is given no bar. */
  readonly figures: string;
  /** Small print below it. */
  readonly note?: Rich;
}

/** In ems: on a narrower page each name stands above its bar. */
const ROOM_FOR_ONE_LINE = 34;
const NAME_SHARE = 0.45;

export function bars({ theme }: PrintContext, all: readonly Bar[]): Block[] {
  const { body, small, em, accent } = theme;
  const widest = Math.max(...all.map(({ figures }) => label(figures, body).width));
  const track = (share: number, width: number): Frame => {
    const [height, end] = [0.7 * em, share * width];
    const points = [
      [0, 0],
      [end, 0],
      [end, height],
      [0, height],
    ].map(([x, y]) => ({ x, y }));
    const frame = outline({ width, height }, 0);
    return share > 0
      ? { ...frame, marks: [{ kind: "polygon", points, colour: accent }, ...frame.marks] }
      : frame;
  };
  return all.map(({ name, share, figures, note }) =>
    together((width) => {
      const words = paragraph(name, body);
      const bar = [
        (room: number) => track(share, room),
        atWidth(paragraph(figures, { ...body, align: "right" }), Math.min(widest + 1, 0.7 * width)),
      ];
      const lines =
        width < ROOM_FOR_ONE_LINE * em
          ? [words, row(bar, em / 2, 0.5)]
          : [row([atWidth(words, NAME_SHARE * width), ...bar], em, 0.5)];
      return stack([...lines, note && paragraph(note, small)])(width);
    }),
  );
}
