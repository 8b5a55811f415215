// A form's list of names, seen and mended before it is printed. No guess about a file can always be right.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../../../problem/problem.ts";
import { Button } from "../../../shared/button.tsx";
import type { Printable } from "../../catalogue.ts";
import { formatAddress } from "../../state/address.ts";
import { isListed } from "../../state/lists.ts";
import type { Source } from "../../worker/list.ts";
import { bytesIn } from "../file-button.tsx";
import { Heading } from "../heading.tsx";
import { labelsOf, titleOf } from "../labels.ts";
import { Messages } from "../message.tsx";
import { useStudio } from "../studio.ts";
import { EarlierRemovals } from "../undo.tsx";
import { Columns } from "./columns.tsx";
import { GroupColumns } from "./groups.tsx";
import { People } from "./people.tsx";
import { Sources } from "./sources.tsx";
import { SaveList } from "./summary.tsx";

export function NameListScreen({ printable }: { printable: Printable }): VNode {
  const { words, workers, workspace } = useStudio();
  const { lists } = workspace;
  const { name } = printable;
  const [entries, origin] = [lists.entries(name), lists.origin(name)];
  const [refused, setRefused] = useState<readonly Problem[]>();
  const [isReading, setReading] = useState(false);

  async function read(source: Source): Promise<void> {
    setReading(true);
    const { result: reading, problems } = await workers.runQueued((engine) => engine.readList(source));
    setReading(false);
    setRefused(problems);
    if (reading) lists.take(name, source, reading);
  }
  const readFile = async ([file]: File[]): Promise<unknown> =>
    file && read({ name: file.name, bytes: await bytesIn(file) });
  const back = formatAddress(printable);
  const count = entries.filter(isListed).length;

  return (
    <main
      class="name-list narrow"
      aria-busy={isReading}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        void readFile([...event.dataTransfer.files]);
      }}
    >
      <Heading
        title={labelsOf(words, printable, { option: "roster" }).label}
        back={{ address: back, label: titleOf(words, name) }}
      />
      <Sources printable={printable} readFile={readFile} read={read} />
      <Messages problems={refused} />
      {origin && (
        <Columns
          hasLevels={printable.listColumns.includes("level")}
          table={origin.table}
          choice={origin.choice}
          reread={(choice) => read(lists.source(name, choice))}
        />
      )}
      {origin && (
        <GroupColumns
          printable={printable}
          table={origin.table}
          choice={origin.choice}
          reread={(choice) => read(lists.source(name, choice))}
        />
      )}
      <Messages problems={origin?.doubt && [origin.doubt]} />
      <Messages tone="notice" problems={origin?.notes} />
      {entries.length > 0 && <People printable={printable} />}
      {entries.length > 0 && (
        <div class="buttons">
          <SaveList printable={printable} />
          <Button onClick={() => lists.remove(name)}>{words.plain("studio.list.clear")}</Button>
        </div>
      )}
      <EarlierRemovals job={name} />
      {count > 0 && (
        <div class="actions">
          <a class="button primary" href={back}>
            {words.plain("studio.list.use", { count })}
          </a>
        </div>
      )}
    </main>
  );
}
