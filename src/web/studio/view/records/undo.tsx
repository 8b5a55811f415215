import type { VNode } from "preact";
import { Button } from "../../../shared/button.tsx";
import type { AnyRecord, Records } from "../../state/records.ts";
import { Messages } from "../message.tsx";
import { useStudio } from "../studio.ts";
import type { Open } from "./screen.tsx";
import { useRefusal } from "./use-refusal.ts";

interface Props<R extends AnyRecord> {
  readonly records: Records<R>;
  readonly kept: Open<R>;
  /** Says what a change was. */
  describe(change: R["changes"][number]): string;
}

/** Leaving a box may enter what is in it, and Undo would then take that back in place of what it says. */
const keepFocus = (press: MouseEvent): void => press.preventDefault();

/** Undo and Redo, and beside them what Undo would take back. That has one line, so the buttons never move. */
export function RecordUndo<R extends AnyRecord>({ records, kept, describe }: Props<R>): VNode {
  const { words } = useStudio();
  const [attempt, refused] = useRefusal(kept.text);
  const last = records.undoable(kept.record);
  return (
    <div class="record-undo">
      <Button
        aria-describedby="last-change"
        onMouseDown={keepFocus}
        onClick={last ? () => attempt(records.undo(kept)) : undefined}
      >
        {words.plain("studio.undo")}
      </Button>
      <Button
        onMouseDown={keepFocus}
        class="redo"
        aria-label={words.plain("studio.redo")}
        onClick={records.redoable(kept) ? () => attempt(records.redo(kept)) : undefined}
      >
        <i>{words.plain("studio.redo")}</i>
      </Button>
      <span id="last-change" class="help">
        {last ? describe(last) : ""}
      </span>
      <Messages problems={refused} />
    </div>
  );
}
