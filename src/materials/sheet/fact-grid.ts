// A grid with a fact at the top of each box. Below it is room for an initial or, in the key, the answer.

import { memo } from "../../basics/memo.ts";
import { boxCount, cornerOf, type Grid, type Line } from "../../game/grid.ts";
import { dotCentre } from "../../typeset/frame/dots.ts";
import { type Mark, place } from "../../typeset/frame/frame.ts";
import { drawStart } from "../../typeset/frame/position.ts";
import { mm } from "../../typeset/frame/units.ts";
import { tagged } from "../../typeset/layout/blocks.ts";
import type { Rich } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import type { Surface } from "../components/game-tile.ts";
import { gridPhrase } from "../content/phrases.ts";
import { type Lettering, LINE_HEIGHT, withFraction, wrapped } from "./fact-text.ts";
import { type Fact, type Scoring, totalOf } from "./facts.ts";

/** Keeps a fact clear of the pencil lines on both sides. */
const CLEARANCE = { least: mm(3.5), comfortable: mm(5) };

/** In ems: a box with a fact of one line above an initial. */
const HEIGHT = { least: 3.2, comfortable: 4 };

/** How far down its box the middle of a one-line fact stands. */
const FACT_DOWN = 0.3;

/** In ems. */
const ANSWER_GAP = 0.15;

export interface Boards {
  readonly grid: Grid;
  /** The lines that are there before the game starts. */
  readonly drawn: readonly Line[];
  readonly scoring: Scoring;
  /** All that may be dealt. */
  readonly facts: readonly Fact[];
  factsOf(game: number): Fact[];
}

/** A plain number is its own answer. */
export const isQuestion = ({ text, answer }: Fact): boolean => text !== answer;

/** Takes out the spaces around the signs. */
const closeUp = (text: string): string => text.replace(/(?<=[\d_]) ([+−×·÷:=]) (?=[\d_])/g, "$1");

const most = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((sofar, item) => Math.max(sofar, measure(item)), 0);

export function factGrids(context: PrintContext, boards: Boards, withAnswers = false): Surface {
  const { theme, words } = context;
  const { grid, drawn, facts, factsOf } = boards;
  const { metrics, em } = theme;
  const { floor } = theme.body;
  const showsAnswer = (fact: Fact): boolean => withAnswers && isQuestion(fact);
  const question = (fact: Fact, text = fact.text): Lettering =>
    fact.hasFraction ? withFraction(metrics, text) : wrapped(metrics, text);
  const answer = memo((text: string) => wrapped(metrics, text, true));

  const answers = facts.filter(showsAnswer).map((fact) => answer(fact.answer));
  const [loose, tight] = [
    facts.map((fact) => question(fact)),
    facts.map((fact) => question(fact, closeUp(fact.text))),
  ];
  const [spaced, closed] = [loose, tight].map((some) => most([...some, ...answers], ({ width }) => width));
  const moreLines = (some: readonly Lettering[]): number =>
    LINE_HEIGHT * most(some, ({ lines }) => lines - 1);
  const further = moreLines(loose) + moreLines(answers);
  const comfortablePitch = Math.max(spaced * em + CLEARANCE.comfortable, (HEIGHT.comfortable + further) * em);

  function marksOf(dealt: readonly Fact[], pitch: number): Mark[] {
    const size = Math.max(
      floor,
      Math.min((em * pitch) / comfortablePitch, (pitch - CLEARANCE.least) / closed),
    );
    const isTight = spaced * size + CLEARANCE.least > pitch;
    return dealt.flatMap((fact, box) => {
      const { column, row } = cornerOf(grid, box);
      const { x, y } = dotCentre({ column: column + 0.5, row }, pitch);
      const asked = question(fact, isTight ? closeUp(fact.text) : fact.text);
      if (!showsAnswer(fact)) {
        const taller = LINE_HEIGHT * (asked.lines - 1) * size;
        return asked.marks({ x, y: y + FACT_DOWN * (pitch - taller) + taller / 2 }, size);
      }
      // In the key, a fact and its answer stand together in the middle, and so apart from the next box's.
      const told = answer(fact.answer);
      const [above, below] = [told, asked].map(
        ({ lines }) => ((LINE_HEIGHT * lines + ANSWER_GAP) * size) / 2,
      );
      const middle = y + pitch / 2;
      return [...asked.marks({ x, y: middle - above }, size), ...told.marks({ x, y: middle + below }, size)];
    });
  }

  return {
    extent: grid,
    isAddedUp: boards.scoring === "values",
    leastPitch: Math.max(closed * floor + CLEARANCE.least, (HEIGHT.least + further) * floor),
    comfortablePitch,
    total: totals(context, boards, withAnswers),
    draw(game, pitch) {
      const dealt = factsOf(game);
      const start = drawStart(grid, drawn, pitch, theme.largePrint && !withAnswers);
      const list = dealt.map((fact) => (showsAnswer(fact) ? `${fact.text}: ${fact.answer}` : fact.text));
      return tagged(
        "Figure",
        { width: start.width, height: start.height, marks: [place(start, 0, 0), ...marksOf(dealt, pitch)] },
        words.plain("sheet.arithmetic.grid", { grid: gridPhrase(words, grid), list: list.join("; ") }),
      );
    },
  };
}

function totals({ words }: PrintContext, boards: Boards, withAnswers: boolean): (game?: number) => Rich {
  const { grid, scoring, facts, factsOf } = boards;
  const boxes = boxCount(grid);
  if (scoring === "boxes") return () => words.rich("sheet.total", { count: boxes });
  // A lone box's total is its answer.
  if (boxes === 1 && !withAnswers && facts.some(isQuestion)) return () => "";
  // The total has the decimal mark and the minus sign that the answers have.
  const mark = facts.some(({ answer }) => answer.includes(",")) ? "," : ".";
  const longest = "9".repeat(most(facts, ({ answer }) => answer.length) + String(boxes).length);
  return (game) => {
    const total = game ? String(totalOf(factsOf(game), scoring)) : longest;
    return words.rich("sheet.arithmetic.total", { count: total.replace(".", mark).replace("-", "−") });
  };
}
