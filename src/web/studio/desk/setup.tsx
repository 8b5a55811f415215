// Before an event: the studio's usual form and preview, with Start in place of Print and Download.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Remark } from "../../../problem/error.ts";
import { Button } from "../../shared/button.tsx";
import type { Printable } from "../catalogue.ts";
import { Editor } from "../view/editor.tsx";
import { Message } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import type { Request } from "../worker/job.ts";
import { OpenEvent } from "./event-file.tsx";

export const Setup = ({ printable }: { printable: Printable }): VNode => (
  <Editor printable={printable} actions={(request) => <Start request={request} />} />
);

function Start({ request }: { request: Request }): VNode {
  const { words, workers, update } = useStudio();
  const [failed, setFailed] = useState<{ fault: Remark; of: Request }>();
  async function start(): Promise<void> {
    const { result: begun, fault } = await workers.runQueued((engine) => engine.startEvent(request));
    if (fault) setFailed({ fault, of: request });
    // Another window may have begun one meanwhile.
    if (begun) update((state) => ({ ...state, event: state.event ?? begun }));
  }
  return (
    <div class="actions">
      {failed?.of === request && <Message remark={failed.fault} />}
      <div class="buttons">
        <OpenEvent />
        <Button class="primary" onClick={start}>
          {words.plain("desk.start")}
        </Button>
      </div>
    </div>
  );
}
