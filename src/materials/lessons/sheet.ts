// A pupil's sheet: whose it is, and how its tasks fill one piece of paper.

import { type Frame, type Page, reuse } from "../../typeset/frame/frame.ts";
import { blank, rule } from "../../typeset/frame/shapes.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { fitsIn, mm, type Size } from "../../typeset/frame/units.ts";
import { type Block, ifRoom, overlay, row, stack, tagged } from "../../typeset/layout/blocks.ts";
import { paginate } from "../../typeset/layout/paginate.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { pagesOf, type RunningHeads, type TextColumns, textColumns } from "../components/flow.ts";
import { fitNames } from "../components/long-names.ts";
import { masthead, runningHead } from "../components/masthead.ts";
import { textWidth } from "../components/page.ts";
import type { Lesson, SheetKind } from "./lesson.ts";
import { GAP, spread } from "./spacing.ts";
import { type Setting, taskBlock } from "./task.ts";
import { titleOf, type WordedTask, wordedTasks } from "./words.ts";

/** The most that dots are set apart. Each side of the paper takes the first of these at which its tasks fit. */
const PITCHES = [25, 22, 19, 17, 15, 14, 13, 12].map(mm);

/** The pitch for a task that must be cut across pages anyway, and so gains nothing by smaller grids. */
const CUT_PITCH = mm(19);

/** Room that is left over goes to more lines to write on. */
const EXTRA_LINES = [3, 2, 1, 0];

/** Each step down in pitch is as bad as leaving this share of a side empty. */
const PITCH_COST = 0.04;

/** One side's tasks as they are set, and how far that falls short of a full page of large grids. */
interface Side {
  readonly body: Frame;
  readonly cost: number;
}

/** Lays the tasks out once, and gives the function that heads them with a pupil's name, or with a line for it. */
export function sheetFor(context: PrintContext, lesson: Lesson, kind: SheetKind): (name?: string) => Page[] {
  // Children read 14 pt.
  const child = { ...context, theme: createTheme(context.theme, 14 / 12) };
  const title = titleOf(context.words, lesson);
  const facts = context.words.plain(`lessons.files.${kind}`, { number: lesson.number });
  const heading = masthead(context, { title, facts, hostLabel: "marking.teacher" });
  function headsFor(name?: string): RunningHeads {
    const first = stack([heading, nameLine(child, name)], child.theme.em / 3)(textWidth(context));
    const later = runningHead(context, name || title);
    return { header: (index) => (index === 0 ? first : later) };
  }

  const tasks = wordedTasks(context.words, lesson, kind);
  const columns = textColumns(context, headsFor(), 1);
  const onOneSheet = !context.theme.largePrint && bestSides(child, columns, tasks, kind === "sheet");
  const bodies = (onOneSheet || runningOn(child, columns, tasks)).map(reuse);
  return (name) => fitNames(context, [name], ([shown]) => pagesOf(context, headsFor(shown), bodies));
}

function nameLine({ theme: { em, body, strong }, words }: PrintContext, name?: string): Block {
  const line: Block = (width) => {
    const written = name ? paragraph(name, { ...strong, lines: 1 })(width) : blank(0, 0);
    return overlay(rule(width, Math.max(1.7 * em, written.height)), written, 0, 1);
  };
  return (width) => tagged("P", row([label(words.plain("common.name"), body), line], em / 2, 1)(width));
}

/** The tasks on one side, or shared between two so that neither is bare or crammed. Nothing, if they need more. */
function bestSides(
  context: PrintContext,
  { width, heightOf }: TextColumns,
  tasks: readonly WordedTask[],
  isTwoSided: boolean,
): Frame[] | undefined {
  const shares = isTwoSided
    ? tasks.slice(1).map((_, index) => [tasks.slice(0, index + 1), tasks.slice(index + 1)])
    : [[tasks]];
  const costOf = (sides: readonly Side[]): number => sides.reduce((sum, { cost }) => sum + cost ** 2, 0);
  return shares
    .map((share) => share.map((some, page) => sideOf(context, some, { width, height: heightOf(page) })))
    .filter((sides) => sides.every((side) => side !== undefined))
    .sort((a, b) => costOf(a) - costOf(b))[0]
    ?.map(({ body }) => body);
}

function sideOf(
  context: PrintContext,
  tasks: readonly WordedTask[],
  { width, height }: Size,
): Side | undefined {
  const gaps = (tasks.length - 1) * GAP.least * context.theme.em;
  const heightOf = (frames: readonly Frame[]): number =>
    frames.reduce((sum, frame) => sum + frame.height, gaps);
  function fitted(setting: Setting): Frame[] | undefined {
    const frames = ifRoom(() => tasks.map((task) => taskBlock(context, task, setting)(width)));
    return frames && fitsIn(heightOf(frames), height) ? frames : undefined;
  }

  for (const [step, pitch] of PITCHES.entries()) {
    const plain = fitted({ pitch, height });
    if (!plain) continue;
    const extraLines = EXTRA_LINES.find((extraLines) => fitted({ pitch, height, extraLines }));
    const body = spread(context, fitted({ pitch, height, extraLines }) ?? plain, height)(width);
    return { body, cost: 1 - heightOf(plain) / height + step * PITCH_COST };
  }
  return undefined;
}

/** As many pages as the tasks need. Each has the largest grids with which one page still holds it whole. */
function runningOn(
  context: PrintContext,
  { width, heightOf }: TextColumns,
  tasks: readonly WordedTask[],
): Frame[] {
  const frames = tasks.map((task, index) => {
    const height = heightOf(index === 0 ? 0 : 1);
    const at = (pitch: number): Frame => taskBlock(context, task, { pitch, height: heightOf(1) })(width);
    const isWhole = (pitch: number): boolean => fitsIn(ifRoom(() => at(pitch).height) ?? Infinity, height);
    return at(PITCHES.find(isWhole) ?? CUT_PITCH);
  });
  const pages = paginate(frames, heightOf, GAP.least * context.theme.em);
  return Array.from(pages, (some, page) => spread(context, some, heightOf(page))(width));
}
