// The teacher's plan: how to teach the lesson, then its answers, and then those of the support and stretch sheets.

import type { Frame, Page } from "../../typeset/frame/frame.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import {
  atWidth,
  type Block,
  type Content,
  NoRoom,
  row,
  stack,
  together,
} from "../../typeset/layout/blocks.ts";
import { label, paragraph } from "../../typeset/layout/text.ts";
import type { KeysUnder } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import {
  bestFlow,
  bodiesOf,
  pagesOf,
  type RunningHeads,
  type TextColumns,
  textColumns,
} from "../components/flow.ts";
import { dotted, masthead, runningHead } from "../components/masthead.ts";
import { textWidth } from "../components/page.ts";
import type { Exhibit, Lesson } from "./lesson.ts";
import { answerPictures, thumbnails } from "./pictures.ts";
import { slideNumber } from "./running-order.ts";
import { GAP, spread } from "./spacing.ts";
import { numberTable } from "./table.ts";
import { caseTree } from "./tree.ts";
import { type LessonKey, textOf, titleOf, type WordedTask, withSumsTied, wordedTasks } from "./words.ts";

/** In ems: the narrowest page that takes two columns. */
const TWO_COLUMNS = 40;

/** Type gives way a little, before one page's matter runs on to the next. */
const SCALES = [1, 11.5 / 12, 11 / 12, 10.5 / 12];

const STEPS = [1, 2, 3, 4, 5] as const;

/** Sections that belong on one page. */
type Matter = (context: PrintContext, lesson: Lesson) => Block[];

export function planPages(context: PrintContext, lesson: Lesson, name: string): Page[] {
  const { theme, words } = context;
  const [[from, to], title] = [lesson.ages, titleOf(words, lesson)];
  const facts = dotted([
    name,
    words.plain("lessons.plan.ages", { from, to }),
    words.plain("common.minutes", { count: lesson.minutes.reduce((sum, minutes) => sum + minutes) }),
  ]);
  const first = masthead(context, { title, facts, hostLabel: "marking.teacher" });
  const later = runningHead(context, `${name} · ${title}`);
  const heads: RunningHeads = { header: (index) => (index === 0 ? first : later) };

  const isWide = !theme.largePrint && textWidth(context) >= TWO_COLUMNS * theme.em;
  const bodies = isWide
    ? inTwoColumns(context, lesson, heads)
    : flowed(
        context,
        textColumns(context, heads, 1),
        [teaching, answers, furtherSheets].flatMap((matter) => matter(context, lesson)),
      );
  return pagesOf(context, heads, bodies);
}

/** The front is for teaching from. The rest goes on the back if it can, and otherwise on two pages. */
function inTwoColumns(context: PrintContext, lesson: Lesson, heads: RunningHeads): Frame[] {
  const { theme } = context;
  const [front, later] = [0, 1].map((page) => textColumns(context, heads, 2, page));
  function keptToAPage(matter: Matter, columns: TextColumns): Frame[] {
    for (const scale of SCALES) {
      const scaled = { ...context, theme: { ...createTheme(theme, scale), small: theme.small } };
      const bodies = flowed(context, columns, matter(scaled, lesson));
      if (bodies.length === 1) return bodies;
    }
    return flowed(context, columns, matter(context, lesson));
  }

  const back = flowed(context, later, [...answers(context, lesson), ...furtherSheets(context, lesson)]);
  const rest =
    back.length === 1 ? back : [answers, furtherSheets].flatMap((matter) => keptToAPage(matter, later));
  return [...keptToAPage(teaching, front), ...rest];
}

/** The bodies of as many pages as the sections need. */
function flowed(context: PrintContext, columns: TextColumns, sections: readonly Block[]): Frame[] {
  const frames = sections.map((each) => each(columns.width));
  const flow = bestFlow(columns, [frames], GAP.least * context.theme.em);
  if (!flow) throw new NoRoom();
  return bodiesOf(columns, flow, (some, height) => spread(context, some, height)(columns.width));
}

