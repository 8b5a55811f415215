// The event that a desk has open: its addresses, and how it is changed.
import type { Problem } from "../../../problem/problem.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import type { Open } from "../view/records/screen.tsx";
import { useRefusal } from "../view/records/use-refusal.ts";
import { useStudio } from "../view/studio.ts";

export type OpenEvent = Open<EventRecord>;

export const TABS = ["results", "players", "paper"] as const;
export type Tab = (typeof TABS)[number];

/** `part` is what the tab opens on, such as a piece of paper. */
export const deskAddress = ({ id }: OpenEvent, tab: Tab, part?: string | number): string =>
  `#${[id, tab, part].filter(Boolean).join("/")}`;

export const wallAddress = ({ id }: OpenEvent): string => `#${id.replace("event", "wall")}`;

/** Gives false if the change is refused. */
export type TryChange = (change: (event: EventRecord) => EventRecord) => Promise<boolean>;

/** A way to change the event; and why the last change was refused, until the event changes. */
export function useChange({ id, text }: OpenEvent): [TryChange, readonly Problem[] | undefined] {
  const { events } = useStudio().workspace;
  const [attempt, problems] = useRefusal(text);
  return [(change) => attempt(events.change(id, change)), problems];
}
