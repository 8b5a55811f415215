// Which of a file's columns hold an event's sections and teams.
import type { VNode } from "preact";
import { GROUPS } from "../../../../records/event/format.ts";
import { Select } from "../../../shared/inputs.tsx";
import type { Printable } from "../../catalogue.ts";
import type { Source, SourceTable } from "../../worker/list.ts";
import { labelsOf } from "../labels.ts";
import { useStudio } from "../studio.ts";

interface Props {
  readonly printable: Printable;
  readonly table: SourceTable;
  readonly choice: Source["choice"];
  reread(choice: Source["choice"]): unknown;
}

const NONE = "none";

export function GroupColumns({ printable, table, choice, reread }: Props): VNode | false {
  const { words } = useStudio();
  const { letters, rows, names, groups } = table;
  const wanted = GROUPS.filter((group) => printable.listColumns.includes(group));
  const columns = letters
    .map((letter, index) => [letter, `${letter}: ${rows[0]?.[index] ?? ""}`] as const)
    .filter(([letter]) => !names.includes(letter));
  return (
    wanted.length > 0 &&
    columns.length > 0 && (
      <div class="group-columns">
        {wanted.map((group) => {
          const { label, empty = "" } = labelsOf(words, printable, { option: `${group}Column` });
          return (
            <div key={group} class="field">
              <label for={`${group}-column`}>{label}</label>
              <Select
                id={`${group}-column`}
                value={groups?.[group] ?? NONE}
                choices={[[NONE, empty], ...columns]}
                onChoose={(letter) => reread({ ...choice, groups: { ...choice?.groups, [group]: letter } })}
              />
            </div>
          );
        })}
      </div>
    )
  );
}