function section(
  { theme, words }: PrintContext,
  key: KeysUnder<"lessons.plan.headings.">,
  contents: readonly Content[],
): Block {
  const heading = paragraph(words.plain(`lessons.plan.headings.${key}`), theme.heading);
  return stack([heading, stack(contents, theme.em / 2)], theme.em / 5);
}

/** One of the lesson's paragraphs, which may name the slides of its game and the slide that sums up. */
function prose({ theme, words }: PrintContext, lesson: Lesson, key: LessonKey): Block {
  const [first, last] = [0, lesson.game.moves.length].map((moves) => slideNumber(lesson, "game", moves));
  const slides = { game: `${first}–${last}`, summary: slideNumber(lesson, "exhibit", 3) };
  return paragraph(textOf(words, lesson, key, slides), theme.body);
}

function teaching(context: PrintContext, lesson: Lesson): Block[] {
  const { theme, words } = context;
  const { exhibits, keyExhibit, minutes } = lesson;
  const text = (key: LessonKey): Block => prose(context, lesson, key);
  const keyPicture = [
    paragraph(textOf(words, lesson, `slides.${keyExhibit}.title`), theme.heading),
    text(`slides.${keyExhibit}.text`),
    ...shown(context, exhibits[keyExhibit - 1]),
  ];
  return [
    paragraph(textOf(words, lesson, "idea"), theme.lead),
    section(context, "learn", [text("learn"), paragraph(textOf(words, lesson, "curriculum"), theme.small)]),
    section(context, "print", [paragraph(words.rich("lessons.plan.print"), theme.body)]),
    section(
      context,
      "steps",
      STEPS.map((number) => step(context, minutes[number - 1], text(`steps.${number}`))),
    ),
    together(stack(keyPicture, theme.em / 4)),
    section(context, "questions", [text("questions.1"), text("questions.2"), text("questions.3")]),
    section(context, "mistakes", [text("mistakes.1"), text("mistakes.2")]),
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

const shown = (context: PrintContext, { diagrams = [], table, tree }: Exhibit): Content[] => [
  diagrams.length > 0 && thumbnails(context, diagrams),
  table && numberTable(context, table),
  tree && caseTree(context, tree),
];

/** A task as the pupils have it, and its answer. */
function answered(context: PrintContext, task: WordedTask, slide?: number): Block {
  const { theme, words } = context;
  const { em, body, strong, small } = theme;
  const where = slide !== undefined && label(words.plain("lessons.plan.slide", { number: slide }), small);
  const title = row([paragraph(task.title, { ...strong, role: "H3" }), where], em / 2, "baseline");
  const pictures = shown(context, { diagrams: answerPictures(task), table: task.table });
  return together(
    stack([stack([title, paragraph(task.ask, small)]), paragraph(task.answer, body), ...pictures], em / 3),
  );
}

function answers(context: PrintContext, lesson: Lesson): Block[] {
  const [first, ...rest] = wordedTasks(context.words, lesson, "sheet").map((task, index) =>
    answered(context, task, slideNumber(lesson, "task", index + 1)),
  );
  const background = section(context, "background", [prose(context, lesson, "background")]);
  return [section(context, "answers", [first]), ...rest, background];
}

function furtherSheets(context: PrintContext, lesson: Lesson): Block[] {
  const { theme, words } = context;
  const [support, stretch] = (["support", "stretch"] as const).map((kind) =>
    stack(
      wordedTasks(words, lesson, kind).map((task) => answered(context, task)),
      theme.em,
    ),
  );
  const proof = lesson.proof?.map((key) => paragraph(withSumsTied(words, key), theme.body));
  return [
    ...(proof ? [section(context, "proof", proof)] : []),
    section(context, "support", [prose(context, lesson, "support"), support]),
    section(context, "stretch", [stretch]),
  ];
}
