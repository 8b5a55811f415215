// The paper that the event calls for now, with the studio's own preview, Print and Download.

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Piece } from "../../../materials/event/pieces.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import type { Printable } from "../catalogue.ts";
import { fieldsOf, isFile, pick, significant } from "../state/settings.ts";
import { Actions } from "../view/actions.tsx";
import { Attach } from "../view/controls/files.tsx";
import { Message } from "../view/message.tsx";
import { Pages } from "../view/pages.tsx";
import { useStudio } from "../view/studio.ts";
import { usePreview } from "../view/use-preview.ts";
import type { Request } from "../worker/job.ts";

interface Props {
  readonly printable: Printable;
  readonly event: EventRecord;
  readonly round: number;
}

export function Paper({ printable, event, round }: Props): VNode {
  const { state } = useStudio();
  const [{ print }, { finished }] = [event.start, event.state];
  // A page cannot follow the event's paths, so its logo and the like are those chosen since the page was opened.
  const fileOptions = fieldsOf(printable)
    .filter(isFile)
    .map(({ option }) => option);
  const chosen = pick(printable, significant(printable, state.settings.event ?? {}), isFile);
  const pathsOf = (option: string): unknown[] => [print[option] ?? []].flat();
  const lacking = fileOptions.filter((option) => pathsOf(option).length > 0 && !chosen[option]);
  const request = useMemo((): Request => {
    const pieces: Piece[] = finished ? ["certificates", "standings"] : [round, "standings", "table-signs"];
    const others = Object.entries(print).filter(([option]) => !fileOptions.includes(option));
    const options = { ...Object.fromEntries(others), ...chosen };
    return { material: "event", options, files: state.files, paper: { event, pieces } };
  }, [event, round, state.files]);
  const preview = usePreview(request);
  const [warning] = preview.shown?.warnings ?? [];
  return (
    <>
      <Pages {...preview} />
      <div class="notes">
        {preview.fault && <Message remark={preview.fault} />}
        {warning && <Message tone="warning" remark={warning} />}
        {lacking.map((option) => (
          <div key={option}>
            <Message
              tone="warning"
              remark={{ key: "desk.problems.without", values: { names: pathsOf(option).join(", ") } }}
            />
            <Attach printable={printable} option={option} />
          </div>
        ))}
        {warning?.option === "font" && !lacking.includes("font") && (
          <Attach printable={printable} option="font" />
        )}
      </div>
      <Actions request={request} {...preview} />
    </>
  );
}
