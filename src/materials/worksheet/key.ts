// The full key: every right answer as a picture, and a reason to say aloud.

import { lazyMap } from "../../basics/lazy.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { gridSize } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import { rule } from "../../typeset/frame/shapes.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { fitsIn, type Size } from "../../typeset/frame/units.ts";
import {
  type Block,
  batches,
  columns,
  ifRoom,
  row,
  stack,
  tagged,
  together,
  within,
} from "../../typeset/layout/blocks.ts";
import { stackedPages } from "../../typeset/layout/paginate.ts";
import { label, paragraph, type Rich } from "../../typeset/layout/text.ts";
import { cachedFrame } from "../components/cached-frame.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted } from "../components/masthead.ts";
import { pictureOf } from "../components/picture.ts";
import { WRITE_IN } from "../components/unprintable.ts";
import { answerText, reasonScene } from "./answers.ts";
import { bookmarkOf, levelName, nameOn, sheetName } from "./labels.ts";
import { codeOf } from "./pieces.ts";
import { reasonText } from "./reasons.ts";
import { byLevel, type Pupil, type SheetSet } from "./sheet-set.ts";

// In ems.
const NARROWEST_TEXT = 11;
const PITCH = 1.2;

/** A short key has larger type, and the first of these pitches at which it keeps to one page. */
const ROOMY = { pupils: 2, type: 1.25, pitches: [2, 1.6, PITCH] };

/** In characters. Beside such a reason the picture is the shorter, so the topic and code save a line above both. */
const LONG_REASON = 130;

/** A paragraph takes time to wrap, so a long list of names is set as several. */
const NAMES_A_PARAGRAPH = 50;

export function fullAnswers(
  context: PrintContext,
  { pupils: everyone, puzzlesOf, same, hidesLevels }: SheetSet,
  pupils: Iterable<Pupil>,
  room: Size,
): Iterable<Frame> {
  const { em } = context.theme;
  const part = (on: PrintContext, set: readonly Pupil[], pitch: number): Frame => {
    const top = same ? setHeading(on, set) : [pupilHeading(on, set[0], !hidesLevels)];
    return together(stack([...top, entries(on, puzzlesOf(set[0]), pitch)], em / 3))(room.width);
  };
  let sets: Iterable<readonly Pupil[]> = same ? byLevel([...pupils]) : lazyMap(pupils, (pupil) => [pupil]);
  if (same || everyone.length <= ROOMY.pupils) {
    const few = [...sets];
    const roomy = { ...context, theme: createTheme(context.theme, ROOMY.type) };
    for (const pitch of ROOMY.pitches) {
      const parts = (): Frame[] => few.map((set) => part(roomy, set, pitch));
      const body = ifRoom(() => stack(parts(), 2 * em)(room.width));
      if (body && fitsIn(body.height, room.height)) return [body];
    }
    sets = few;
  }
  const parts = lazyMap(sets, (set) => part(context, set, PITCH));
  return stackedPages(parts, room, em, 2 * em);
}

function pupilHeading(context: PrintContext, pupil: Pupil, showLevel: boolean): Block {
  const title = dotted([sheetName(context, pupil), pupil.name && (nameOn(context, pupil) ?? WRITE_IN)]);
  return heading(context, title, bookmarkOf(context, pupil), showLevel && levelName(context, pupil));
}

/** Sheets do not show their level, so the key says who has each set. */
function setHeading(context: PrintContext, pupils: readonly Pupil[]): Block[] {
  const title = levelName(context, pupils[0]);
  const who = (pupil: Pupil): string => {
    const name = nameOn(context, pupil);
    return name ? `${name}\u00a0(${pupil.number})` : sheetName(context, pupil).replaceAll(" ", "\u00a0");
  };
  const lists = batches(pupils.map(who), NAMES_A_PARAGRAPH).map(dotted);
  return [heading(context, title, title), ...lists.map((list) => paragraph(list, context.theme.small))];
}

function heading({ theme }: PrintContext, title: Rich, bookmark: string, aside?: string | false): Block {
  const parts = [paragraph(title, theme.subheading), aside && label(aside, theme.small)];
  const line = row(parts, theme.em, "baseline");
  return (width) => ({
    bookmark,
    ...tagged("H2", stack([line, rule(width, 1.5, 1.5, theme.accent)])(width)),
  });
}

function entries(context: PrintContext, puzzles: readonly Puzzle[], ems: number): Block {
  const { theme, words } = context;
  const { em } = theme;
  const pitch = Math.max(ems * em, pitchForLetters(theme.small.floor));
  const widest = Math.max(...puzzles.map(({ grid }) => gridSize(grid, pitch).width));
  const least = widest + NARROWEST_TEXT * em;
  const reasons = puzzles.map((puzzle) => reasonText(words, puzzle));
  const isWordy = reasons.some(({ length }) => length > LONG_REASON);

  const blocks = puzzles.map((puzzle, index): Block => {
    const picture = pictureOf(context, reasonScene(puzzle), pitch);
    const topic = words.plain(`worksheet.types.${puzzle.type}.topic`);
    const title: Block = (width) => entryTitle(context, index + 1, topic, width);
    const answer: Block = (width) => entryText(context, answerText(words, puzzle), reasons[index], width);
    const code = codeOf(context, puzzle);
    const text = stack([title, answer, code]);
    const column = within(picture, { width: widest, height: picture.height }, 0, 0);
    return (width) => {
      if (width < least) return stack([text, picture], em / 3)(width);
      if (!isWordy) return row([column, text], 0.7 * em)(width);
      const top = row([title, code(width / 2)], em / 2, "baseline");
      return stack([top, row([column, answer], 0.7 * em)], em / 8)(width);
    };
  });
  return (width) => {
    const across = Math.max(1, Math.floor((width + em) / (least + 4 * em)));
    // The pictures are close, so a line keeps each from running into the one below.
    const parted = blocks.map((block, index) =>
      index < across ? block : stack([(cell) => rule(cell), block], pitch / 4),
    );
    return columns(parted, across, em, pitch / 4)(width);
  };
}

const entryTitle = cachedFrame(({ theme, words }, number: number, topic: string, width: number) =>
  paragraph(words.rich("worksheet.key.entry", { number, topic }), theme.small)(width),
);

const entryText = cachedFrame(({ theme }, answer: string, reason: string, width: number) =>
  tagged("P", stack([paragraph(answer, theme.strong), paragraph(reason, theme.small)])(width)),
);
