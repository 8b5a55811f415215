import type { VNode } from "preact";
import { Button } from "../../../shared/button.tsx";
import type { Printable } from "../../catalogue.ts";
import { saveFile } from "../../downloads.ts";
import { listAddress } from "../../state/address.ts";
import { formatList, LIST_FILE, peopleIn } from "../../state/lists.ts";
import type { ControlProps } from "../controls/control.ts";
import { useStudio } from "../studio.ts";

/** More than fit on its one line. */
const MAX_NAMED = 12;

/** The list's place in a form: who is on it, and the way to its own screen. */
export function ListSummary({ input, labels, printable }: ControlProps): VNode {
  const { words, workspace } = useStudio();
  const names = peopleIn(workspace.lists.entries(printable.name)).map(({ name }) => name);
  const beginsRecord = workspace.records.some(({ name }) => name === printable.material);
  return (
    <fieldset {...input}>
      <legend>{labels.label}</legend>
      <a
        class="list-summary"
        href={listAddress(printable)}
        onClick={() => workspace.forms.adoptLink(printable)}
      >
        <b>
          {names.length > 0
            ? words.plain("studio.list.people", { count: names.length })
            : words.plain("studio.list.add")}
        </b>
        <span>
          {names.length > 0
            ? names.slice(0, MAX_NAMED).map((name, index) => <bdi key={index}>{name}</bdi>)
            : words.plain("studio.list.ways")}
        </span>
      </a>
      {names.length > 0 && !beginsRecord && <p class="help">{words.plain("studio.list.not-kept")}</p>}
    </fieldset>
  );
}

export function SaveList({ printable }: { printable: Printable }): VNode {
  const { words, workspace } = useStudio();
  const entries = workspace.lists.entries(printable.name);
  return (
    <Button onClick={() => saveFile(LIST_FILE, formatList(printable, entries, words.language))}>
      {words.plain("studio.command.save", { name: LIST_FILE })}
    </Button>
  );
}
