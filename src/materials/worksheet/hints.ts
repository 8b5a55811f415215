// Two steps of help for each puzzle: where to look, and then what to count. Nothing here reads an answer.

import { chainsOf, takeAll } from "../../game/chains.ts";
import { allBoxes, type Box, boxesBeside } from "../../game/grid.ts";
import { threeSidedBoxes } from "../../game/position.ts";
import type { Puzzle, TypeName } from "../../puzzles/puzzle.ts";
import { gridSize } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { pitchForLetters, type Scene } from "../../typeset/frame/position.ts";
import { rule } from "../../typeset/frame/shapes.ts";
import { type Block, inline, row, stack, together, within } from "../../typeset/layout/blocks.ts";
import { paginate } from "../../typeset/layout/paginate.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import { cachedFrame } from "../components/cached-frame.ts";
import { pictureOf } from "../components/picture.ts";
import { questionScene } from "./answers.ts";
import { besideOrStacked, readAsOne } from "./arrange.ts";
import { hintsHeader } from "./header.ts";
import { type SheetContext, spokenIn } from "./languages.ts";
import { type Draw, pupilPages } from "./pupil-pages.ts";
import type { SheetSet } from "./sheet-set.ts";

/** What is written in the boxes that step 1 points to. */
const LOOK = "#";

// In ems.
const PITCH = 1.5;
const NARROWEST_STEP = 12;

const STEPS = ["look", "count"] as const;
type Step = (typeof STEPS)[number];

type Focus = (puzzle: Pick<Puzzle, "position" | "line">) => readonly Box[];

const threeSided: Focus = ({ position }) => threeSidedBoxes(position);
const twoSided: Focus = ({ position: { grid, gaps } }) => allBoxes(grid).filter((box) => gaps[box] === 2);
const junctions: Focus = ({ position: { grid, gaps } }) => allBoxes(grid).filter((box) => gaps[box] > 2);
const chainEnds: Focus = ({ position }) => chainsOf(takeAll(position)).map(({ boxes }) => boxes[0]);

/** Where to look. It goes by the position alone, so it marks what is right and what is wrong alike. */
const FOCUS: Readonly<Record<TypeName, Focus>> = {
  "finishes-box": ({ position, line }) => (line === undefined ? [] : boxesBeside(position.grid, line)),
  "count-score": () => [],
  "two-boxes": threeSided,
  "safe-line": twoSided,
  "box-run": threeSided,
  "count-chains": chainEnds,
  "open-chain": chainEnds,
  "double-cross": chainEnds,
  "who-wins": chainEnds,
  "winning-line": junctions,
  "leave-four": chainEnds,
  "chain-or-loop": chainEnds,
  control: junctions,
  fork: junctions,
  "losing-line": junctions,
};

function hintScene(puzzle: Puzzle): Scene {
  const { labels = [], ...scene } = questionScene(puzzle);
  return { ...scene, labels: [...labels, ...FOCUS[puzzle.type](puzzle).map((box) => [box, LOOK] as const)] };
}

/** Draws hints in one context. Pupils who need another, such as large print, need another of these. */
export function hintPages(context: SheetContext, set: SheetSet): Draw {
  const gap = context.theme.em / 2;
  const frameFor = pupilPages(context, hintsHeader(context, set.highest), set.note(context));
  return (pupil) => {
    const { width, heightOf, pagesOf } = frameFor(pupil);
    const puzzles = set.puzzlesOf(pupil);
    const pitch = Math.max(PITCH * context.theme.em, pitchForLetters(context.theme.small.floor));
    const widest = Math.max(...puzzles.map(({ grid }) => gridSize(grid, pitch).width));
    const hints = puzzles.map((puzzle, index) => {
      const picture = pictureOf(context, hintScene(puzzle), pitch);
      const figure = within(picture, { width: widest, height: picture.height }, 0, 0);
      const hint = hintRow(context, puzzle.type, index + 1, figure, heightOf(0));
      return together(stack([hint, rule(width)], gap))(width);
    });
    return pagesOf([...paginate(hints, heightOf, gap)], gap);
  };
}

function hintRow(
  context: SheetContext,
  type: TypeName,
  number: number,
  picture: Frame,
  tallest: number,
): Block {
  const { theme, second } = context;
  const { em } = theme;
  const numeral = label(String(number), theme.heading);
  const figure = inline([within(numeral, { width: 1.7 * em, height: numeral.height }, 0, 0), picture]);
  const steps = STEPS.map((step) => {
    const own: Block = (width) => stepText(context, type, step, width);
    return stack([own, second && ((width) => stepAgain(second, type, step, width))], em / 4);
  });
  const roomFor = (abreast: number) => ({ narrowest: figure.width + abreast * NARROWEST_STEP * em, tallest });
  const stacked = stack([numeral, picture, ...steps], em / 2);
  const narrow = besideOrStacked(row([figure, stack(steps, em / 2)], em), stacked, roomFor(1));
  return besideOrStacked(row([figure, ...steps], em), narrow, roomFor(2));
}

const stepText = cachedFrame(({ theme, words }, type: TypeName, step: Step, width: number) => {
  const heading = paragraph(words.plain(`worksheet.hints.${step}`), { ...theme.strong, role: "H2" });
  const text = paragraph(words.rich(`worksheet.types.${type}.${step}`), theme.body);
  return readAsOne("P", stack([heading, text]))(width);
});

const stepAgain = cachedFrame(({ theme, words }, type: TypeName, step: Step, width: number) =>
  spokenIn(words, paragraph(words.rich(`worksheet.types.${type}.${step}`), theme.small))(width),
);
