// A pupil's pages. Nothing here knows an answer's value, or shows a level.
import type { Frame, Page } from "../../drawing/frame.ts";
import { blank, rule } from "../../drawing/shapes.ts";
import { PITCH } from "../../geometry/dots.ts";
import { fitsIn, mm } from "../../geometry/units.ts";
import { atWidth, type Block, ifRoom, overlay, row, stack, tagged } from "../../layout/blocks.ts";
import { gapToFill, paginate } from "../../layout/paginate.ts";
import { label, paragraph, type Rich } from "../../layout/text.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Press } from "../common/material.ts";
import {
  badge,
  bodySize,
  eventLine,
  type Furniture,
  footer,
  masthead,
  page,
  pageNumber,
  textWidth,
} from "../common/page.ts";
import { printableName, withGaps } from "../common/unprintable.ts";
import { introduction } from "./pieces.ts";
import type { Pupil } from "./pupils.ts";
import { GAP, type Introduce, type Row, rowsOf } from "./rows.ts";

/** In millimetres at 12 pt, from the most generous. */
const PITCHES = [20, 18, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7];

/** A sheet that needs several pages anyway is not squeezed below this. */
const UNHURRIED = mm(11);

export const sheetName = ({ words }: Press, { number }: Pupil): string =>
  words.plain("worksheet.sheet-number", { number });

export const nameOn = (press: Press, { name, number }: Pupil): string | undefined =>
  name && printableName(press, name, `sheet ${number}`);

export const seedNote = (press: Press, seed: string): Rich =>
  press.words.rich("worksheet.seed", { seed: withGaps(press, seed) });

export function sheetPages(
  press: Press,
  seed: string,
  mostSheets: number,
): (pupil: Pupil, puzzles: readonly Puzzle[]) => Page[] {
  const { theme, words } = press;
  const gap = GAP * theme.em;
  const introductions = new Map<string, Frame>();
  const introduce: Introduce = (type, width) => {
    const frame = introductions.get(`${type} ${width}`) ?? introduction(press, type)(width);
    introductions.set(`${type} ${width}`, frame);
    return frame;
  };
  const heading = { title: words.plain("worksheet.title"), below: eventLine(press) };

  return (pupil, puzzles) => {
    const corner = badge(press, words.plain("worksheet.sheet"), pupil.number, mostSheets);
    const header = stack(
      [masthead(press, { ...heading, corner }), nameAndDate(press, pupil), blank(0, 0)],
      theme.em / 3,
    )(textWidth(press));
    const furniture = (index: number, count: number): Furniture => ({
      header,
      footer: footer(press, seedNote(press, seed), pageNumber(press, index, count)),
    });
    const { width, height } = bodySize(press, furniture(98, 99));

    const rows = rowsOf(press, puzzles, introduce);
    const pitch = bestPitch(press, rows, height);
    // An introduction stays with its puzzles, unless no page could hold both.
    const frames = rows
      .map((each) => each.draw(pitch))
      .map((frame) => ({ ...frame, breakable: !fitsIn(frame.height, height) }));
    return [...paginate(frames, () => height, gap)].map((some, index, all) => {
      const body = stack(some, gapToFill(some, height, gap, 2.5 * gap))(width);
      return page(
        press,
        furniture(index, all.length),
        body,
        index === 0 ? (pupil.name ?? sheetName(press, pupil)) : undefined,
      );
    });
  };
}

/** The largest pitch that costs no further page. */
function bestPitch({ theme }: Press, rows: readonly Row[], height: number): number {
  const pagesAt = (pitch: number): number => {
    const sizes = rows.map((each) => blank(0, each.heightAt(pitch)));
    return ifRoom(() => [...paginate(sizes, () => height, GAP * theme.em)].length) ?? Infinity;
  };
  const fewest = pagesAt(PITCH.least) === 1 ? 1 : pagesAt(UNHURRIED);
  const pitches = PITCHES.map((pitch) => Math.min(PITCH.most, (mm(pitch) * theme.em) / 12));
  const fitting = (pitch: number): boolean => pagesAt(pitch) <= Math.min(fewest, rows.length);
  return [...pitches, mm(9), mm(8)].find(fitting) ?? PITCH.least;
}

function nameAndDate(press: Press, pupil: Pupil): Block {
  const { theme, words } = press;
  const { em } = theme;
  const field = (key: string, text?: string): Block => {
    const line: Block = (width) => {
      const written = text ? paragraph(text, { ...theme.lead, bold: true, lines: 1 })(width) : blank(0, 0);
      return overlay(rule(width, Math.max(2 * em, written.height)), written, 0, 1);
    };
    return row([label(words.plain(key), theme.lead), line], em / 2, 1);
  };
  const name = field("common.name", nameOn(press, pupil));
  const date = !press.event.date && field("common.date");
  return (width) =>
    tagged(
      "P",
      (width >= 27 * em
        ? row([name, date && atWidth(date, Math.max(10 * em, 0.3 * width))], 1.5 * em, 1)
        : stack([name, date]))(width),
    );
}
