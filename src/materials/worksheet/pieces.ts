// What stands around a puzzle's grid: the instructions, a worked example, and the place for the answer.

import { formatCode } from "../../game/code.ts";
import { PLAYER_MARKS } from "../../game/notation.ts";
import { scoreOf } from "../../game/position.ts";
import { TYPES } from "../../puzzles/catalogue.ts";
import type { Puzzle, TypeName } from "../../puzzles/puzzle.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import { outline, rule } from "../../typeset/frame/shapes.ts";
import { type Block, inline, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import { cachedFrame, type Style } from "../components/cached-frame.ts";
import { pictureOf } from "../components/picture.ts";
import { CHOICES } from "./answers.ts";
import { workedExample } from "./examples.ts";
import { scoreValues } from "./reasons.ts";

/** From level 4 on it matters whose move it is, and what the score is. */
export const isInPlay = (type: TypeName): boolean => TYPES[type].level >= 4;

const ROOM_BESIDE = 30;

/** A type's question, how to go about it, and a worked example: beside them, or in a narrow place below. */
export const introduction = cachedFrame((style, type: TypeName, hasExample: boolean, width: number) => {
  const { theme, words } = style;
  const { em } = theme;
  const key = `worksheet.types.${type}` as const;
  const forChildren = TYPES[type].level <= 3;
  const text = stack(
    [
      paragraph(words.rich(`${key}.question`), theme.heading),
      paragraph(words.rich(`${key}.hint`), forChildren ? theme.lead : theme.body),
    ],
    em / 6,
  );
  if (!hasExample) return text(width);

  const { scene, values } = workedExample(words, type);
  const pitch = Math.max(
    Math.min(1.9 * em, (3.2 * em) / (scene.position.grid.rows - 1)),
    pitchForLetters(theme.small.floor),
  );
  const picture = pictureOf(style, scene, pitch);
  const caption = paragraph(
    [{ text: `${words.plain("worksheet.example")}\n`, bold: true }, ...words.rich(`${key}.example`, values)],
    forChildren ? theme.body : theme.small,
  );
  const example = row([picture, caption], 0.7 * em, 0.5);
  return width >= ROOM_BESIDE * em
    ? row([text, example(0.44 * width)], 1.5 * em, 0.5)(width)
    : stack([text, example], 0.7 * em)(width);
});

/** Above the grid: the puzzle's number and, where they matter, whose move it is and the score. */
export function puzzleHeading(style: Style, { type, position }: Puzzle, number: number): Block {
  const play = isInPlay(type) ? [position.toMove, ...scoreOf(position)] : [];
  return (width) => heading(style, number, play, width);
}

const heading = cachedFrame(({ theme, words }, number: number, play: number[], width: number) => {
  const [mover, ...score] = play;
  const soFar = score.some((boxes) => boxes > 0) ? "worksheet.so-far" : "worksheet.no-score";
  const text = stack([
    play.length > 0 && paragraph(words.rich("worksheet.to-move", { mark: PLAYER_MARKS[mover] }), theme.body),
    play.length > 0 && paragraph(words.rich(soFar, scoreValues(words, score)), theme.body),
  ]);
  return tagged("H3", row([label(String(number), theme.heading), text], 0.7 * theme.em, "baseline")(width));
});

export const codeOf = ({ theme: { small } }: Style, { position }: Puzzle, align = small.align): Block =>
  paragraph(formatCode(position), { ...small, size: small.floor, align });

/** Below the grid: where the answer goes, unless it is drawn, and the position's code. */
export function puzzleFoot(style: Style, puzzle: Puzzle, width: number): Frame {
  const { type, answer } = puzzle;
  const [kind] = Object.keys(answer);
  const isDrawn = kind === "lines" && !CHOICES[type];
  const parts = [!isDrawn && centredAnswerPlace(style, type, kind, width), codeOf(style, puzzle, "centre")];
  return tagged("P", stack(parts, 0.45 * style.theme.em)(width));
}

const centredAnswerPlace = cachedFrame((style, type: TypeName, kind: string, width: number) =>
  stack([answerPlace(style, type, kind)], 0, 0.5)(width),
);

/** It depends on the kind of answer alone, so it gives nothing away. */
function answerPlace({ theme, words }: Style, type: TypeName, kind: string): Block {
  const { em } = theme;
  const style = { ...(isInPlay(type) ? theme.body : theme.lead), role: undefined };
  const box = (width: number, height: number): Frame =>
    outline({ width: width * em, height: height * em }, em / 4);

  /** Words and boxes on one line or, if their words are too long for that, a pair to a line. */
  function pairs(...all: (string | Frame)[][]): Block {
    const setWith = (setText: typeof label | typeof paragraph): Block[] =>
      all
        .map((pair) => pair.map((item) => (typeof item === "string" ? setText(item, style) : item)))
        .map((pair) => row(pair, 0.4 * em, 0.5));
    const frames = setWith(label).map((pair) => pair(Infinity));
    const abreast = inline(frames, 1.2 * em);
    return (width) => (abreast.width <= width ? abreast : stack(setWith(paragraph), em / 3)(width));
  }

  const choices = CHOICES[type];
  if (choices)
    return pairs(...choices.map((key) => [box(1.1, 1.1), words.plain(`worksheet.choices.${key}`)]));
  if (kind === "yes")
    return pairs(...(["yes", "no"] as const).map((key) => [box(1.6, 1.6), words.plain(`worksheet.${key}`)]));
  if (kind === "score") return pairs(...PLAYER_MARKS.slice(0, 2).map((mark) => [mark, box(2.6, 2.1)]));
  if (kind === "boxes") return pairs([box(2.6, 2.1), words.plain("worksheet.boxes")]);
  return (width) => {
    const name = paragraph(words.plain("worksheet.chains"), style)(width / 2);
    return row([name, (rest) => rule(rest, 2 * em)], 0.4 * em, 1)(width);
  };
}
