import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say } from "../../../../problem/voice.ts";
import { Button } from "../../../shared/button.tsx";
import { Checkbox } from "../../../shared/inputs.tsx";
import type { Printable } from "../../catalogue.ts";
import { type ClassList, isListed, type ListEntry } from "../../state/class-list.ts";
import { numberSetting, type Results } from "../../state/next-week.ts";
import { labelsOf } from "../labels.ts";
import { useStudio } from "../studio.ts";
import { Cell } from "./cell.tsx";

interface Props {
  readonly list: ClassList;
  readonly printable: Printable;
  readonly results?: Results;
}

/** A list may have 100,000 rows, and a page with as many fields would freeze. */
const BATCH = 200;

/** Every row, with those that were left out and why. A blank one at the end takes a newcomer. */
export function People({ list, printable, results }: Props): VNode {
  const { words, state, update } = useStudio();
  const { name: material, listColumns: columns } = printable;
  const [limit, setLimit] = useState(BATCH);
  const headings = [
    words.plain("studio.list.name"),
    ...columns.map((column) => labelsOf(words, material, { option: `list-${column}` }).label),
  ];
  const entries: ListEntry[] = [...list.entries, { cells: {}, isIncluded: true }];
  const leftOut = list.entries.filter(({ isIncluded }) => !isIncluded).length;

  function row(entry: ListEntry, index: number): VNode {
    const { cells, isIncluded, reason } = entry;
    const isNew = index === list.entries.length;
    const change = (changed: Partial<ListEntry>): void =>
      update((before) => ({
        ...before,
        list: { ...list, entries: list.entries.toSpliced(index, 1, { ...entry, ...changed }) },
      }));
    const label = (heading: string): string =>
      words.plain("studio.list.cell", { heading, number: index + 1 });
    // An empty level, or an empty "Out of", is the form's.
    const placeholders: Record<string, string> = isNew
      ? { name: words.plain("studio.list.newcomer") }
      : {
          level: `${numberSetting(state, printable, "level")}`,
          outOf: `${numberSetting(state, printable, "puzzles")}`,
        };
    return (
      <tr key={index} data-included={isIncluded}>
        <td>
          {!isNew && (
            <Checkbox
              aria-label={label(words.plain("studio.list.include"))}
              checked={isIncluded}
              onTick={(isTicked) => change({ isIncluded: isTicked })}
            />
          )}
        </td>
        {["name", ...columns].map((column, at) => (
          <td key={column} data-column={column}>
            <Cell
              column={column}
              label={label(headings[at])}
              placeholder={placeholders[column]}
              value={cells[column] ?? ""}
              isWrong={column === "score" && !!results?.get(entry)?.fault}
              set={(value) => change({ cells: { ...cells, [column]: value } })}
            />
            {at === 0 && !isIncluded && reason?.key && (
              <p class="help">{say(reason, { words, nameOption: String }).what}</p>
            )}
          </td>
        ))}
      </tr>
    );
  }
  return (
    <section class="people">
      <h2 aria-live="polite">
        {words.plain("studio.list.people", { count: list.entries.filter(isListed).length })}
        {leftOut > 0 && <small> · {words.plain("studio.list.left-out-count", { count: leftOut })}</small>}
      </h2>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{words.plain("studio.list.include")}</span>
              </th>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{entries.slice(0, limit).map(row)}</tbody>
        </table>
      </div>
      {entries.length > limit && (
        <Button onClick={() => setLimit(limit + BATCH)}>{words.plain("studio.list.show-more")}</Button>
      )}
    </section>
  );
}
