// A pupil's pages. Nothing here knows an answer's value, or shows a level.
import type { Page } from "../../drawing/frame.ts";
import { blank, rule } from "../../drawing/shapes.ts";
import { PITCH } from "../../geometry/dots.ts";
import { atWidth, type Block, ifRoom, overlay, row, stack, tagged } from "../../layout/blocks.ts";
import { gapToFill, keptWhole, paginate } from "../../layout/paginate.ts";
import { label, paragraph } from "../../layout/text.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { numberedMasthead } from "../common/masthead.ts";
import type { Press } from "../common/material.ts";
import { bodySize, type Furniture, footer, page, pageNumber, textWidth } from "../common/page.ts";
import { printableName, withGaps } from "../common/unprintable.ts";
import type { Pupil } from "./pupils.ts";
import { GAP, leastPitch, type Row, rowsOf } from "./rows.ts";

/** In ems: the most generous pitch, and the least for a sheet that needs several pages anyway. */
const GENEROUS = 4.8;
const UNHURRIED = 2.3;

export const sheetName = ({ words }: Press, { number }: Pupil): string =>
  words.plain("worksheet.sheet-number", { number });

export const bookmarkOf = (press: Press, pupil: Pupil): string => pupil.name ?? sheetName(press, pupil);

export const nameOn = (press: Press, { name, number }: Pupil): string | undefined =>
  name && printableName(press, name, `sheet ${number}`);

export const seedNote = (press: Press, seed: string): string =>
  press.words.plain("worksheet.seed", { seed: withGaps(press, seed) });

export function sheetPages(
  press: Press,
  seed: string,
  mostSheets: number,
): (pupil: Pupil, puzzles: readonly Puzzle[]) => Page[] {
  const { theme, words } = press;
  const gap = GAP * theme.em;
  const heading = numberedMasthead(press, { title: words.plain("worksheet.title") }, [
    ["worksheet.sheet", mostSheets],
  ]);
  const note = seedNote(press, seed);

  return (pupil, puzzles) => {
    const header = stack(
      [heading(pupil.number), nameAndDate(press, pupil), blank(0, 0)],
      theme.em / 3,
    )(textWidth(press));
    const furniture = (index: number, count: number): Furniture => ({
      header,
      footer: footer(press, note, pageNumber(press, index, count)),
    });
    // The footer is measured with the longest page number that a sheet could have.
    const { width, height } = bodySize(press, furniture(98, 99));

    const rows = rowsOf(press, puzzles);
    const pitch = bestPitch(press, rows, height);
    // An introduction stays with its puzzles, unless no page could hold both.
    const frames = rows.map((each) => keptWhole(each.draw(pitch), height));
    return [...paginate(frames, () => height, gap)].map((some, index, all) => {
      const body = stack(some, gapToFill(some, height, gap, 2.5 * gap))(width);
      return page(
        press,
        furniture(index, all.length),
        body,
        index === 0 ? bookmarkOf(press, pupil) : undefined,
      );
    });
  };
}

/** The largest pitch that costs no further page. */
function bestPitch(press: Press, rows: readonly Row[], height: number): number {
  const { em } = press.theme;
  const pagesAt = (pitch: number): number => {
    const sizes = rows.map((each) => blank(0, each.heightAt(pitch)));
    return ifRoom(() => [...paginate(sizes, () => height, GAP * em)].length) ?? Infinity;
  };
  const least = leastPitch(press);
  const fewest = pagesAt(least) === 1 ? 1 : Math.min(pagesAt(UNHURRIED * em), rows.length);
  let pitch = Math.min(PITCH.most, GENEROUS * em);
  while (pitch > least && pagesAt(pitch) > fewest) pitch *= 0.92;
  return Math.max(pitch, least);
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
      (width >= 25 * em
        ? row([name, date && atWidth(date, Math.max(8 * em, 0.3 * width))], 1.5 * em, 1)
        : stack([name, date]))(width),
    );
}
