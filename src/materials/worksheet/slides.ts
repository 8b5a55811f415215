// Each puzzle for the whole class to see, then its answer, and then any games that explain it.

import { formatCode } from "../../game/code.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { storiesOf } from "../../puzzles/stories.ts";
import type { Page } from "../../typeset/frame/frame.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { type Block, tagged } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Style } from "../components/cached-frame.ts";
import type { PrintContext } from "../components/context.ts";
import { type Figure, slide } from "../components/slide.ts";
import { answerScene, answerText, isInPlay, questionScene } from "./answers.ts";
import { puzzleHeading } from "./pieces.ts";
import { reasonText } from "./reasons.ts";
import { storyHeading, storyMoral, storyScene, storySteps, storySums } from "./story.ts";

/** With more turns than this, a line for each would make the type too small, so they run on. */
const MOST_LISTED = 4;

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
      figures: figures(answerScene(puzzle)),
      text: [answer, reasonText(words, puzzle)],
    });
    const stories = storiesOf(puzzle);
    for (const story of stories) {
      const moral = story === stories[0] ? [] : [storyMoral(words, puzzle, stories[0], story)];
      const steps = storySteps(words, story);
      const sums = story.sums ? [[{ text: storySums(words, story).join("\n"), bold: true }]] : [];
      yield slide(context, {
        ...both,
        title: storyHeading(words, story),
        figures: figures(storyScene(puzzle, story)),
        text: [steps.join(steps.length > MOST_LISTED ? " " : "\n"), ...sums, ...moral],
      });
    }
  }
}

/** With no word of whose move it is beside it, a bare number could be taken for the answer. */
function heading(style: Style, puzzle: Puzzle, number: number): Block {
  if (!isInPlay(puzzle.type))
    return paragraph(style.words.plain("marking.puzzle", { number }), style.theme.heading);
  return (width) => tagged("H2", puzzleHeading(style, puzzle, number)(width));
}
