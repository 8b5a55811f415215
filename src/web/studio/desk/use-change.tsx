import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DotboxError } from "../../../problem/error.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import { Message } from "../view/message.tsx";
import { changeEvent } from "./store.ts";

/** False if the change is refused. */
type TryChange = (change: (event: EventRecord) => EventRecord) => boolean;

/** A way to change the event; and the refusal to show, for as long as `subject` is the same. */
export function useChange(subject: unknown): [TryChange, VNode | false] {
  const [refused, setRefused] = useState<{ error: DotboxError; of: unknown }>();
  const tryChange: TryChange = (change) => {
    try {
      changeEvent(change);
      return true;
    } catch (error) {
      if (!(error instanceof DotboxError)) throw error;
      setRefused({ error, of: subject });
      return false;
    }
  };
  return [tryChange, !!refused && refused.of === subject && <Message remark={refused.error} />];
}
