import { type Block, batches, stack } from "../../typeset/layout/blocks.ts";
import { evenShare, tablePages } from "../../typeset/layout/table.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Style } from "../components/cached-frame.ts";
import type { NumberTable } from "./lesson.ts";

/** In ems. */
const NARROWEST_CELL = 1.6;

/**
 * Whole; or with only its first rows and its first column given, and room to write in the rest.
 * Where it is too wide, its later columns go on below.
 */
export function numberTable({ theme, words }: Style, whole: NumberTable, givenRows = whole.length): Block {
  const [head, ...rows] = whole;
  const { em, body, strong } = theme;
  const height = (givenRows === whole.length ? 1.6 : 2.1) * em;
  const name = ([label]: NumberTable[number]): Block =>
    paragraph(words.plain(`lessons.labels.${label}`), strong);
  const cell = (number: number, style = body): Block => paragraph(`${number}`, { ...style, align: "centre" });
  return (width) => {
    const first = Math.min(12 * em, Math.max(0.36 * width, 6 * em));
    const share = evenShare(head[1].length, (width - first) / (NARROWEST_CELL * em));
    const pieces = batches([...head[1].keys()], share).flatMap((some) => {
      const columns = [
        { heading: name(head), width: first },
        ...some.map((at) => ({
          heading: cell(head[1][at], strong),
          width: (width - first) / share,
          places: 1,
        })),
      ];
      const table = { columns, rowHeight: { least: height, most: height }, padding: em / 6 };
      const cells = (row: NumberTable[number]): (Block | false)[] => [
        name(row),
        ...some.map((at) => (whole.indexOf(row) < givenRows || at === 0) && cell(row[1][at])),
      ];
      // It is never cut across, so it is given more height than it could need.
      return [...tablePages(table, rows, cells, 100 * em)];
    });
    return stack(pieces, em / 2)(width);
  };
}
