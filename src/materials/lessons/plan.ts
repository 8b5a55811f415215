// The teacher's plan: how to teach the lesson on the front, and its answers on the back.

import type { Page } from "../../typeset/frame/frame.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import { atWidth, type Block, type Content, row, stack, together } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { KeysUnder } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted, masthead } from "../components/masthead.ts";
import { textWidth } from "../components/page.ts";
import type { Lesson, WordedTask } from "./lesson.ts";
import { flowedPages } from "./pages.ts";
import { thumbnails } from "./pictures.ts";
import { numberTable } from "./table.ts";

/** In ems: the narrowest page that takes two columns. */
const TWO_COLUMNS = 40;

/** Type gives way a little, before a plan takes a second sheet. */
const SCALES = [1, 11 / 12, 10.5 / 12];

const STEPS = [1, 2, 3, 4, 5] as const;

export function planPages(context: PrintContext, lesson: Lesson, name: string): Page[] {
  const { theme, words } = context;
  const [from, to] = lesson.ages;
  const facts = dotted([
    name,
    words.plain("lessons.plan.ages", { from, to }),
    words.plain("common.minutes", { count: lesson.minutes.reduce((sum, minutes) => sum + minutes) }),
  ]);
  const across = !theme.largePrint && textWidth(context) >= TWO_COLUMNS * theme.em ? 2 : 1;
  const sidesAt = (scale: number): Block[][] => {
    const scaled = { ...context, theme: { ...createTheme(theme, scale), small: theme.small } };
    return [front(scaled, lesson), back(scaled, lesson)];
  };
  return flowedPages(context, {
    header: masthead(context, { title: lesson.title, facts, hostLabel: "marking.teacher" }),
    name: `${name} · ${lesson.title}`,
    across,
    // In one column it cannot keep to a sheet, so the back runs on from the front.
    arrangements: across === 1 ? [() => [sidesAt(1).flat()]] : SCALES.map((scale) => () => sidesAt(scale)),
  });
}

function section(
  { theme, words }: PrintContext,
  key: KeysUnder<"lessons.plan.headings.">,
  contents: readonly Content[],
): Block {
  const heading = paragraph(words.plain(`lessons.plan.headings.${key}`), theme.heading);
  return stack([heading, stack(contents, theme.em / 2)], theme.em / 5);
}

function front(context: PrintContext, lesson: Lesson): Block[] {
  const { theme, words } = context;
  const { text, opening, keySlide, commonCore, years } = lesson;
  const body = (key: Parameters<typeof text>[0]): Block => paragraph(text(key), theme.body);
  const links = [
    words.plain("lessons.plan.common-core", { codes: commonCore }),
    years.length > 0 && words.plain("lessons.plan.england", { count: years.length, years: years.join(", ") }),
  ];
  const steps = STEPS.map((number) => step(context, lesson.minutes[number - 1], body(`steps.${number}`)));
  const keyPicture = [
    paragraph(text(`slides.${keySlide}.title`), theme.heading),
    body(`slides.${keySlide}.text`),
    thumbnails(context, opening[keySlide - 1]),
  ];
  return [
    paragraph(text("idea"), theme.lead),
    section(context, "learn", [
      body("learn"),
      stack(links.map((link) => link && paragraph(link, theme.small))),
    ]),
    section(context, "print", [paragraph(words.rich("lessons.plan.print"), theme.body)]),
    section(context, "steps", steps),
    stack(keyPicture, theme.em / 4),
    section(context, "questions", [body("questions.1"), body("questions.2"), body("questions.3")]),
    section(context, "mistakes", [body("mistakes.1"), body("mistakes.2")]),
    section(context, "support", [body("support")]),
    section(context, "stretch", [body("stretch")]),
  ];
}

function step({ theme, words }: PrintContext, minutes: number, what: Block): Block {
  const style = { ...theme.small, bold: true, colour: theme.accent };
  const time = paragraph(words.plain("lessons.plan.minutes", { count: minutes }), style);
  // A row cannot be cut at the foot of a page, and in large print a step may be as tall as one.
  return theme.largePrint
    ? stack([{ ...time(8 * theme.em), role: "H3" }, what])
    : row([atWidth(time, 3.4 * theme.em), what], 0, "baseline");
}

function back(context: PrintContext, { tasks, text }: Lesson): Block[] {
  const { em, body, strong, small } = context.theme;
  const [first, ...rest] = tasks.slice(0, -1).map((task) => {
    const heading = stack([paragraph(task.title, { ...strong, role: "H3" }), paragraph(task.ask, small)]);
    return together(stack([heading, ...solution(context, task)], em / 2));
  });
  const exit = tasks[tasks.length - 1];
  return [
    section(context, "answers", [first]),
    ...rest,
    section(context, "exit", [paragraph(exit.ask, strong), ...solution(context, exit)]),
    section(context, "background", [paragraph(text("background"), body)]),
  ];
}

function solution(context: PrintContext, { answer, scenes = [], solved, table }: WordedTask): Content[] {
  // An empty grid would tell the teacher nothing.
  const pictures = solved ?? scenes.filter(({ position }) => position.drawn.includes(true));
  return [
    paragraph(answer, context.theme.body),
    pictures.length > 0 && thumbnails(context, pictures),
    table && numberTable(context, table, true),
  ];
}
