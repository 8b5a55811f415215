// One sheet's part of the full key: each answer as a picture, with its reason.

import type { Puzzle } from "../../puzzles/puzzle.ts";
import { type Story, storiesOf } from "../../puzzles/stories.ts";
import { gridSize, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import { blank, rule } from "../../typeset/frame/shapes.ts";
import { type Block, columns, row, stack, tagged, together, within } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import { cachedFrame, type Style } from "../components/cached-frame.ts";
import { pictureAgain, pictureOf } from "../components/picture.ts";
import { answerScene, answerText, isInPlay } from "./answers.ts";
import { besideOrStacked, readAsOne } from "./arrange.ts";
import { codeOf, standingOf } from "./pieces.ts";
import { reasonText } from "./reasons.ts";
import { storyHeading, storyMoral, storyScene, storyText } from "./story.ts";

// In ems.
const NARROWEST_TEXT = 11;
const BESIDE = 0.7;

/** In ems. A game is followed on its picture with a finger, so that picture is the larger. */
const STORY_PITCH = 1.7;

/** What all of a sheet's entries are drawn with. */
interface Setting {
  readonly style: Style;
  readonly pitch: number;
  /** The height of a page. */
  readonly tallest: number;
}

/** Answers that are seen at a glance stand in columns. Each that is played out takes the whole width. */
export function entriesOf(style: Style, puzzles: readonly Puzzle[], ems: number, tallest: number): Block {
  const { em, small } = style.theme;
  const setting = { style, pitch: Math.max(ems * em, pitchForLetters(small.floor)), tallest };
  const seen = puzzles.filter(({ type }) => !isInPlay(type));
  const playedOut = puzzles.slice(seen.length).map((puzzle, index) => {
    const number = seen.length + index + 1;
    const entry = playedOutEntry(setting, puzzle, number);
    const explained = index === 0 ? stack([(width) => legend(style, width), entry], em / 3) : entry;
    return together(number === 1 ? explained : ruledOff(explained, em / 3));
  });
  return stack([seen.length > 0 && shortEntries(setting, seen), ...playedOut], em / 2);
}

/** The pictures are close, so a line keeps each from running into the one below. */
const ruledOff = (entry: Block, gap: number): Block => stack([(width) => rule(width), entry], gap);

function shortEntries(setting: Setting, puzzles: readonly Puzzle[]): Block {
  const { style, pitch } = setting;
  const { em } = style.theme;
  const widest = Math.max(...puzzles.map(({ grid }) => gridSize(grid, pitch).width));
  const blocks = puzzles.map((puzzle, index) => {
    const picture = pictureOf(style, answerScene(puzzle), pitch);
    const text = stack([titleOf(style, puzzle, index + 1), verdictOf(style, puzzle), codeOf(style, puzzle)]);
    const column = within(picture, { width: widest, height: picture.height }, 0, 0);
    return captioned(setting, column, readAsOne("P", text));
  });
  return (width) => {
    const across = Math.max(1, Math.floor((width + em) / (widest + (NARROWEST_TEXT + 4) * em)));
    const parted = blocks.map((block, index) => (index < across ? block : ruledOff(block, pitch / 4)));
    return columns(parted, across, em, pitch / 4)(width);
  };
}

/** The answer and its reason, then the game that follows it beside the game that follows the tempting move. */
function playedOutEntry(setting: Setting, puzzle: Puzzle, number: number): Block {
  const { style, pitch, tallest } = setting;
  const { em } = style.theme;
  const stories = storiesOf(puzzle);
  const games = stories.map((story) => storyBlock(setting, puzzle, story, stories[0]));
  const { width: widest } = gridSize(puzzle.grid, Math.max(pitch, STORY_PITCH * em));
  const limits = { narrowest: 2 * (widest + (BESIDE + NARROWEST_TEXT) * em) + em, tallest };

  const facts: Block = (width) => factsLine(style, standingOf(style.words, puzzle), width);
  const top = [titleOf(style, puzzle, number), facts];
  const oneLine = row([...top, codeOf(style, puzzle, "right")], em, "baseline");

  // Where right lines lead to different games, the story follows one, and another picture shows them all.
  const lines = "lines" in puzzle.answer ? puzzle.answer.lines : [];
  const all = lines.length > stories[0].first.length && {
    position: puzzle.position,
    heavy: lines,
    isThumbnail: true,
  };
  const verdict = verdictOf(style, puzzle);
  const parts = [
    readAsOne("H3", besideOrStacked(oneLine, stack([...top, codeOf(style, puzzle)]), limits)),
    all ? captioned(setting, pictureOf(style, all, pitch), verdict) : verdict,
    all && blank(0, em / 3),
    besideOrStacked(columns(games, 2, em), stack(games, em / 2), limits),
  ];
  return stack(parts, em / 3);
}

function storyBlock(setting: Setting, puzzle: Puzzle, story: Story, answer: Story): Block {
  const { style } = setting;
  const { theme, words } = style;
  const moral = story === answer ? undefined : storyMoral(words, puzzle, answer, story);
  const heading: Block = (width) => subheading(style, storyHeading(words, story), width);
  const text = readAsOne("P", stack([heading, storyText(style, story, theme.small.size, moral)]));
  // A later story with no line of its own is followed on the first picture.
  if (story !== answer && story.first.length === 0) return text;
  return (width) => {
    const fitting = pitchToFit(puzzle.grid, { width, height: setting.tallest });
    const pitch = Math.max(setting.pitch, Math.min(STORY_PITCH * theme.em, fitting));
    const draw = story === answer ? pictureOf : pictureAgain;
    return captioned(setting, draw(style, storyScene(puzzle, story), pitch), text)(width);
  };
}

function captioned({ style, tallest }: Setting, picture: Frame, text: Block): Block {
  const { em } = style.theme;
  const limits = { narrowest: picture.width + NARROWEST_TEXT * em, tallest };
  return besideOrStacked(row([picture, text], BESIDE * em), stack([picture, text], em / 3), limits);
}

const titleOf =
  (style: Style, { type }: Puzzle, number: number): Block =>
  (width) =>
    title(style, number, style.words.plain(`worksheet.types.${type}.topic`), width);

const title = cachedFrame(({ theme, words }, number: number, topic: string, width: number) =>
  paragraph(words.rich("worksheet.key.entry", { number, topic }), theme.small)(width),
);

const verdictOf =
  (style: Style, puzzle: Puzzle): Block =>
  (width) =>
    verdict(style, answerText(style.words, puzzle), reasonText(style.words, puzzle), width);

const verdict = cachedFrame(({ theme }, answer: string, reason: string, width: number) =>
  tagged("P", stack([paragraph(answer, theme.strong), paragraph(reason, theme.small)])(width)),
);

const legend = cachedFrame(({ theme, words }, width: number) =>
  paragraph(words.plain("worksheet.key.legend"), theme.small)(width),
);

const factsLine = cachedFrame(({ theme }, facts: string[], width: number) =>
  paragraph(facts.join("\u00a0· "), theme.small)(width),
);

const subheading = cachedFrame(({ theme }, text: string, width: number) =>
  paragraph(text, { ...theme.small, bold: true, role: "H3" })(width),
);
