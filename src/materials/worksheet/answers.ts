// A puzzle and its answer, in pictures and in words.

import { chainsOf, runOf } from "../../game/chains.ts";
import type { Box } from "../../game/grid.ts";
import type { Puzzle, TypeName } from "../../puzzles/puzzle.ts";
import { sequelOf } from "../../puzzles/sequel.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import type { KeysUnder, Wording } from "../../wording/wording.ts";
import { numbered } from "../content/scenes.ts";
import { scoreValues } from "./reasons.ts";

/** The types that offer a choice to mark, which says more than its lines do. Each is the key of a reason. */
export const CHOICES: Partial<Record<TypeName, readonly KeysUnder<"worksheet.choices.">[]>> = {
  "double-cross": ["take-all", "leave-two"],
  "leave-four": ["take-four", "leave-four"],
  "chain-or-loop": ["keep-loop", "open-loop"],
};

/** The types whose answer is found by adding up the lengths of chains. */
const ADDED_UP: readonly TypeName[] = ["open-chain", "double-cross", "who-wins"];

function labelsOf({ type, position, groups = [] }: Puzzle): [Box, string][] {
  if (!ADDED_UP.includes(type)) return groups.flatMap(numbered);
  const offered = runOf(position).boxes;
  return chainsOf(position)
    .filter(({ boxes }) => !offered.includes(boxes[0]))
    .map(({ boxes }) => [boxes[boxes.length >> 1], String(boxes.length)]);
}

/** The types that ask whether to take some boxes. Their words call those "the boxes marked ?". */
const ON_OFFER: readonly TypeName[] = ["double-cross", "leave-four"];

export const questionScene = ({ type, position, line }: Puzzle): Scene => ({
  position,
  dashed: line === undefined ? [] : [line],
  labels: ON_OFFER.includes(type) ? runOf(position).boxes.map((box) => [box, "?"]) : [],
});

/** The right lines alone, for a picture too small to hold letters. */
export const linesScene = ({ position, answer }: Puzzle): Scene => ({
  position: { ...position, owners: position.owners.map(() => null) },
  heavy: "lines" in answer ? answer.lines : [],
});

/** Every right line is heavy. */
export const answerScene = (puzzle: Puzzle): Scene => ({
  position: puzzle.position,
  dashed: puzzle.waiting ?? questionScene(puzzle).dashed,
  heavy: "lines" in puzzle.answer ? puzzle.answer.lines : [],
  labels: labelsOf(puzzle),
});

/** The answer, and any game that follows it: its safe lines dashed, and its chains numbered as they are taken. */
export function reasonScene(puzzle: Puzzle): Scene {
  const [scene, sequel] = [answerScene(puzzle), sequelOf(puzzle)];
  if (!sequel) return scene;
  return {
    ...scene,
    dashed: sequel.moves.flatMap(({ line, isSafe }) => (isSafe && !scene.heavy?.includes(line) ? line : [])),
    labels: sequel.takings.flatMap(({ boxes }, index) =>
      boxes.map((box) => [box, String(index + 1)] as const),
    ),
  };
}

/** The answer in a few words, such as "Yes" or "X: 3, O: 2". */
export function answerText(words: Wording, { type, answer, reason }: Puzzle): string {
  if ("yes" in answer) return words.plain(answer.yes ? "worksheet.yes" : "worksheet.no");
  if ("score" in answer) return words.plain("worksheet.score", scoreValues(words, answer.score));
  if ("boxes" in answer) return words.plain("common.boxes", { count: answer.boxes });
  if ("chains" in answer) return answer.chains.join(", ");
  const choice = CHOICES[type]?.find((key) => key === reason.key);
  // Users' templates word these two answers apart from their choices.
  if (choice === "take-all" || choice === "leave-two") return words.plain(`worksheet.key.${choice}`);
  if (choice) return words.plain(`worksheet.choices.${choice}`);
  return words.plain("worksheet.key.lines", { count: answer.lines.length });
}
