import type { VNode } from "preact";
import type { Column } from "../../../materials/event/bracket-columns.ts";
import { useStudio } from "../view/studio.ts";

/** Each name stands on a line, and each two lines join the next round's. */
export function Bracket({ columns }: { columns: readonly Column[] }): VNode {
  const { words } = useStudio();
  return (
    <div class="bracket">
      {columns.map(({ heading, places }, depth) => (
        <div key={depth}>
          <h3>{heading}</h3>
          <ol>
            {places.map(({ name, note, table, isWinner }, index) => (
              <li key={index} data-winner={isWinner}>
                <div>
                  <bdi>{name}</bdi>
                  <span>
                    {note ?? (table && index % 2 === 0 && words.plain("common.table-number", { table }))}
                  </span>
                </div>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
