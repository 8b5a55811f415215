// A grid with a fact at the top of each box. Below it is room for an initial or, in the key, the answer.

import { boxCount, cornerOf, type Grid } from "../../game/grid.ts";
import { dotCentre } from "../../typeset/frame/dots.ts";
import { place, type Text } from "../../typeset/frame/frame.ts";
import { drawDots } from "../../typeset/frame/position.ts";
import { centredText } from "../../typeset/frame/shapes.ts";
import { mm } from "../../typeset/frame/units.ts";
import { tagged } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import type { Filling } from "../components/game-tile.ts";
import { gridPhrase } from "../content/phrases.ts";
import { type Fact, totalOf } from "./facts.ts";

/** Keeps a fact clear of the pencil lines on both sides. */
const CLEARANCE = { least: mm(3.5), comfortable: mm(5) };

/** A box holds a fact above an initial. In ems of the fact's type. */
const HEIGHT = { least: 3.2, comfortable: 4 };

/** How far down its box the middle of a fact stands, and of its answer. */
const DOWN = { fact: 0.3, answer: 0.68 };

interface Boards {
  readonly grid: Grid;
  /** All that may be dealt. */
  readonly facts: readonly Fact[];
  factsOf(game: number): Fact[];
}

const closeUp = (text: string): string => text.replaceAll(" ", "");

export function factGrids(
  { theme, words }: PrintContext,
  { grid, facts, factsOf }: Boards,
  withAnswers = false,
): Filling {
  const boxes = boxCount(grid);
  const { floor } = theme.body;
  const [spaced, closed] = [(text: string) => text, closeUp].map((set) =>
    Math.max(...facts.map(({ text }) => theme.metrics.widthOf(set(text), false))),
  );
  const comfortablePitch = Math.max(spaced * theme.em + CLEARANCE.comfortable, HEIGHT.comfortable * theme.em);
  const highest = boxes * Math.max(...facts.map(({ value }) => value));
  const asks = facts.some(({ text, value }) => text !== String(value));
  const showsAnswers = asks && withAnswers;
  // A lone box's total is its answer.
  const hidesTotal = asks && boxes === 1 && !withAnswers;

  return {
    leastPitch: Math.max(closed * floor + CLEARANCE.least, HEIGHT.least * floor),
    comfortablePitch,
    total: (game) =>
      hidesTotal
        ? ""
        : words.rich("sheet.arithmetic.total", { count: game ? totalOf(factsOf(game)) : highest }),
    draw(game, pitch) {
      const size = Math.max(floor, (theme.em * pitch) / comfortablePitch);
      const isTight = spaced * size + CLEARANCE.least > pitch;
      const inBox = (box: number, down: number, text: string, bold = false): Text => {
        const { column, row } = cornerOf(grid, box);
        return centredText(text, dotCentre({ column: column + 0.5, row: row + down }, pitch), size, bold);
      };
      const dealt = factsOf(game);
      const texts = dealt.flatMap(({ text, value }, box) => [
        inBox(box, DOWN.fact, isTight ? closeUp(text) : text),
        ...(showsAnswers ? [inBox(box, DOWN.answer, String(value), true)] : []),
      ]);
      const dots = drawDots(grid, pitch, theme.largePrint && !withAnswers);
      const list = dealt.map(({ text, value }) => (showsAnswers ? `${text} = ${value}` : text)).join(", ");
      return tagged(
        "Figure",
        { width: dots.width, height: dots.height, marks: [place(dots, 0, 0), ...texts] },
        words.plain("sheet.arithmetic.grid", { grid: gridPhrase(words, grid), list }),
      );
    },
  };
}
