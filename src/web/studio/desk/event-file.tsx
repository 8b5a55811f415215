// The same event.json that the command keeps.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DotboxError } from "../../../problem/error.ts";
import { type EventRecord, formatEvent, parseEvent } from "../../../records/event/event.ts";
import { EVENT_FILE } from "../../../records/event/format.ts";
import { MAX_RECORD_BYTES } from "../../../records/text.ts";
import { Button } from "../../shared/button.tsx";
import { saveFile } from "../view/deliver.ts";
import { FileButton } from "../view/file-button.tsx";
import { Message } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";

export function EventFile({ event }: { event: EventRecord }): VNode {
  const { words, discard } = useStudio();
  return (
    <details>
      <summary>{words.plain("desk.file")}</summary>
      <p class="help">{words.plain("desk.kept")}</p>
      <div class="buttons">
        <Button onClick={() => saveFile(EVENT_FILE, formatEvent(event))}>
          {words.plain("studio.command.save", { name: EVENT_FILE })}
        </Button>
        <OpenEvent />
        <Button onClick={() => discard("desk.cleared", (state) => ({ ...state, event: undefined }))}>
          {words.plain("desk.clear")}
        </Button>
      </div>
    </details>
  );
}

export function OpenEvent(): VNode {
  const { words, discard } = useStudio();
  const [fault, setFault] = useState<DotboxError>();
  async function read([file]: File[]): Promise<void> {
    try {
      const event = parseEvent(await file.slice(0, MAX_RECORD_BYTES).text(), file.name);
      discard("desk.opened", (state) => ({ ...state, event }));
      setFault(undefined);
    } catch (error) {
      if (!(error instanceof DotboxError)) throw error;
      setFault(error);
    }
  }
  return (
    <>
      <FileButton
        label={words.plain("studio.command.open", { name: EVENT_FILE })}
        accept=".json"
        onChosen={read}
      />
      {fault && <Message remark={fault} />}
    </>
  );
}
