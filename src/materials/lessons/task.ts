// One task on a pupil's sheet: its words, grids to draw on, and lines to explain on.

import { gridSize, PITCH, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { outline, rule } from "../../typeset/frame/shapes.ts";
import type { Size } from "../../typeset/frame/units.ts";
import {
  type Block,
  columns,
  NoRoom,
  overlay,
  row,
  stack,
  tagged,
  together,
  within,
} from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { Style } from "../components/cached-frame.ts";
import { drawingOf, legiblePitch, toDrawOn } from "./diagram.ts";
import type { Label, Task } from "./lesson.ts";
import { evenRows, letterOf } from "./pictures.ts";
import { numberTable } from "./table.ts";
import type { WordedTask } from "./words.ts";

/** Pictures shrink to this share of the pitch that is asked for, before some go on to another row. */
const SQUEEZE = 0.6;

/** The share of the width that a lone picture may take, with the task's words beside it. */
const LONE_SHARE = 0.5;

// In ems.
const PADDING = 0.7;
const GAP = 0.6;
const WRITING_LINE = 1.8;
const SHORTEST_BLANK = 1.8;
const ROOM_FOR_LINES_BESIDE = 30;

/** How a task is set. */
export interface Setting {
  /** The most that dots are set apart. */
  readonly pitch: number;
  /** Of a page, which no picture may pass. */
  readonly height: number;
  /** More lines to write on, though never more than twice its own. */
  readonly extraLines?: number;
}

export function taskBlock(style: Style, task: WordedTask, { pitch, height, extraLines = 0 }: Setting): Block {
  const { em, body, strong, accent } = style.theme;
  const { title, ask, diagrams, table, givenRows = 1, lines = 0 } = task;
  const words = stack([paragraph(title, { ...strong, colour: accent, role: "H2" }), paragraph(ask, body)]);
  const toFill = table && numberTable(style, table, givenRows);
  const writing = Array.from(
    { length: lines + Math.min(lines, extraLines) },
    (): Block => (width) => rule(width, WRITING_LINE * em),
  );
  return together((width) => {
    if (diagrams?.length !== 1 || width < ROOM_FOR_LINES_BESIDE * em) {
      const pictures = diagrams && cards(style, task, pitch, { width, height });
      return stack([stack([words, toFill, pictures], 0.4 * em), ...writing])(width);
    }
    // A lone picture stands beside the lines, and beside the words too unless a table lies between.
    const wanted = gridSize(drawingOf(diagrams[0]).extent, pitch).width + 3 * em;
    const card = cards(style, task, pitch, { width: Math.min(LONE_SHARE * width, wanted), height });
    if (toFill) return stack([words, toFill, row([stack(writing), card], em)], 0.4 * em)(width);
    return row([stack([words, ...writing]), card], em)(width);
  });
}

/** A task's pictures at one pitch, each in a border with its letter and its blanks. */
function cards(style: Style, { diagrams = [], blanks = [] }: Task, maxPitch: number, room: Size): Frame {
  const { em, small } = style.theme;
  const drawings = diagrams.map((diagram) => drawingOf(toDrawOn(style, diagram)));
  const { narrowest, block: toFill } = blanksOf(style, blanks);
  const letterWidth = diagrams.length > 1 ? 1.2 * em : 0;

  const innerWidth = (across: number): number => (room.width + GAP * em) / across - (GAP + 2 * PADDING) * em;
  const pitchWith = (across: number, height: number): number => {
    const width = innerWidth(across);
    const size = {
      width: width - letterWidth,
      height: height - toFill(width).height - (2 * PADDING + 0.25) * em,
    };
    return Math.min(maxPitch, ...drawings.map(({ extent }) => pitchToFit(extent, size)));
  };
  const least = Math.max(PITCH.min, ...diagrams.map((diagram) => legiblePitch(style, diagram)));
  const across = evenRows(
    diagrams.length,
    (count) =>
      innerWidth(count) >= narrowest &&
      pitchWith(count, Infinity) >= SQUEEZE * maxPitch &&
      pitchWith(count, room.height) >= least,
  );
  const [width, pitch] = [innerWidth(across), pitchWith(across, room.height)];
  if (pitch < least) throw new NoRoom();

  const pictures = drawings.map(({ draw }) => draw(style, pitch));
  const size = { width: width - letterWidth, height: Math.max(...pictures.map(({ height }) => height)) };
  const framed = pictures.map((picture, index): Block => {
    const letter = letterOf(index, diagrams);
    const corner =
      letter && within(label(letter, { ...small, bold: true }), { width: letterWidth, height: 0 }, 0, 0);
    const top = row([corner, within(picture, size, 0.5, 0.5)]);
    const contents = stack([top, toFill], blanks.length > 0 ? em / 4 : 0)(width);
    return (outer) =>
      overlay(outline({ width: outer, height: contents.height + 2 * PADDING * em }, em / 2), contents);
  });
  return columns(framed, across, GAP * em)(room.width);
}

/** The blanks under a picture, as many abreast as fit, and the least width that holds any one of them. */
function blanksOf({ theme, words }: Style, blanks: readonly Label[]): { narrowest: number; block: Block } {
  const { em, body } = theme;
  const names = blanks.map((name) => label(words.plain(`lessons.labels.${name}`), body));
  const narrowest = Math.max(0, ...names.map(({ width }) => width + SHORTEST_BLANK * em));
  const line: Block = (width) => rule(width, 1.6 * em);
  const lines = names.map(
    (name): Block =>
      (width) =>
        tagged("P", row([name, line], em / 4, 1)(width)),
  );
  const gap = em / 2;
  const abreast = (width: number): number =>
    Math.max(1, Math.min(names.length, Math.floor((width + gap) / (narrowest + gap))));
  return { narrowest, block: (width) => columns(lines, abreast(width), gap, 0)(width) };
}
