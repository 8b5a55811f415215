import type { VNode } from "preact";
import { problem } from "../../../../problem/problem.ts";
import { Button } from "../../../shared/button.tsx";
import type { AnyRecord, Kept, Records } from "../../state/records.ts";
import { Heading } from "../heading.tsx";
import { Messages } from "../message.tsx";
import { useStudio } from "../studio.ts";
import { RecordFile } from "./file.tsx";

/** One that can be read. */
export type Open<R> = Kept<R> & { readonly record: R };

interface Props<R extends AnyRecord> {
  readonly records: Records<R>;
  readonly id: string;
  children(kept: Open<R>): VNode;
}

/** A record's own screen, or else why there is none: it was removed, is not in this browser, or cannot be read. */
export function RecordScreen<R extends AnyRecord>({ records, id, children }: Props<R>): VNode {
  const { words } = useStudio();
  const kept = records.find(id);
  if (kept?.record && !kept.isRemoved) return children({ ...kept, record: kept.record });
  const isGone = !kept || kept.isRemoved;
  return (
    <main class="narrow">
      <Heading title={records.fileName} />
      <Messages problems={isGone ? [problem("studio.problems.gone", {})] : kept.problems} />
      {!isGone && <RecordFile records={records} kept={kept} />}
      {kept?.isRemoved && (
        <div class="buttons">
          <Button onClick={() => records.bringBack(id)}>{words.plain("studio.record.bring-back")}</Button>
        </div>
      )}
    </main>
  );
}
