// A 16:9 slide, to be read from the back of a room: a title, some scenes, and a few lines of text.

import { problem } from "../../problem/problem.ts";
import { type Lattice, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame, Page } from "../../typeset/frame/frame.ts";
import type { Paper } from "../../typeset/frame/paper.ts";
import { drawScene, pitchForLetters, type Scene } from "../../typeset/frame/position.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { fitsIn, mm, type Size } from "../../typeset/frame/units.ts";
import {
  type Block,
  batches,
  ifRoom,
  inline,
  NoRoom,
  stack,
  tagged,
  within,
} from "../../typeset/layout/blocks.ts";
import { evenShare } from "../../typeset/layout/table.ts";
import { paragraph, type Rich } from "../../typeset/layout/text.ts";
import { letterhead } from "./brand.ts";
import type { Style } from "./cached-frame.ts";
import type { PrintContext } from "./context.ts";
import { withCoordinates } from "./coordinates.ts";
import { lettered } from "./lettered.ts";
import { bodySize, footer, page, textWidth } from "./page.ts";
import { describeScene } from "./picture.ts";

export interface Slide {
  readonly title: Rich;
  /** One stands beside the text, and more stand above it. */
  readonly figures?: readonly Figure[];
  /** Paragraphs, or blocks that are set in the style that they are given. */
  readonly text: readonly (Rich | ((style: Style) => Block))[];
  /** Small print at the foot, for whoever is presenting. */
  readonly note?: string;
  readonly bookmark?: string;
}

export type Figure = (SceneFigure | Drawing) & {
  /** What it is called, among several. */
  readonly letter?: string;
};

interface SceneFigure {
  readonly scene: Scene;
  /** Names the dots, so that a line can be called out. */
  readonly coordinates?: boolean;
}

/** A picture that draws itself, at whatever pitch there is room for. */
export interface Drawing {
  /** The lattice of dots that takes the same room. */
  readonly extent: Lattice;
  draw(style: Style, pitch: number): Frame;
}

export const SLIDE: Paper = { name: "16:9", width: 960, height: 540 };

/** A slide is laid out at half its size, so that its dots and lines come out twice as heavy as on paper. */
const SCALE = 2;
const MARGIN = mm(15) / SCALE;
const GAP = 16;
const MAX_PITCH = 64;

const MOST_ABREAST = 5;

/** The text takes the first of these sizes that fits. On the slide they are 36 pt down to 20. */
const TEXT_SIZES = [18, 16, 15, 14, 13, 12, 11, 10];

export function slide(given: PrintContext, { title, figures = [], text, note = "", bookmark }: Slide): Page {
  const paper = { ...SLIDE, width: SLIDE.width / SCALE, height: SLIDE.height / SCALE, zoom: SCALE };
  const theme = { ...createTheme({ ...given.theme, largePrint: false }), margin: MARGIN };
  const context = { ...given, paper, theme };
  const heading = paragraph(title, { ...theme.title, size: 22, floor: 16 });
  const header = letterhead(context, () => ({ within: heading }), { scale: 0.6 })(textWidth(context));
  const headerFooter = { header, footer: footer(context, note) };
  const body = bodyOf(context, figures, text, bodySize(context, headerFooter));
  return page(context, headerFooter, body, bookmark);
}

function bodyOf(style: Style, figures: readonly Figure[], text: Slide["text"], room: Size): Frame {
  const { width, height } = room;
  if (figures.length === 0) return within(textIn(style, text, room), room, 0, 0.4);
  if (figures.length === 1 && isStrip(figures[0])) {
    const half = { width, height: (height - GAP / 2) / 2 };
    return stack([picturesIn(style, figures, half), textIn(style, text, half)], GAP / 2)(width);
  }
  if (figures.length === 1) {
    const picture = picturesIn(style, figures, { width: 0.48 * width - GAP / 2, height: height - GAP / 2 });
    return inline([picture, textIn(style, text, { width: 0.52 * width - GAP, height })], 1.5 * GAP, 0.5);
  }
  const textWithin = (share: number): Frame => textIn(style, text, { width, height: share * height });
  const words = ifRoom(() => textWithin(0.4)) ?? textWithin(0.75);
  const pictures = picturesIn(style, figures, { width, height: height - words.height - GAP / 2 });
  return stack([pictures, words], GAP / 2)(width);
}

/** A long row of boxes, which would be too small beside the text. */
function isStrip(figure: Figure): boolean {
  const { columns, rows } = drawingOf(figure).extent;
  return columns - 1 >= 4 * (rows - 1);
}

/** At one pitch, filling a room. */
function picturesIn({ theme, words }: Style, figures: readonly Figure[], room: Size): Frame {
  const abreast = evenShare(figures.length, MOST_ABREAST);
  const rows = batches(figures, abreast);
  const bold = { words, theme: { ...theme, largePrint: true } };
  const draw = (figure: Figure, pitch: number): Frame => {
    const picture = drawingOf(figure).draw(bold, pitch);
    return figure.letter ? lettered(picture, figure.letter, theme.body) : picture;
  };
  // Letters and borders take room too, so the grids alone give only an upper bound.
  const grids = rows[0].map((figure) => drawingOf(figure).extent);
  const most = Math.min(
    MAX_PITCH,
    room.width / grids.reduce((sum, { columns }) => sum + columns - 1, 0),
    ...grids.map((grid) => pitchToFit(grid, { ...room, height: room.height / rows.length })),
  );
  const least = figures.length > 1 ? pitchForLetters(theme.small.floor) : 1;
  for (let pitch = most; pitch >= least; pitch *= 0.95) {
    const drawn = figures.map((figure) => draw(figure, pitch));
    const frames = batches(drawn, abreast).map((some) => inline(some, GAP / 2, 1));
    const all = stack(frames, GAP / 2, 0.5)(Math.max(...frames.map(({ width }) => width)));
    if (fitsIn(all.width, room.width) && fitsIn(all.height, room.height)) return within(all, room, 0.5, 0.5);
  }
  throw tooFull();
}

function drawingOf(figure: Figure): Drawing {
  if ("draw" in figure) return figure;
  const { scene, coordinates } = figure;
  return {
    extent: scene.position.grid,
    draw({ theme, words }, pitch) {
      const picture = drawScene(scene, pitch, theme);
      const whole = coordinates ? withCoordinates(picture, scene.position.grid, pitch, theme.em) : picture;
      return tagged("Figure", whole, describeScene(words, scene));
    },
  };
}

function textIn({ theme: look, words }: Style, text: Slide["text"], { width, height }: Size): Frame {
  for (const size of TEXT_SIZES) {
    const theme = createTheme(look, size / look.em);
    const blocks = text.map((item) =>
      typeof item === "function" ? item({ theme, words }) : paragraph(item, theme.body),
    );
    const frame = stack(blocks, size / 2)(width);
    if (fitsIn(frame.height, height)) return frame;
  }
  throw tooFull();
}

const tooFull = (): NoRoom => new NoRoom(problem("common.problems.full-slide", {}, { option: "templates" }));
