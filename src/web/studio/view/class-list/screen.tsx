// The class list, seen and mended before it is printed. No guess about a file can always be right.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Remark } from "../../../../problem/error.ts";
import { warningText } from "../../../../problem/terminal.ts";
import { Button } from "../../../shared/button.tsx";
import { Checkbox } from "../../../shared/inputs.tsx";
import type { Printable } from "../../catalogue.ts";
import { formatAddress } from "../../state/address.ts";
import { isListed } from "../../state/class-list.ts";
import { resultsOf } from "../../state/next-week.ts";
import type { State } from "../../state/state.ts";
import type { Source } from "../../worker/list.ts";
import { bytesIn } from "../file-button.tsx";
import { Heading } from "../heading.tsx";
import { labelsOf, titleOf } from "../labels.ts";
import { Message } from "../message.tsx";
import { useStudio } from "../studio.ts";
import { Columns } from "./columns.tsx";
import { Moves } from "./moves.tsx";
import { People } from "./people.tsx";
import { Sources } from "./sources.tsx";
import { SaveList } from "./summary.tsx";

export function ClassListScreen({ printable }: { printable: Printable }): VNode {
  const { name, listColumns } = printable;
  const { words, workers, state, update, discard } = useStudio();
  const { list, keepsList } = state;
  const [fault, setFault] = useState<Remark>();
  const [isReading, setReading] = useState(false);

  async function read(source: Source): Promise<void> {
    setReading(true);
    const { result: reading, fault } = await workers.runQueued((engine) => engine.readList(source));
    setReading(false);
    setFault(fault ?? (reading?.doubt && { message: warningText(reading.doubt) }));
    if (!reading) return;
    const replace = (before: State): State => ({
      ...before,
      list: { entries: reading.entries, table: reading.table, source },
    });
    if (list?.entries.some(isListed)) discard("studio.list.replaced", replace);
    else update(replace);
  }
  const readFile = async ([file]: File[]): Promise<unknown> =>
    file && read({ name: file.name, bytes: await bytesIn(file) });
  const back = formatAddress(printable);
  const count = list?.entries.filter(isListed).length ?? 0;
  const results = listColumns.includes("score") ? resultsOf(state, printable) : undefined;

  return (
    <main
      class="class-list"
      aria-busy={isReading}
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        void readFile([...event.dataTransfer.files]);
      }}
    >
      <Heading
        title={labelsOf(words, name, { option: "roster" }).label}
        back={{ address: back, label: titleOf(words, name) }}
      />
      <Sources isFirst={!list} readFile={readFile} read={read} />
      {fault && <Message remark={fault} />}
      {list?.table && list.source && <Columns table={list.table} source={list.source} read={read} />}
      {list && <People list={list} printable={printable} results={results} />}
      {results && results.size > 0 && <Moves printable={printable} results={results} />}
      {list && (
        <div class="buttons">
          <SaveList />
          <Button
            onClick={() => discard("studio.list.cleared", (before) => ({ ...before, list: undefined }))}
          >
            {words.plain("studio.list.clear")}
          </Button>
        </div>
      )}
      {list && (
        <div class="actions">
          <Checkbox
            checked={keepsList}
            onTick={(isTicked) => update((before) => ({ ...before, keepsList: isTicked }))}
          >
            {words.plain("studio.list.keep")}
          </Checkbox>
          {count > 0 && (
            <a class="button primary" href={back}>
              {words.plain("studio.list.use", { count })}
            </a>
          )}
        </div>
      )}
    </main>
  );
}
