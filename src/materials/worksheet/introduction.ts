// What opens each type of puzzle on a sheet: its question, how to go about it, and a worked example.

import type { TypeName } from "../../puzzles/puzzle.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import type { Size } from "../../typeset/frame/units.ts";
import { type Block, row, stack } from "../../typeset/layout/blocks.ts";
import { paragraph, type Span } from "../../typeset/layout/text.ts";
import type { Wording } from "../../wording/wording.ts";
import { cachedFrame, type Style } from "../components/cached-frame.ts";
import { pictureOf } from "../components/picture.ts";
import { isInPlay } from "./answers.ts";
import { besideOrStacked, readAsOne } from "./arrange.ts";
import { hasLongExample, workedExample } from "./examples.ts";
import { type SheetContext, spokenIn } from "./languages.ts";
import { storyText } from "./story.ts";

/** The least width, in ems, at which an example stands beside the question, and its share of that width. */
const BAND = { short: { least: 30, share: 0.44 }, long: { least: 39, share: 0.6 } };

/** In ems: the most for an example's pitch and height, and the least for the words beside it. */
const EXAMPLE = { short: { pitch: 1.9, height: 3.2, text: 6 }, long: { pitch: 2.2, height: 6, text: 11 } };

/** `room` is its width, and the height of a page. */
export function introduction(context: SheetContext, type: TypeName, room: Size): Frame {
  const { second, theme } = context;
  const { width, height } = room;
  const own = withExample(context, type, width, height);
  return second ? stack([own, translation(second, type, width)], theme.em / 2)(width) : own;
}

/** The question, and perhaps how to go about it. It also opens a page on which a type runs on. */
export const instruction = cachedFrame(
  ({ theme, words }, type: TypeName, hasHint: boolean, width: number) => {
    const question = paragraph(words.rich(`worksheet.types.${type}.question`), theme.heading);
    const hint = paragraph(
      words.rich(`worksheet.types.${type}.hint`),
      isInPlay(type) ? theme.body : theme.lead,
    );
    return stack([question, hasHint && hint], theme.em / 6)(width);
  },
);

const withExample = cachedFrame((style, type: TypeName, width: number, tallest: number) => {
  const { em } = style.theme;
  const text: Block = (room) => instruction(style, type, true, room);
  const example = exampleBlock(style, type, tallest);
  const { least, share } = hasLongExample(type) ? BAND.long : BAND.short;
  const beside: Block = () => row([text, example(share * width)], 1.5 * em, 0.5)(width);
  return besideOrStacked(beside, stack([text, example], 0.7 * em), { narrowest: least * em, tallest })(width);
});

function exampleBlock(style: Style, type: TypeName, tallest: number): Block {
  const { theme, words } = style;
  const { em, body, small } = theme;
  const { scene, story } = workedExample(words, type);
  const { columns, rows } = scene.position.grid;
  const shape = story ? EXAMPLE.long : EXAMPLE.short;
  const size = story ? (body.size + small.size) / 2 : isInPlay(type) ? small.size : body.size;
  const caption = paragraph(captionOf(words, type, "\n"), { ...body, size });
  const text = story ? readAsOne("P", stack([caption, storyText(style, story, size)], em / 4)) : caption;
  return (width) => {
    const pitch = Math.min(shape.pitch * em, (shape.height * em) / (rows - 1), width / columns);
    const picture = pictureOf(style, scene, Math.max(pitch, pitchForLetters(small.floor)));
    const limits = { narrowest: picture.width + shape.text * em, tallest };
    const beside = row([picture, text], 0.7 * em, story ? 0 : 0.5);
    return besideOrStacked(beside, stack([picture, text], em / 3), limits)(width);
  };
}

const captionOf = (words: Wording, type: TypeName, afterLabel: string): Span[] => [
  { text: words.plain("worksheet.example") + afterLabel, bold: true },
  ...words.rich(`worksheet.types.${type}.example`, workedExample(words, type).values),
];

/** The same words in the class's language. They are for an adult, so they are small. */
const translation = cachedFrame(({ theme, words }, type: TypeName, width: number) => {
  const { small } = theme;
  const paragraphs = [
    paragraph(words.rich(`worksheet.types.${type}.question`), { ...small, bold: true }),
    paragraph(words.rich(`worksheet.types.${type}.hint`), small),
    paragraph(captionOf(words, type, "\u00a0· "), small),
  ];
  return stack(paragraphs.map((each) => spokenIn(words, each)))(width);
});
