import type { VNode } from "preact";
import type { EventRecord } from "../../../records/event/event.ts";
import { Messages } from "../view/message.tsx";
import type { Open } from "../view/records/screen.tsx";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";

export type OpenEvent = Open<EventRecord>;

/** False if the change is refused. */
type TryChange = (change: (event: EventRecord) => EventRecord) => Promise<boolean>;

/** A way to change the event; and the refusal to show, for as long as `subject` is the same. */
export function useChange({ id }: OpenEvent, subject: unknown): [TryChange, VNode | undefined] {
  const { events } = useStudio().workspace;
  const [attempt, problems] = useRefusal(subject);
  return [(change) => attempt(events.change(id, change)), problems && <Messages problems={problems} />];
}
