// What stands above and below a puzzle's grid: its number, the state of play, the place for the answer, its code.

import { formatCode } from "../../game/code.ts";
import { PLAYER_MARKS } from "../../game/notation.ts";
import { scoreOf } from "../../game/position.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { outline, rule } from "../../typeset/frame/shapes.ts";
import { type Block, inline, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import type { Wording } from "../../wording/wording.ts";
import { cachedFrame, type Style } from "../components/cached-frame.ts";
import { CHOICES, isInPlay } from "./answers.ts";
import { inBoth, type SheetContext, spokenIn } from "./languages.ts";
import { scoreValues } from "./reasons.ts";

/** Whose move it is, and the score, for the types where they matter. */
export function standingOf(words: Wording, { type, position }: Puzzle): string[] {
  if (!isInPlay(type)) return [];
  const score = scoreOf(position);
  const soFar = score.some((boxes) => boxes > 0) ? "worksheet.so-far" : "worksheet.no-score";
  return [
    words.plain("worksheet.to-move", { mark: PLAYER_MARKS[position.toMove] }),
    words.plain(soFar, scoreValues(words, score)),
  ];
}

export function puzzleHeading(
  style: Style & Pick<SheetContext, "second">,
  puzzle: Puzzle,
  number: number,
): Block {
  const { words, second } = style;
  const own: Block = (width) => heading(style, number, standingOf(words, puzzle), width);
  if (!second || !isInPlay(puzzle.type)) return own;
  return stack([own, (width) => standingAgain(second, standingOf(second.words, puzzle), width)]);
}

const heading = cachedFrame(({ theme }, number: number, standing: string[], width: number) => {
  const text = stack(standing.map((line, index) => paragraph(line, index === 0 ? theme.strong : theme.body)));
  return tagged("H3", row([label(String(number), theme.heading), text], 0.7 * theme.em, "baseline")(width));
});

const standingAgain = cachedFrame(({ theme, words }, standing: string[], width: number) =>
  spokenIn(words, paragraph(standing.join("\u00a0· "), theme.small))(width),
);

/** It is for the teacher and the practice board, so it is as small as type may be. */
export const codeOf = ({ theme: { small } }: Style, { position }: Puzzle, align = small.align): Block =>
  paragraph(formatCode(position), { ...small, size: small.floor, align });

/** Below the grid: where the answer goes, unless it is only drawn, and the position's code. */
export function puzzleFoot(context: SheetContext, puzzle: Puzzle, width: number): Frame {
  const blank = blankFor(context, puzzle);
  const place = blank && answerPlace(context, blank.shape, isInPlay(puzzle.type), blank.labels, width);
  return tagged("P", stack([place, codeOf(context, puzzle, "centre")], 0.45 * context.theme.em)(width));
}

type Shape = "choice" | "yes-no" | "score" | "number" | "list";

/** What a pupil fills in. It depends on the kind of answer alone, so it gives nothing away. */
function blankFor(
  context: SheetContext,
  { type, answer }: Puzzle,
): { shape: Shape; labels: string[] } | undefined {
  const say = (key: MessageKey): string => inBoth(context, (words) => words.plain(key));
  const choices = CHOICES[type];
  if (choices) return { shape: "choice", labels: choices.map((key) => say(`worksheet.choices.${key}`)) };
  if ("yes" in answer) return { shape: "yes-no", labels: [say("worksheet.yes"), say("worksheet.no")] };
  if ("score" in answer) return { shape: "score", labels: PLAYER_MARKS.slice(0, 2) };
  if ("boxes" in answer) return { shape: "number", labels: [say("worksheet.boxes")] };
  return "chains" in answer ? { shape: "list", labels: [say("worksheet.chains")] } : undefined;
}

/** In ems: the width and height of each box to write in. */
const BOXES = { choice: [1.1, 1.1], "yes-no": [1.6, 1.6], score: [2.6, 2.1], number: [2.6, 2.1] };

const answerPlace = cachedFrame(
  ({ theme }, shape: Shape, isForOlder: boolean, labels: string[], width: number) => {
    const { em } = theme;
    const style = { ...(isForOlder ? theme.body : theme.lead), role: undefined };
    if (shape === "list")
      return row([paragraph(labels[0], style)(width / 2), (rest) => rule(rest, 2 * em)], 0.4 * em, 1)(width);

    const [across, down] = BOXES[shape];
    const box = outline({ width: across * em, height: down * em }, em / 4);
    const pair = (text: Block | Frame): Block =>
      row(shape === "score" ? [text, box] : [box, text], 0.4 * em, 0.5);
    // The pairs stand on one line or, if their words are too long for that, on a line each.
    const frames = labels.map((text) => pair(label(text, style))(Infinity));
    const abreast = inline(frames, 1.2 * em);
    if (abreast.width <= width) return stack([abreast], 0, 0.5)(width);
    const pairs = labels.map((text) => pair(paragraph(text, style)));
    return stack(pairs, em / 3)(width);
  },
);
