// A lesson's slides: its question, the teacher's own slides, a game move by move, and each task with its answer.

import type { Page } from "../../typeset/frame/frame.ts";
import { ifRoom } from "../../typeset/layout/blocks.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { type Figure, type Slide, slide } from "../components/slide.ts";
import { type Diagram, drawingOf } from "./diagram.ts";
import { gameSlide } from "./game-slides.ts";
import type { Lesson, NumberTable } from "./lesson.ts";
import { answerPictures, letterOf } from "./pictures.ts";
import { type Cue, runningOrder } from "./running-order.ts";
import { numberTable } from "./table.ts";
import { caseTree } from "./tree.ts";
import { textOf, titleOf, type WordedTask, wordedTasks } from "./words.ts";

export function* slidePages(context: PrintContext, lesson: Lesson, name: string): Generator<Page> {
  for (const [index, cue] of runningOrder(lesson).entries()) {
    const whole = slideFor(context.words, lesson, cue);
    const draw = (some: Slide): Page => slide(context, { ...some, note: `${name} · ${index + 1}` });
    yield* ifRoom(() => [draw(whole)]) ?? partsOf(whole).map(draw);
  }
}

function slideFor(words: Wording, lesson: Lesson, cue: Cue): Slide {
  switch (cue.kind) {
    case "cover": {
      const title = titleOf(words, lesson);
      return {
        title,
        figures: figuresOf([lesson.cover]),
        text: [textOf(words, lesson, "puzzle")],
        bookmark: title,
      };
    }
    case "exhibit": {
      const { diagrams = [], table, tree } = lesson.exhibits[cue.number - 1];
      const shown: Slide["text"] = tree ? [(style) => caseTree(style, tree)] : tableOf(table);
      return {
        title: textOf(words, lesson, `slides.${cue.number}.title`),
        figures: figuresOf(diagrams),
        text: [...shown, textOf(words, lesson, `slides.${cue.number}.text`)],
      };
    }
    case "game":
      return gameSlide(words, lesson, cue.number);
    case "task":
      return taskSlide(wordedTasks(words, lesson, "sheet")[cue.number - 1]);
    case "answer":
      return answerSlide(words, wordedTasks(words, lesson, "sheet")[cue.number - 1]);
  }
}

function taskSlide({ title, ask, diagrams = [], solved, table, givenRows = 1 }: WordedTask): Slide {
  // One grid stands for several that are alike, unless each has an answer of its own. A table needs the whole slide.
  const isOneEnough = new Set(diagrams).size === 1 && solved?.length !== diagrams.length;
  const shown = isOneEnough ? diagrams.slice(0, 1) : diagrams;
  return {
    title,
    figures: table ? [] : figuresOf(shown),
    text: [ask, ...tableOf(table, givenRows)],
    bookmark: title,
  };
}

const answerSlide = (words: Wording, task: WordedTask): Slide => ({
  title: `${task.title} · ${words.plain(task.isOpen ? "lessons.talk" : "lessons.answer")}`,
  figures: figuresOf(answerPictures(task)),
  text: [...tableOf(task.table), task.answer],
});

const figuresOf = (diagrams: readonly Diagram[]): Figure[] =>
  diagrams.map((diagram, index) => ({ ...drawingOf(diagram), letter: letterOf(index, diagrams) }));

const tableOf = (table?: NumberTable, givenRows?: number): Slide["text"] =>
  table ? [(style) => numberTable(style, table, givenRows)] : [];

/** For wording too long for one slide: its pictures, and then each piece of text alone. */
const partsOf = ({ title, figures = [], text }: Slide): Slide[] => [
  ...(figures.length > 0 ? [{ title, figures, text: [] }] : []),
  ...text.map((piece) => ({ title, text: [piece] })),
];
