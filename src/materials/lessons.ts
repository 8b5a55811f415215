import { list, listFlag, withDefault } from "../options/option.ts";
import { needsOptions, rosterOptions } from "../options/roster.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import type { Document } from "../typeset/frame/frame.ts";
import type { PrintContext } from "./components/context.ts";
import { document, enlarged } from "./components/page.ts";
import { withRemedy } from "./components/remedy.ts";
import { SLIDE } from "./components/slide.ts";
import { LESSONS } from "./lessons/course.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { planPages } from "./lessons/plan.ts";
import { classSheets, type Pupil, pupilsOf } from "./lessons/pupils.ts";
import { slidePages } from "./lessons/slides.ts";
import { defineMaterial } from "./material.ts";

const NUMBERS = LESSONS.map((_, index) => index + 1);

/** A lesson's files, and how each is printed. */
const FILES = {
  plan: { twoSided: true },
  sheet: { twoSided: true },
  slides: { paper: SLIDE },
  support: {},
  stretch: {},
};

type FileKind = keyof typeof FILES;

/** A lesson has no levels. */
const { levelColumn, levels, ...namesOptions } = rosterOptions;

export default defineMaterial({
  options: {
    lessons: withDefault(NUMBERS.join(), list(parseLessons), listFlag("which lessons to make")),
    ...namesOptions,
    ...needsOptions,
  },
  form: {
    isTask: true,
    main: ["lessons", "roster", "paper"],
    start: { lessons: "1" },
    fileShown: 1,
    listColumns: ["lang", "largePrint"],
    wordsFrom: "worksheet",
  },
  examples: {
    "": "nine lessons, each with a plan, sheets for the pupils and slides",
    "--lessons 4 --roster class.csv": "one of them, with a named sheet for each pupil",
    "--lessons 7,8,9 --paper letter": "the investigations for a club, on Letter",
  },
  async make(options, context) {
    const pupils = await pupilsOf(context, options);
    const files = options.lessons.flatMap((number) => {
      const lesson = LESSONS[number - 1]();
      return (Object.keys(FILES) as FileKind[]).map((kind) => ({ lesson, kind }));
    });
    const documents = withRemedy(context, (on) =>
      files.map(({ lesson, kind }) => documentOf(on, lesson, kind, pupils)),
    );
    const outputs = files.map(({ lesson, kind }, index) => ({
      name: `lesson-${lesson.number}-${kind}.pdf`,
      document: documents[index],
      ...FILES[kind],
    }));
    return { outputs, folder: "lessons" };
  },
});

function documentOf(
  context: PrintContext,
  lesson: Lesson,
  kind: FileKind,
  pupils?: readonly Pupil[],
): Document {
  const name = context.words.plain(`lessons.files.${kind}`, { number: lesson.number });
  if (kind === "slides") return document(context, name, () => slidePages(context, lesson, name));
  if (kind !== "plan") return document(context, name, classSheets(context, lesson, kind, pupils));
  const pages = planPages(enlarged(context), lesson, name);
  return document(context, name, () => pages);
}

/** In the order of the course, and each once. */
function parseLessons(items: readonly string[]): number[] {
  const typed = items.map((item) => item.trim()).filter(Boolean);
  const stray = typed.find((item) => !NUMBERS.map(String).includes(item));
  if (typed.length > 0 && stray === undefined) return NUMBERS.filter((number) => typed.includes(`${number}`));
  const most = NUMBERS.length;
  throw stray === undefined
    ? refusal("lessons.problems.none-chosen", { most })
    : refusal("lessons.problems.no-lesson", { lesson: quote(stray), most });
}
