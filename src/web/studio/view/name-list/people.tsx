import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rosterOptions } from "../../../../options/roster.ts";
import { type Problem, problem } from "../../../../problem/problem.ts";
import { LEVELS } from "../../../../puzzles/puzzle.ts";
import { parseLevel } from "../../../../roster/cells.ts";
import { Button } from "../../../shared/button.tsx";
import { Checkbox } from "../../../shared/inputs.tsx";
import type { Printable } from "../../catalogue.ts";
import { columnsOf, type Entry, isListed } from "../../state/lists.ts";
import { fieldFor } from "../../state/settings.ts";
import { labelsOf } from "../labels.ts";
import { useStudio } from "../studio.ts";
import { sentencesOf } from "../voice.ts";
import { Cell } from "./cell.tsx";

/** A list may have 100,000 rows, and a page with as many fields would freeze. */
const BATCH = 200;

const NEWCOMER: Entry = { cells: {}, isIncluded: true };

/** Every row, with those that were left out and why. A blank one at the end takes a newcomer. */
export function People({ printable }: { printable: Printable }): VNode {
  const { words, workspace } = useStudio();
  const entries = workspace.lists.entries(printable.name);
  const [limit, setLimit] = useState(BATCH);
  const columns = ["name", ...columnsOf(printable, entries)];
  const headings = [
    words.plain("studio.list.name"),
    ...columns.slice(1).map((column) => labelsOf(words, printable, { option: `list-${column}` }).label),
  ];
  const leftOut = entries.filter(({ isIncluded }) => !isIncluded).length;
  const settings = workspace.forms.settings(printable);
  const levels = {
    usual: String(settings.level || fieldFor(printable, "level")?.default),
    named: rosterOptions.levels.safeParse(settings.levels || undefined).data,
  };
  return (
    <section class="people">
      <h2 aria-live="polite">
        {words.plain("studio.list.people", { count: entries.filter(isListed).length })}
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
          <tbody>
            {[...entries, NEWCOMER].slice(0, limit).map((entry, index) => (
              <Person key={index} {...{ printable, columns, headings, levels, entry, index }} />
            ))}
          </tbody>
        </table>
      </div>
      {entries.length >= limit && (
        <Button onClick={() => setLimit(limit + BATCH)}>{words.plain("studio.list.show-more")}</Button>
      )}
    </section>
  );
}

interface PersonProps {
  readonly printable: Printable;
  readonly columns: readonly string[];
  readonly headings: readonly string[];
  /** The form's: the one for an empty cell, and what names of levels mean. */
  readonly levels: { readonly usual: string; readonly named?: Readonly<Record<string, number>> };
  readonly entry: Entry;
  readonly index: number;
}

function Person({ printable, columns, headings, levels, entry, index }: PersonProps): VNode {
  const { words, voice, workspace } = useStudio();
  const { cells, isIncluded, reason } = entry;
  const label = (heading: string): string => words.plain("studio.list.cell", { heading, number: index + 1 });
  const placeholders: Record<string, string> =
    entry === NEWCOMER ? { name: words.plain("studio.list.newcomer") } : { level: levels.usual };

  const level = cells.level?.trim().toLowerCase() ?? "";
  const isLevel = parseLevel(level) !== undefined || Object.hasOwn(levels.named ?? {}, level);
  const hasBadLevel = columns.includes("level") && isListed(entry) && !isLevel;
  const badLevel = problem("studio.problems.bad-level", { max: LEVELS.length });
  const note: Problem | undefined = hasBadLevel ? badLevel : isIncluded ? undefined : reason;

  function fill(first: number, rows: readonly (readonly string[])[]): void {
    const cellsOf = (row: readonly string[]): Record<string, string> =>
      Object.fromEntries(columns.slice(first, first + row.length).map((column, at) => [column, row[at]]));
    workspace.lists.fill(printable.name, index, rows.map(cellsOf));
  }
  return (
    <tr data-included={isIncluded}>
      <td>
        {entry !== NEWCOMER && (
          <Checkbox
            aria-label={label(words.plain("studio.list.include"))}
            checked={isIncluded}
            onTick={(isTicked) => workspace.lists.include(printable.name, index, isTicked)}
          />
        )}
      </td>
      {columns.map((column, at) => (
        <td key={column} data-column={column}>
          <Cell
            column={column}
            label={label(headings[at])}
            placeholder={placeholders[column]}
            value={cells[column] ?? ""}
            isWrong={column === "level" && hasBadLevel}
            fill={(rows) => fill(at, rows)}
          />
          {at === 0 && note && <p class={hasBadLevel ? "help wrong" : "help"}>{sentencesOf(note, voice)}</p>}
        </td>
      ))}
    </tr>
  );
}
