// Who moves, the teacher's say in that, and the step to next week.
import type { VNode } from "preact";
import type { Level } from "../../../puzzles/puzzle.ts";
import {
  type Book,
  type Pupil,
  present,
  rightOn,
  sheetOf,
  unmarked,
  weekOf,
} from "../../../records/class/book.ts";
import { set } from "../../../records/class/changes.ts";
import { nextLevel } from "../../../records/class/levels.ts";
import { Button } from "../../shared/button.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { RecordFile } from "../view/records/file.tsx";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";
import { classAddress, type OpenClass } from "./address.ts";
import { LevelMenu, Steps } from "./parts.tsx";
import { useDeal } from "./use-deal.ts";

/** The level of this week's sheet. A pupil's own level is already the new one, once the teacher has set it. */
const levelNow = (book: Book, pupil: Pupil): Level => sheetOf(weekOf(book), pupil)?.level ?? pupil.level;

const stepOf = (book: Book, pupil: Pupil): number =>
  Math.sign(nextLevel(book, pupil) - levelNow(book, pupil));

export function NextWeek({ kept }: { kept: OpenClass }): VNode {
  const { words, workspace } = useStudio();
  const book = kept.record.state;
  const week = weekOf(book);
  // Back must not return here, where the same button would now start the week after.
  const { deal, problems } = useDeal(kept, "week", () => location.replace(classAddress(kept, "print")));
  const pupils = present(book);
  const namesOf = (step: number): string =>
    pupils
      .filter((pupil) => stepOf(book, pupil) === step)
      .map(({ name }) => isolated(name))
      .join(", ") || words.plain("classes.nobody");
  const count = unmarked(book, week).length;
  return (
    <div class="narrow">
      <section class="moves">
        <h2>{words.plain("class.week", { week: week.number + 1 })}</h2>
        <p data-step="1">{words.plain("classes.going-up", { names: namesOf(1) })}</p>
        <p data-step="-1">{words.plain("classes.going-down", { names: namesOf(-1) })}</p>
        {count > 0 && (
          <p>
            <a href={classAddress(kept, "mark")}>{words.plain("classes.unmarked", { count })}</a>
          </p>
        )}
        <p class="help">{words.plain("classes.rule", { count: book.settings.moveAfter })}</p>
      </section>
      <ul class="rows">
        {pupils.map((pupil) => (
          <Prospect key={pupil.id} kept={kept} pupil={pupil} />
        ))}
      </ul>
      <RecordFile records={workspace.classes} kept={kept} />
      <Steps kept={kept}>
        <Button class="primary" onClick={deal}>
          {words.plain("classes.deal", { week: week.number + 1 })}
        </Button>
        <Messages problems={problems} />
      </Steps>
    </div>
  );
}

const WEEKS_SHOWN = 3;

function Prospect({ kept, pupil }: { kept: OpenClass; pupil: Pupil }): VNode {
  const { words, workspace } = useStudio();
  const [attempt, refused] = useRefusal(kept.text);
  const book = kept.record.state;
  const scores = book.weeks.slice(-WEEKS_SHOWN).map((week) => {
    const sheet = sheetOf(week, pupil);
    const right = rightOn(sheet);
    return right === undefined ? "–" : `${right.toLocaleString(words.language)}/${sheet?.puzzles.length}`;
  });
  const earlier =
    typeof pupil.earlier === "object" && scores.length < WEEKS_SHOWN
      ? [`${pupil.earlier.score.toLocaleString(words.language)}/${pupil.earlier.outOf}`]
      : [];
  return (
    <li data-step={stepOf(book, pupil)}>
      <span>
        <bdi>{pupil.name}</bdi>
        <small>
          {[words.plain("classes.level", { level: levelNow(book, pupil) }), ...earlier, ...scores].join(
            " · ",
          )}
        </small>
      </span>
      <LevelMenu
        label={words.plain("classes.next-level", { name: pupil.name })}
        level={nextLevel(book, pupil)}
        highest={book.settings.maxLevel}
        onChoose={(level) =>
          attempt(workspace.classes.change(kept.id, (record) => set(record, pupil.name, { level })))
        }
      />
      <Messages problems={refused} />
    </li>
  );
}
