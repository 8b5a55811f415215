// The worked example that a sheet shows for each type.

import { runOf } from "../../game/chains.ts";
import { playAll, scoreOf } from "../../game/position.ts";
import { exampleOf, TYPES } from "../../puzzles/catalogue.ts";
import type { TypeName } from "../../puzzles/puzzle.ts";
import { type Story, storiesOf } from "../../puzzles/stories.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import type { Values, Wording } from "../../wording/wording.ts";
import { played, withRunNumbered } from "../content/scenes.ts";
import { answerScene, answerText } from "./answers.ts";
import { reasonValues, scoreValues } from "./reasons.ts";
import { storyScene } from "./story.ts";

/** From level 5 on, a caption alone would not show how the answer is found, so the example is played out. */
export const hasLongExample = (type: TypeName): boolean => TYPES[type].level >= 5;

interface Example {
  readonly scene: Scene;
  /** For its caption. */
  readonly values: Values;
  readonly story?: Story;
}

export function workedExample(words: Wording, type: TypeName): Example {
  // Where the answer is a small number, the example has one that no puzzle has, so that copying it never pays.
  if (type === "count-score") {
    const scene = played("3x2", "a1-b1 a1-a2 a2-b2 b1-c1 b1-b2 b2-c2");
    return { scene, values: scoreValues(words, scoreOf(scene.position)) };
  }
  if (type === "box-run") {
    const walls = "a1-b1 b1-c1 c1-d1 d1-e1 e1-e2 e2-e3 a2-b2 b2-c2 c2-d2 b3-c3 c3-d3 d3-e3";
    const scene = withRunNumbered(played("5x3", `${walls} a1-a2`));
    return { scene, values: { count: runOf(scene.position).boxes.length } };
  }

  const puzzle = exampleOf(type);
  const [first = 0, second = 0] = puzzle.groups?.map(({ length }) => length) ?? [];
  const values = { ...reasonValues(words, puzzle), answer: answerText(words, puzzle), first, second };
  if (hasLongExample(type)) {
    const [story] = storiesOf(puzzle);
    return { scene: storyScene(puzzle, story), values, story };
  }
  const scene = answerScene(puzzle);
  return { scene: type === "double-cross" ? withTwoHandedBack(scene) : scene, values };
}

/** One line further on, when the other player has taken the two boxes. */
function withTwoHandedBack(scene: Scene): Scene {
  const [taking, leaving] = runOf(scene.position).lines;
  return { ...scene, position: playAll(scene.position, [leaving, taking]), dashed: [taking] };
}
