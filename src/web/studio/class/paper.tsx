// The tabs that print: a week's sheets and key, and the reports.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sheetOf, type Week } from "../../../records/class/book.ts";
import { Select } from "../../shared/inputs.tsx";
import type { Printable } from "../catalogue.ts";
import { RecordFile } from "../view/records/file.tsx";
import { RecordPaper } from "../view/records/paper.tsx";
import { useStudio } from "../view/studio.ts";
import { classAddress, type OpenClass } from "./address.ts";
import { markedNote } from "./describe.ts";
import { Latecomers, WeekMenu } from "./parts.tsx";

interface Props {
  readonly printable: Printable;
  readonly kept: OpenClass;
}

const EVERYONE = -1;

export function WeekPaper({ printable, kept, week }: Props & { week: Week }): VNode {
  const { words, workspace } = useStudio();
  const book = kept.record.state;
  const [chosen, choose] = useState(EVERYONE);
  const pupils = book.pupils.filter((pupil) => sheetOf(week, pupil));
  const only = pupils.find(({ id }) => id === chosen);
  const piece = { week: week.number, only: only && [only.name] };
  return (
    <div class="editor with-notes">
      <div class="settings">
        <WeekMenu kept={kept} tab="print" week={week} />
        <div class="field">
          <label for="sheets-for">{words.plain("classes.sheets-for")}</label>
          <Select
            id="sheets-for"
            value={only?.id ?? EVERYONE}
            choices={[
              [EVERYONE, words.plain("classes.everyone")],
              ...pupils.map(({ id, name }) => [id, name] as const),
            ]}
            onChoose={choose}
          />
          <p class="help">{words.plain("classes.lost-sheet")}</p>
        </div>
        {week.number === book.weeks.length && <Latecomers kept={kept} />}
        <a class="list-summary" href={classAddress(kept, "mark", week.number)}>
          <b>{words.plain("classes.mark-week", { week: week.number })}</b>
          <span>{markedNote(words, book, week)}</span>
        </a>
      </div>
      <RecordPaper
        printable={printable}
        id={kept.id}
        print={book.print}
        paper={{ text: kept.text, pieces: [piece] }}
      />
      <RecordFile records={workspace.classes} kept={kept} />
    </div>
  );
}

export function Reports({ printable, kept }: Props): VNode {
  const { words, workspace } = useStudio();
  const paper = { text: kept.text, pieces: ["markbook", "reports"] } as const;
  return (
    <div class="editor with-notes">
      <div class="settings">
        <p>{words.plain("classes.reports")}</p>
      </div>
      <RecordPaper printable={printable} id={kept.id} print={kept.record.state.print} paper={paper} />
      <RecordFile records={workspace.classes} kept={kept} />
    </div>
  );
}
