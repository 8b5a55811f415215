// The foot of a form that begins a record, in place of Print and Download.
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem } from "../../../../problem/problem.ts";
import { Button } from "../../../shared/button.tsx";
import { LIST_FILE } from "../../state/lists.ts";
import type { AnyRecord, Records } from "../../state/records.ts";
import { Messages } from "../message.tsx";
import { useStudio } from "../studio.ts";
import type { Previewing } from "../use-preview.ts";
import { OpenRecord } from "./file.tsx";

interface Props {
  readonly records: Records<AnyRecord>;
  readonly preview: Previewing;
  readonly label: string;
  onStarted?(id: string): void;
}

export function StartRecord({ records, preview: { id, request }, label, onStarted }: Props): VNode {
  const { words, workers, workspace } = useStudio();
  const [failed, setFailed] = useState<{ id: number; problems?: readonly Problem[] }>();
  const isStarting = useRef(false);

  async function start(): Promise<void> {
    if (isStarting.current) return;
    isStarting.current = true;
    const { result: text, problems } = await workers.runQueued((engine) => engine.startRecord(request));
    if (text) {
      const record = await records.addText(text);
      workspace.attachments.add(record, new Map([...request.files].filter(([path]) => path !== LIST_FILE)));
      onStarted?.(record);
      location.hash = record;
      return;
    }
    isStarting.current = false;
    setFailed({ id, problems });
  }
  return (
    <div class="actions">
      {failed?.id === id && <Messages problems={failed.problems} />}
      <p class="help">{words.plain("studio.record.will-keep")}</p>
      <div class="buttons">
        <OpenRecord records={records} />
        <Button class="primary" onClick={start}>
          {label}
        </Button>
      </div>
    </div>
  );
}
