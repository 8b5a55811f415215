// What the key prints of a puzzle's games, as plain data for the checker.
import { formatLine } from "../../src/game/notation.ts";
import {
  storyHeading,
  storyMoral,
  storyScene,
  storySteps,
  storySums,
} from "../../src/materials/worksheet/story.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { storiesOf } from "../../src/puzzles/stories.ts";
import { loadWording } from "../../src/templates/load.ts";

const english = loadWording(nodePlatform(), "en");

export function printedStories(puzzle, words = english) {
  const name = (line) => (line === undefined ? undefined : formatLine(puzzle.grid, line));
  return storiesOf(puzzle).map((story, index, [answer]) => {
    const { heavy, dashed, labels } = storyScene(puzzle, story);
    const moral = index > 0 ? [storyMoral(words, puzzle, answer, story)] : [];
    const sentences = [...storySteps(words, story), ...storySums(words, story), ...moral];
    return {
      heading: storyHeading(words, story),
      sentences: sentences.map((sentence) => sentence.replaceAll("\u00a0", " ")),
      picture: { thick: heavy.map(name), dashed: dashed.map(name), labels },
      turns: story.turns.map(({ line, back }) => ({ line: name(line), back })),
    };
  });
}
