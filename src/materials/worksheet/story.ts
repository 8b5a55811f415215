// A story as a picture and as sentences, each of which can be checked on that picture.

import type { Box } from "../../game/grid.ts";
import { PLAYER_MARKS } from "../../game/notation.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { finalScore, partingLines, type Story } from "../../puzzles/stories.ts";
import type { Turn } from "../../solver/best-play.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { type Block, stack } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Wording } from "../../wording/wording.ts";
import { cachedFrame, type Style } from "../components/cached-frame.ts";
import { OFFERED } from "./answers.ts";

/** The first line is thick, lines that come later are dashed, and each chain or loop shows its length once. */
export function storyScene({ position }: Puzzle, story: Story): Scene {
  const labelsOf = ({ line, boxes }: Turn): [Box, string][] => {
    if (line === undefined) return boxes.map((box) => [box, OFFERED]);
    return boxes.length > 0 ? [[boxes[boxes.length >> 1], String(boxes.length)]] : [];
  };
  return {
    position,
    heavy: story.first,
    dashed: partingLines(position, story),
    labels: story.turns.flatMap(labelsOf),
  };
}

export const storyHeading = (words: Wording, { topic }: Story): string =>
  words.plain(`worksheet.story.headings.${topic}`);

/** A sentence for each turn. */
export const storySteps = (words: Wording, { first, turns }: Story): string[] =>
  turns.map((turn, index) => stepOf(words, turn, index === 0 && first.length > 0));

function stepOf(words: Wording, { player, line, boxes, isLoop, back }: Turn, isThick: boolean): string {
  const count = boxes.length;
  const values = {
    giver: PLAYER_MARKS[player],
    taker: PLAYER_MARKS[1 - player],
    count,
    take: count - back,
    back,
  };
  if (line === undefined) return words.plain(`worksheet.story.${back > 0 ? "leaves" : "takes"}`, values);
  if (count === 0) return words.plain(`worksheet.story.${isThick ? "thick" : "safe"}`, values);
  const shape = isLoop ? "loop" : "chain";
  const reply = back === 0 ? "taken" : back === count ? "returned" : "shared";
  return words.plain(`worksheet.story.${shape}-${reply}`, values);
}

/** Each player's boxes added up, such as "X: 1 + 6 = 7". */
export function storySums(words: Wording, story: Story): string[] {
  const totals = finalScore(story);
  return (story.sums ?? []).map((terms, player) => {
    const total = totals[player] || words.plain("worksheet.zero");
    const sum = terms.length > 1 ? `${terms.join(" + ")} = ${total}` : total;
    return words.plain("worksheet.story.sum", { mark: PLAYER_MARKS[player], sum });
  });
}

/** What a later story shows, beside the answer's: another winner, or fewer boxes for whoever went astray. */
export function storyMoral(words: Wording, { type }: Puzzle, answer: Story, story: Story): string {
  const [x, o] = finalScore(story);
  if (type === "winning-line" || type === "losing-line")
    return words.plain(`worksheet.story.${x === o ? "draw" : "wins"}`, { mark: PLAYER_MARKS[x > o ? 0 : 1] });
  const lost = finalScore(answer)[0] - x;
  return words.plain("worksheet.story.fewer", {
    mark: PLAYER_MARKS[lost > 0 ? 0 : 1],
    count: Math.abs(lost),
  });
}

/** Its steps, one under another, and then its sums. */
export function storyText(style: Style, story: Story, size: number, moral?: string): Block {
  const { theme, words } = style;
  return (width) => {
    const line = (text: string): Frame => sentence(style, text, size, width);
    const sums = storySums(words, story).map((sum) => paragraph(sum, { ...theme.strong, size }));
    return stack([...storySteps(words, story).map(line), ...sums, moral && line(moral)])(width);
  };
}

const sentence = cachedFrame(({ theme }, text: string, size: number, width: number) =>
  paragraph(text, { ...theme.body, size })(width),
);
