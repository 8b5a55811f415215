import { list, listFlag, withDefault } from "../options/option.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { document, enlarged } from "./components/page.ts";
import { withRemedy } from "./components/remedy.ts";
import { SLIDE } from "./components/slide.ts";
import { LESSONS } from "./lessons/course.ts";
import { wordedLesson } from "./lessons/lesson.ts";
import { planPages } from "./lessons/plan.ts";
import { sheetPages } from "./lessons/sheet.ts";
import { slidePages } from "./lessons/slides.ts";
import { defineMaterial } from "./material.ts";

const NUMBERS = LESSONS.map((_, index) => index + 1);

const KINDS = ["plan", "sheet", "slides"] as const;

const PAGES = { plan: planPages, sheet: sheetPages, slides: slidePages };

export default defineMaterial({
  options: {
    lessons: withDefault(NUMBERS.join(), list(parseLessons), listFlag("which lessons to make")),
  },
  form: { isTask: true, main: ["lessons", "paper"], start: { lessons: "1" }, fileShown: 1 },
  examples: {
    "": "six lessons, each with a plan, a pupils' sheet and slides",
    "--lessons 1,3 --paper letter": "two of them, on Letter",
  },
  make({ lessons }, context) {
    const files = lessons.flatMap((number) => {
      const lesson = wordedLesson(context.words, LESSONS[number - 1](), number);
      return KINDS.map((kind) => ({ lesson, kind }));
    });
    const documents = withRemedy(context, (on) =>
      files.map(({ lesson, kind }) => {
        const name = on.words.plain(`lessons.files.${kind}`, { number: lesson.number });
        const pages = PAGES[kind](enlarged(on), lesson, name);
        return document(on, name, () => pages);
      }),
    );
    const outputs = files.map(({ lesson, kind }, index) => ({
      name: `lesson-${lesson.number}-${kind}.pdf`,
      document: documents[index],
      ...(kind === "slides" ? { paper: SLIDE } : { twoSided: true }),
    }));
    return { outputs, folder: "lessons" };
  },
});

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
