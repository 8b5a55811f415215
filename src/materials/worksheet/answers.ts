// A puzzle and its answer, in pictures and in words.

import { chainsOf, runOf } from "../../game/chains.ts";
import type { Box } from "../../game/grid.ts";
import { TYPES } from "../../puzzles/catalogue.ts";
import type { Puzzle, TypeName } from "../../puzzles/puzzle.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import type { KeysUnder, Wording } from "../../wording/wording.ts";
import { numbered } from "../content/scenes.ts";
import { scoreValues } from "./reasons.ts";

/** From level 4 on it matters whose move it is and what the score is, and an answer is played out. */
export const isInPlay = (type: TypeName): boolean => TYPES[type].level >= 4;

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

/** What is written in the boxes that a player may take or hand back, in the types that ask which to do. */
export const OFFERED = "?";
const ON_OFFER: readonly TypeName[] = ["double-cross", "leave-four"];

export const questionScene = ({ type, position, line }: Puzzle): Scene => ({
  position,
  dashed: line === undefined ? [] : [line],
  labels: ON_OFFER.includes(type) ? runOf(position).boxes.map((box) => [box, OFFERED]) : [],
});

/** The right lines alone, for a picture too small to hold letters. */
export const linesScene = ({ position, answer }: Puzzle): Scene => ({
  position: { ...position, owners: position.owners.map(() => null) },
  heavy: "lines" in answer ? answer.lines : [],
  isThumbnail: true,
});

/** Every right line is heavy. */
export const answerScene = (puzzle: Puzzle): Scene => ({
  position: puzzle.position,
  dashed: puzzle.waiting ?? questionScene(puzzle).dashed,
  heavy: "lines" in puzzle.answer ? puzzle.answer.lines : [],
  labels: labelsOf(puzzle),
});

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
