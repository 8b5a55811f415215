// A lesson's slides: its question, two to start from, and then each task and its answer.

import type { Page } from "../../typeset/frame/frame.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import { ifRoom } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import { type Slide, slide } from "../components/slide.ts";
import type { Lesson, NumberTable } from "./lesson.ts";
import { letterOf } from "./pictures.ts";
import { numberTable } from "./table.ts";

export function slidePages(context: PrintContext, lesson: Lesson, name: string): Page[] {
  const { text, opening, tasks } = lesson;
  const figures = (scenes: readonly Scene[]): Slide["figures"] =>
    scenes.map((scene, index) => ({
      scene,
      letter: letterOf(index, scenes),
    }));
  const tableOf = (table: NumberTable | undefined, solved: boolean): Slide["text"] =>
    table ? [(style) => numberTable(style, table, solved)] : [];

  const slides: Slide[] = [
    { title: lesson.title, figures: figures([lesson.cover]), text: [text("puzzle")], bookmark: lesson.title },
    ...([1, 2] as const).map((number) => ({
      title: text(`slides.${number}.title`),
      figures: figures(opening[number - 1]),
      text: [text(`slides.${number}.text`)],
    })),
    ...tasks.flatMap(({ title, ask, answer, scenes = [], solved, table }) => {
      // The sheet has a grid for each game, but one is enough here.
      const asked = solved ? scenes : [...new Set(scenes)];
      return [
        { title, figures: figures(asked), text: [ask, ...tableOf(table, false)], bookmark: title },
        {
          title: `${title} · ${context.words.plain("lessons.answer")}`,
          figures: figures(solved ?? asked),
          text: [...tableOf(table, true), answer],
        },
      ];
    }),
  ];
  return slides.flatMap((each, index) => {
    const draw = (some: Slide): Page => slide(context, { ...some, note: `${name} · ${index + 1}` });
    return ifRoom(() => draw(each)) ?? partsOf(each).map(draw);
  });
}

/** For wording too long for one slide: its pictures, and then each piece of text alone. */
const partsOf = ({ title, figures = [], text }: Slide): Slide[] => [
  ...(figures.length > 0 ? [{ title, figures, text: [] }] : []),
  ...text.map((piece) => ({ title, text: [piece] })),
];
