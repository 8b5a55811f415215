// The standings, which are also where players are dropped, brought back and added.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseLabel } from "../../../options/label.ts";
import { join, leave } from "../../../records/event/changes.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import { columnsOf, standingsOf } from "../../../records/event/standings.ts";
import { isIn } from "../../../records/event/tournament.ts";
import { standingsTitle } from "../../../records/event/views.ts";
import { MAX_NAME_CHARACTERS } from "../../../roster/limits.ts";
import { Button } from "../../shared/button.tsx";
import { TextBox } from "../../shared/inputs.tsx";
import { useStudio } from "../view/studio.ts";
import { type OpenEvent, useChange } from "./use-change.tsx";

export function Players({ kept }: { kept: OpenEvent }): VNode {
  const { words } = useStudio();
  const event = kept.record;
  const [tryChange, refusal] = useChange(kept, event);
  const [typed, setTyped] = useState("");
  const columns = columnsOf(event.state);
  async function add(submit: Event): Promise<void> {
    submit.preventDefault();
    if (await tryChange((now) => join(now, { name: parseLabel(typed, MAX_NAME_CHARACTERS) }))) setTyped("");
  }
  const toggle = (name: string): VNode => {
    const [label, change] = !isIn(event.state, name)
      ? (["desk.back", (now: EventRecord, name: string) => join(now, { name })] as const)
      : (["desk.drop", leave] as const);
    return (
      <Button
        class="link"
        aria-label={`${words.plain(label)}: ${name}`}
        onClick={() => tryChange((now) => change(now, name))}
      >
        {words.plain(label)}
      </Button>
    );
  };
  return (
    <details class="players" open={event.state.finished || undefined}>
      <summary>{words.plain("desk.players")}</summary>
      {!event.state.finished && (
        <form class="joined" onSubmit={add}>
          <TextBox
            aria-label={words.plain("desk.newcomer")}
            placeholder={words.plain("desk.newcomer")}
            value={typed}
            onText={setTyped}
          />
          <button type="submit">{words.plain("desk.add")}</button>
        </form>
      )}
      {refusal}
      <table>
        <caption>{words.plain(...standingsTitle(event.state))}</caption>
        <thead>
          <tr>
            <th>{words.plain("event.columns.rank")}</th>
            <th>{words.plain("tournament.player")}</th>
            {columns.map((key) => (
              <th key={key}>{words.plain(`event.columns.${key}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standingsOf(event.state).map((row) => (
            <tr key={row.name} data-left={row.left}>
              <td>{row.rank}</td>
              <td>
                <div>
                  <bdi>{row.name}</bdi>
                  {!event.state.finished && toggle(row.name)}
                </div>
              </td>
              {columns.map((key) => (
                <td key={key}>{row[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
