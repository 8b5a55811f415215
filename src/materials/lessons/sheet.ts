// The pupils' sheet: tasks, grids to draw on, and lines to explain on.

import { gridSize, PITCH, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Frame, Page } from "../../typeset/frame/frame.ts";
import { pitchForLetters } from "../../typeset/frame/position.ts";
import { outline, rule } from "../../typeset/frame/shapes.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { mm, type Size } from "../../typeset/frame/units.ts";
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
import type { PrintContext } from "../components/context.ts";
import { masthead } from "../components/masthead.ts";
import { textWidth } from "../components/page.ts";
import { pictureOf } from "../components/picture.ts";
import type { Label, Lesson, WordedTask } from "./lesson.ts";
import { flowedPages } from "./pages.ts";
import { evenRows, letterOf } from "./pictures.ts";
import { numberTable } from "./table.ts";

/** The most that dots are set apart: the first of these at which the tasks keep to one sheet of paper. */
const PITCHES = [22, 19, 17, 15, 14, 13].map(mm);
const LARGE_PRINT_PITCHES = PITCHES.slice(0, 2);

/** Pictures shrink to this share of that pitch, before some go on to another row. */
const SQUEEZE = 0.6;

// In ems.
const PADDING = 0.7;
const GAP = 0.6;
const WRITING_LINE = 1.8;
const SHORTEST_BLANK = 1.8;
const ROOM_FOR_LINES_BESIDE = 30;

export function sheetPages(given: PrintContext, lesson: Lesson, name: string): Page[] {
  // Children read 14 pt.
  const context = { ...given, theme: createTheme(given.theme, 14 / 12) };
  const { theme, words } = context;
  const heading = masthead(given, { title: lesson.title, facts: name, hostLabel: "marking.teacher" });
  const header = stack(
    [heading, lineToFill(context, words.plain("common.name"))],
    theme.em / 3,
  )(textWidth(context));
  return flowedPages(given, {
    header,
    name: lesson.title,
    across: 1,
    arrangements: (theme.largePrint ? LARGE_PRINT_PITCHES : PITCHES).map((pitch) => (height) => [
      lesson.tasks.map((task) => taskBlock(context, task, pitch, height)),
    ]),
  });
}

function taskBlock(context: PrintContext, task: WordedTask, pitch: number, height: number): Block {
  const { em, body, strong, accent } = context.theme;
  const { title, ask, scenes, table, lines = 0 } = task;
  const words = stack([paragraph(title, { ...strong, colour: accent, role: "H2" }), paragraph(ask, body)]);
  const writing = Array.from({ length: lines }, (): Block => (width) => rule(width, WRITING_LINE * em));
  return together((width) => {
    // A lone picture has its words and its lines beside it.
    if (scenes?.length === 1 && width >= ROOM_FOR_LINES_BESIDE * em) {
      const card = Math.min(0.42 * width, gridSize(scenes[0].position.grid, pitch).width + 3 * em);
      return row(
        [stack([words, ...writing]), cards(context, task, pitch, { width: card, height })],
        em,
      )(width);
    }
    const work = [
      scenes && cards(context, task, pitch, { width, height }),
      table && numberTable(context, table, false),
    ];
    return stack([stack([words, ...work], 0.4 * em), ...writing])(width);
  });
}

/** A task's pictures at one pitch, each in a border with its letter and its blanks. */
function cards(context: PrintContext, task: WordedTask, maxPitch: number, room: Size): Frame {
  const { scenes = [], blanks = [] } = task;
  const { theme } = context;
  const { em } = theme;
  const { narrowest, block: toFill } = blanksOf(context, blanks);
  const letterWidth = scenes.length > 1 ? 1.2 * em : 0;

  const innerWidth = (across: number): number => (room.width + GAP * em) / across - (GAP + 2 * PADDING) * em;
  const pitchWith = (across: number, height = Infinity): number => {
    const size = { width: innerWidth(across) - letterWidth, height };
    return Math.min(maxPitch, ...scenes.map(({ position }) => pitchToFit(position.grid, size)));
  };
  const across = evenRows(
    scenes.length,
    (count) => innerWidth(count) >= narrowest && pitchWith(count) >= SQUEEZE * maxPitch,
  );
  const width = innerWidth(across);
  const below = toFill(width);
  const pitch = pitchWith(across, room.height - below.height - (2 * PADDING + 0.25) * em);
  if (pitch < Math.max(PITCH.min, pitchForLetters(theme.small.floor))) throw new NoRoom();

  const pictures = scenes.map((scene) => pictureOf(context, scene, pitch));
  const size = { width: width - letterWidth, height: Math.max(...pictures.map(({ height }) => height)) };
  const framed = pictures.map((picture, index): Block => {
    const letter = letterOf(index, scenes);
    const corner =
      letter &&
      within(label(letter, { ...theme.small, bold: true }), { width: letterWidth, height: 0 }, 0, 0);
    const top = row([corner, within(picture, size, 0.5, 0.5)]);
    const contents = stack([top, below], blanks.length > 0 ? em / 4 : 0)(width);
    return (outer) =>
      overlay(outline({ width: outer, height: contents.height + 2 * PADDING * em }, em / 2), contents);
  });
  return columns(framed, across, GAP * em)(room.width);
}

/** The blanks under a picture, as many abreast as fit, and the least width that holds any one of them. */
function blanksOf(context: PrintContext, blanks: readonly Label[]): { narrowest: number; block: Block } {
  const { em, body } = context.theme;
  const names = blanks.map((name) => context.words.plain(`lessons.labels.${name}`));
  const narrowest = Math.max(0, ...names.map((name) => label(name, body).width + SHORTEST_BLANK * em));
  const lines = names.map((name) => lineToFill(context, name));
  const gap = em / 2;
  const abreast = (width: number): number =>
    Math.max(1, Math.min(names.length, Math.floor((width + gap) / (narrowest + gap))));
  return { narrowest, block: (width) => columns(lines, abreast(width), gap, 0)(width) };
}

function lineToFill({ theme: { em, body } }: PrintContext, name: string): Block {
  const line: Block = (width) => rule(width, 1.6 * em);
  return (width) => tagged("P", row([label(name, body), line], em / 4, 1)(width));
}
