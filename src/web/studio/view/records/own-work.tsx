// The top of the opening page: each class with its week, and each event with its round.

import type { VNode } from "preact";
import type { Wording } from "../../../../wording/wording.ts";
import { Button } from "../../../shared/button.tsx";
import { describeClass } from "../../class/describe.ts";
import { describeEvent } from "../../desk/describe.ts";
import type { AnyRecord, Kept, Records } from "../../state/records.ts";
import type { Workspace } from "../../state/workspace.ts";
import { useStudio } from "../studio.ts";
import { formatTime } from "../time.ts";
import { savedNote } from "./file.tsx";

interface Description {
  readonly title: string;
  /** How far it has come. */
  readonly stage: string;
}

export interface Work extends Description {
  readonly records: Records<AnyRecord>;
  readonly kept: Kept<AnyRecord>;
}

export function workIn({ classes, events }: Workspace, words: Wording): Work[] {
  function described<R extends AnyRecord>(
    records: Records<R>,
    describe: (words: Wording, record: R) => Description,
  ): Work[] {
    const unreadable = { title: records.fileName, stage: words.plain("studio.record.unreadable") };
    return records
      .all()
      .map((kept) => ({ records, kept, ...(kept.record ? describe(words, kept.record) : unreadable) }));
  }
  return [...described(classes, describeClass), ...described(events, describeEvent)];
}

export function OwnWork({ work }: { work: readonly Work[] }): VNode {
  const { words } = useStudio();
  return (
    <ul class="own-work">
      {work.map(({ kept, title, stage }) => (
        <li key={kept.id} class="card caption">
          <a href={`#${kept.id}`}>
            <bdi>{title}</bdi>
          </a>
          <b>{stage}</b>
          <p>{words.plain("studio.record.changed", { time: formatTime(kept.changedAt, words.language) })}</p>
          <p>{savedNote(words, kept)}</p>
        </li>
      ))}
    </ul>
  );
}

export function RemovedWork({ work }: { work: readonly Work[] }): VNode {
  const { words } = useStudio();
  return (
    <details class="removals">
      <summary>{words.plain("studio.record.removed", { count: work.length })}</summary>
      <ul>
        {work.map(({ records, kept, title, stage }) => (
          <li key={kept.id}>
            <span>
              <bdi>{title}</bdi> <small>{stage}</small>
            </span>
            <Button onClick={() => records.bringBack(kept.id)}>
              {words.plain("studio.record.bring-back")}
            </Button>
            <Button class="link" onClick={() => records.erase(kept.id)}>
              {words.plain("studio.record.erase")}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
