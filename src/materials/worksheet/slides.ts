// Each puzzle for the whole class to see, and then its answer.

import { formatCode } from "../../game/code.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { type Block, tagged } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Style } from "../components/cached-frame.ts";
import type { PrintContext } from "../components/context.ts";
import { type Figure, slide } from "../components/slide.ts";
import { answerText, questionScene, reasonScene } from "./answers.ts";
import { isInPlay, puzzleHeading } from "./pieces.ts";
import { reasonText } from "./reasons.ts";

export function* slidePages(
  context: PrintContext,
  puzzles: readonly Puzzle[],
  name: string,
): Generator<Page> {
  const { words } = context;
  for (const [index, puzzle] of puzzles.entries()) {
    const key = `worksheet.types.${puzzle.type}` as const;
    const both = { title: words.rich(`${key}.question`), note: formatCode(puzzle.position) };
    const figures = (scene: Scene): Figure[] => [{ scene, coordinates: "lines" in puzzle.answer }];
    const answer = ({ theme }: Style): Block => paragraph(answerText(words, puzzle), theme.heading);

    yield slide(context, {
      ...both,
      figures: figures(questionScene(puzzle)),
      text: [(style) => heading(style, puzzle, index + 1), words.rich(`${key}.hint`)],
      bookmark: index === 0 ? name : undefined,
    });
    yield slide(context, {
      ...both,
      figures: figures(reasonScene(puzzle)),
      text: [answer, reasonText(words, puzzle)],
    });
  }
}

/** With no word of whose move it is beside it, a bare number could be taken for the answer. */
function heading(style: Style, puzzle: Puzzle, number: number): Block {
  if (!isInPlay(puzzle.type))
    return paragraph(style.words.plain("marking.puzzle", { number }), style.theme.heading);
  return (width) => tagged("H2", puzzleHeading(style, puzzle, number)(width));
}
