// A week's marks: typed, tapped puzzle by puzzle, pasted, or read from the marks workbook.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../../problem/problem.ts";
import { type Pupil, sheetOf, unmarked, type Week } from "../../../records/class/book.ts";
import { score } from "../../../records/class/changes.ts";
import { bytesIn, FileButton } from "../view/file-button.tsx";
import { Messages } from "../view/message.tsx";
import { RecordFile } from "../view/records/file.tsx";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";
import { resultOf } from "../workers.ts";
import { classAddress, type OpenClass } from "./address.ts";
import { markedNote } from "./describe.ts";
import { draftOf, MarkRow } from "./mark-row.tsx";
import { readMark } from "./marks.ts";
import { Steps, WeekMenu } from "./parts.tsx";

interface Props {
  readonly kept: OpenClass;
  readonly week: Week;
}

export function Marking({ kept, week }: Props): VNode {
  const { words, workspace } = useStudio();
  const [attempt, refused] = useRefusal();
  const book = kept.record.state;
  // In the order of the sheets, which is that of the key.
  const pupils = week.sheets.flatMap(({ pupil }) => (pupil === undefined ? [] : book.pupils[pupil]));

  /** One change, so that one Undo takes it back. What is no score stays in its box. */
  function fillDown(first: Pupil, texts: readonly string[]): void {
    const below = pupils.slice(pupils.indexOf(first)).slice(0, texts.length);
    const marks = below.flatMap((pupil, index) => {
      const { mark, problems } = readMark(
        texts[index],
        pupil.name,
        sheetOf(week, pupil)?.puzzles.length ?? 0,
      );
      workspace.setDraft(draftOf(kept, week, pupil), problems && texts[index]);
      return mark === undefined || mark === null ? [] : { name: pupil.name, mark };
    });
    void attempt(workspace.classes.change(kept.id, (record) => score(record, marks, week.number)));
  }

  const isLatest = week.number === book.weeks.length;
  return (
    <div class="narrow marking">
      <div class="week-row">
        <WeekMenu kept={kept} tab="mark" week={week} />
        <p role="status">{markedNote(words, book, week)}</p>
      </div>
      <p class="help">
        {words.plain("classes.how-to-tap")}{" "}
        <span class="for-keyboards">{words.plain("classes.how-to-type")}</span>
      </p>
      <Messages problems={refused} />
      <ol class="marks">
        {pupils.map((pupil) => (
          <MarkRow key={pupil.id} {...{ kept, week, pupil }} onPaste={(texts) => fillDown(pupil, texts)} />
        ))}
      </ol>
      <MarksFile kept={kept} week={week} />
      <RecordFile records={workspace.classes} kept={kept} />
      <Steps kept={kept}>
        <a
          class={unmarked(book, week).length === 0 ? "button primary" : "button"}
          href={classAddress(kept, isLatest ? "next" : "mark")}
        >
          {words.plain(isLatest ? "classes.tabs.next" : "classes.to-this-week")}
        </a>
      </Steps>
    </div>
  );
}

function MarksFile({ kept, week }: Props): VNode {
  const { words, workers, workspace } = useStudio();
  const [attempt, refused] = useRefusal();
  const [read, setRead] = useState<{ count: number; warnings: readonly Problem[] }>();
  async function take(file: File): Promise<void> {
    setRead(undefined);
    const source = { name: file.name, bytes: await bytesIn(file) };
    const { marks, warnings } = resultOf(
      await workers.runQueued((engine) => engine.readMarks(kept.text, week.number, source)),
    );
    await workspace.classes.change(kept.id, (record) => score(record, marks, week.number));
    setRead({ count: marks.length, warnings });
  }
  return (
    <section class="marks-file">
      <p class="help">{words.plain("classes.workbook")}</p>
      <FileButton label={words.plain("classes.read-marks")} onChosen={([file]) => attempt(take(file))} />
      <Messages problems={refused} />
      <Messages tone="warning" problems={read?.warnings} />
      <p role="status">{!!read?.count && words.plain("classes.marks-read", { count: read.count })}</p>
    </section>
  );
}
