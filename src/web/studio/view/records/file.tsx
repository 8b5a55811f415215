// A record as a file: the same class.json or event.json that the command keeps.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { tooLarge } from "../../../../platform.ts";
import { type Problem, problem, quote } from "../../../../problem/problem.ts";
import { MAX_RECORD_BYTES } from "../../../../records/text.ts";
import type { Wording } from "../../../../wording/wording.ts";
import { Button } from "../../../shared/button.tsx";
import { saveFile } from "../../downloads.ts";
import { problemsIn } from "../../problems.ts";
import type { AnyRecord, Kept, Records } from "../../state/records.ts";
import { FileButton } from "../file-button.tsx";
import { Messages } from "../message.tsx";
import { useStudio } from "../studio.ts";
import { formatTime } from "../time.ts";

interface Props {
  readonly records: Records<AnyRecord>;
  readonly kept: Kept<AnyRecord>;
}

export function savedNote(words: Wording, { savedAt, isSaved }: Kept<AnyRecord>): string {
  if (savedAt === undefined) return words.plain("studio.record.never-saved");
  return words.plain(isSaved ? "studio.record.saved" : "studio.record.changed-since", {
    time: formatTime(savedAt, words.language),
  });
}

function SaveRecord({ records, kept: { id, text } }: Props): VNode {
  const { words } = useStudio();
  function save(): void {
    saveFile(records.fileName, text);
    records.noteSaved(id, text);
  }
  return <Button onClick={save}>{words.plain("studio.command.save", { name: records.fileName })}</Button>;
}

/** Where a record is kept and when it was last saved, with the ways to save and to remove it. */
export function RecordFile({ records, kept }: Props): VNode {
  const { words } = useStudio();
  function remove(): void {
    records.remove(kept.id);
    location.hash = "";
  }
  return (
    <section class="record-file">
      <p class="help">
        {words.plain("studio.record.kept")} <b>{savedNote(words, kept)}</b>
      </p>
      <div class="buttons">
        <SaveRecord records={records} kept={kept} />
        <Button class="link" onClick={remove}>
          {words.plain("studio.record.remove")}
        </Button>
      </div>
    </section>
  );
}

/** For the top of a record's screen. It shows only while the browser's storage is blocked or full. */
export function NotStored({ records, kept }: Props): VNode | false {
  return (
    !kept.isStored && (
      <div class="not-stored">
        <Messages problems={[problem("studio.problems.not-stored", { name: records.fileName })]} />
        <SaveRecord records={records} kept={kept} />
      </div>
    )
  );
}

/** It leads to the record's own screen. */
export function OpenRecord({ records }: Pick<Props, "records">): VNode {
  const { words } = useStudio();
  const [problems, setProblems] = useState<readonly Problem[]>();
  async function open([file]: File[]): Promise<void> {
    try {
      if (file.size > MAX_RECORD_BYTES) throw tooLarge(quote(file.name), MAX_RECORD_BYTES);
      location.hash = await records.open(await file.text(), file.name);
    } catch (error) {
      setProblems(problemsIn(error));
    }
  }
  return (
    <>
      <FileButton
        label={words.plain("studio.command.open", { name: records.fileName })}
        accept=".json"
        onChosen={open}
      />
      <Messages problems={problems} />
    </>
  );
}
