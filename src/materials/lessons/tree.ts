// A tree of cases: a row of pictures for each move, and the final scores under the last.

import { PLAYER_MARKS } from "../../game/notation.ts";
import { scoreOf } from "../../game/position.ts";
import { pitchToFit } from "../../typeset/frame/dots.ts";
import { type Frame, type Mark, place } from "../../typeset/frame/frame.ts";
import { drawScene } from "../../typeset/frame/position.ts";
import { centredText, outline } from "../../typeset/frame/shapes.ts";
import { BLACK, HAIRLINE } from "../../typeset/frame/theme.ts";
import { type Block, overlay, tagged } from "../../typeset/layout/blocks.ts";
import type { Style } from "../components/cached-frame.ts";
import { playedOut } from "./games.ts";
import type { Case } from "./lesson.ts";

// In ems.
const PITCH = 1.5;
const PADDING = 0.25;
const BRANCH = 0.8;
const MARKS_COLUMN = 1.2;

const endingsOf = (one: Case): Case[] => one.replies?.flatMap(endingsOf) ?? [one];

const depthOf = ({ replies }: Case): number => 1 + Math.max(0, ...(replies ?? []).map(depthOf));

const finalScore = ({ scene }: Case): string => scoreOf(playedOut(scene).position).join("–");

export function caseTree({ theme, words }: Style, cases: readonly Case[]): Block {
  const { em } = theme;
  const endings = cases.flatMap(endingsOf);
  const depth = Math.max(...cases.map(depthOf));

  return (width) => {
    const share = (width - MARKS_COLUMN * em) / endings.length;
    const room = { width: share - 3 * PADDING * em, height: Infinity };
    const pitch = Math.min(PITCH * em, pitchToFit(cases[0].scene.position.grid, room));
    const framed = ({ scene }: Case): Frame => {
      const picture = drawScene(scene, pitch, theme);
      const size = { width: picture.width + 2 * PADDING * em, height: picture.height + 2 * PADDING * em };
      return overlay(outline(size, PADDING * em), picture);
    };
    const { height } = framed(cases[0]);
    const topOf = (level: number): number => level * (height + BRANCH * em);
    // A case stands over the middle of the endings that it leads to.
    const middleOf = (one: Case): number => {
      const own = endingsOf(one);
      return MARKS_COLUMN * em + (endings.indexOf(own[0]) + own.length / 2) * share;
    };

    function marksOf(one: Case, level: number): Mark[] {
      const [frame, foot] = [framed(one), { x: middleOf(one), y: topOf(level) + height }];
      const below = one.replies?.flatMap((reply): Mark[] => [
        {
          kind: "stroke",
          from: foot,
          to: { x: middleOf(reply), y: topOf(level + 1) },
          weight: HAIRLINE,
          colour: BLACK,
        },
        ...marksOf(reply, level + 1),
      ]) ?? [centredText(finalScore(one), { x: foot.x, y: foot.y + 0.75 * em }, theme.small.size, true)];
      return [place(frame, foot.x - frame.width / 2, topOf(level)), ...below];
    }

    const movers = Array.from({ length: depth }, (_, level) =>
      centredText(PLAYER_MARKS[level % 2], { x: em / 2, y: topOf(level) + height / 2 }, em, true),
    );
    const marks = [...movers, ...cases.flatMap((one) => marksOf(one, 0))];
    const alt = words.plain("lessons.picture.tree", { list: endings.map(finalScore).join(", ") });
    return tagged("Figure", { width, height: topOf(depth) + em / 2, marks }, alt);
  };
}
