// From a form to what the engine is asked to make.
import { utf8 } from "../../../basics/bytes.ts";
import { rememberLast } from "../../../basics/memo.ts";
import { GROUPS } from "../../../records/event/format.ts";
import type { Printable } from "../catalogue.ts";
import type { Request } from "../worker/job.ts";
import { formatList, LIST_FILE, peopleIn } from "./lists.ts";
import { pathsIn, type Settings, significant } from "./settings.ts";
import type { Workspace } from "./workspace.ts";

/** An unchanged list is the same array each time, by which a preview knows that it is still right. */
const bytesOf = rememberLast(utf8);

export function requestFor(workspace: Workspace, printable: Printable): Request & { options: Settings } {
  const { forms, lists, attachments, preferences } = workspace;
  const settings = significant(printable, forms.settings(printable));
  const files = new Map(attachments.of(printable.name, pathsIn(printable, settings)));
  if (!settings.roster)
    return { material: printable.material, options: { ...printable.sample, ...settings }, files };
  files.set(LIST_FILE, bytesOf(formatList(printable, lists.entries(printable.name), preferences.language)));
  // An event reads its sections and teams only from columns that it is told of.
  const people = peopleIn(lists.entries(printable.name));
  const groups = GROUPS.filter(
    (key) => printable.listColumns.includes(key) && people.some((cells) => cells[key]),
  );
  const columns = Object.fromEntries(groups.map((key) => [`${key}Column`, key]));
  // Every row of the list has been seen and kept, so none is to be guessed away again.
  return { material: printable.material, options: { ...settings, ...columns, keepAll: "true" }, files };
}
