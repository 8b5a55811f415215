import type { ClassRecord } from "../../../records/class/rules.ts";
import type { Open } from "../view/records/screen.tsx";

export const TABS = ["print", "mark", "next", "pupils", "reports", "settings"] as const;
export type Tab = (typeof TABS)[number];

export type OpenClass = Open<ClassRecord>;

/** Without a week it is this week's, whichever that is by the time a bookmark is opened. */
export const classAddress = ({ id, record }: OpenClass, tab: Tab, week?: number): string =>
  `#${id}/${tab}${week && week < record.state.weeks.length ? `/${week}` : ""}`;
