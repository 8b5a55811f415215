// The teacher's key: every right answer, and a reason to say aloud.
import type { Frame, Page } from "../../drawing/frame.ts";
import { pitchForLetters } from "../../drawing/position.ts";
import { rule } from "../../drawing/shapes.ts";
import { gridSize } from "../../geometry/dots.ts";
import { type Block, columns, row, stack, tagged, within } from "../../layout/blocks.ts";
import { gapToFill, keptWhole, paginate } from "../../layout/paginate.ts";
import { label, paragraph } from "../../layout/text.ts";
import { lazyMap } from "../../lazy.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { dotted, masthead } from "../common/masthead.ts";
import type { Press } from "../common/material.ts";
import { bodySize, type Furniture, footer, page, WIDEST_NUMBER } from "../common/page.ts";
import { stock } from "../common/stock.ts";
import { WRITE_IN } from "../common/unprintable.ts";
import { answerScene, answerText, pictureOf, reasonValues } from "./answers.ts";
import type { Pupil } from "./pupils.ts";
import { bookmarkOf, nameOn, seedNote, sheetName } from "./sheet.ts";

const NARROWEST_TEXT = 11;

export function* keyPages(
  press: Press,
  pupils: Iterable<Pupil>,
  puzzlesOf: (pupil: Pupil) => readonly Puzzle[],
  { seed, showLevels }: { seed: string; showLevels: boolean },
): Generator<Page> {
  const { theme, words } = press;
  const header = masthead(press, { facts: words.plain("worksheet.key.name") });
  const note = seedNote(press, seed);
  const furniture = (number: number): Furniture => ({
    header,
    footer: footer(press, note, words.plain("common.page-number", { page: number })),
  });
  const { width, height } = bodySize(press, furniture(WIDEST_NUMBER));

  const parts = lazyMap(pupils, (pupil): Frame => {
    const part = stack(
      [heading(press, pupil, showLevels), entries(press, puzzlesOf(pupil))],
      theme.em / 3,
    )(width);
    return keptWhole(part, height);
  });
  let number = 0;
  for (const some of paginate(parts, () => height, theme.em)) {
    yield page(
      press,
      furniture(++number),
      stack(some, gapToFill(some, height, theme.em, 2 * theme.em))(width),
    );
  }
}

function heading(press: Press, pupil: Pupil, showLevel: boolean): Block {
  const { theme, words } = press;
  const name = pupil.name && (nameOn(press, pupil) ?? WRITE_IN);
  const title = paragraph(dotted([sheetName(press, pupil), name]), { ...theme.heading, size: theme.em });
  const level = showLevel && label(words.rich("worksheet.key.level", { level: pupil.level }), theme.small);
  return (width) => ({
    ...tagged(
      "H2",
      stack([row([title, level], theme.em, "baseline"), rule(width, 1.5, 1.5, theme.accent)], 0)(width),
    ),
    bookmark: bookmarkOf(press, pupil),
  });
}

function entries(press: Press, puzzles: readonly Puzzle[]): Block {
  const { theme, words } = press;
  const { em } = theme;
  const pitch = Math.max(1.05 * em, pitchForLetters(theme.small.floor));
  const widest = Math.max(...puzzles.map(({ grid }) => gridSize(grid, pitch).width));
  const least = widest + NARROWEST_TEXT * em;

  const blocks = puzzles.map((puzzle, index): Block => {
    const picture = pictureOf(press, answerScene(puzzle), pitch);
    const topic = words.plain(`worksheet.types.${puzzle.type}.topic`);
    const answer = answerText(words, puzzle);
    const reason = words.plain(`worksheet.reasons.${puzzle.reason.key}`, reasonValues(puzzle));
    const text: Block = (width) =>
      stock(press, `${width} ${index} ${topic} ${answer} ${reason}`, () => {
        const lines = [
          paragraph(words.rich("worksheet.key.entry", { number: index + 1, topic }), theme.small),
          paragraph(answer, theme.strong),
          paragraph(reason, { ...theme.small, lines: 2 }),
        ];
        return tagged("P", stack(lines)(width));
      });
    const column = within(picture, { width: widest, height: picture.height }, 0, 0);
    return (width) =>
      (width >= least ? row([column, text], 0.7 * em) : stack([text, picture], em / 3))(width);
  });
  return (width) => {
    const across = Math.max(1, Math.floor((width + em) / (least + 4 * em)));
    // The pictures are close, so a line keeps each from running into the one below.
    const parted = blocks.map((block, index) =>
      index < across ? block : stack([(cell) => rule(cell), block], 0.3 * em),
    );
    return columns(parted, across, em, 0.3 * em)(width);
  };
}
