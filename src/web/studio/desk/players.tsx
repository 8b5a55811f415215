// The standings, which are also where players are dropped, brought back and added.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseLabel } from "../../../options/label.ts";
import { join, leave } from "../../../records/event/changes.ts";
import type { Tournament } from "../../../records/event/event.ts";
import { columnsOf, stageOf, standingsOf } from "../../../records/event/standings.ts";
import { MAX_NAME_CHARACTERS } from "../../../roster/limits.ts";
import { Button } from "../../shared/button.tsx";
import { TextBox } from "../../shared/inputs.tsx";
import { useStudio } from "../view/studio.ts";
import { useChange } from "./use-change.tsx";

export function Players({ event }: { event: Tournament }): VNode {
  const { words } = useStudio();
  const [tryChange, refusal] = useChange(event);
  const [typed, setTyped] = useState("");
  const columns = columnsOf(event);
  function add(submit: Event): void {
    submit.preventDefault();
    if (tryChange((now) => join(now, parseLabel(typed, MAX_NAME_CHARACTERS)))) setTyped("");
  }
  const toggle = (name: string): VNode => {
    const [label, change] = event.left.has(name)
      ? (["desk.back", join] as const)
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
    <details class="players" open={event.finished || undefined}>
      <summary>{words.plain("desk.players")}</summary>
      {!event.finished && (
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
        <caption>{words.plain(...stageOf(event))}</caption>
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
          {standingsOf(event).map((row) => (
            <tr key={row.name} data-left={event.left.has(row.name)}>
              <td>{row.rank}</td>
              <td>
                <div>
                  <bdi>{row.name}</bdi>
                  {!event.finished && toggle(row.name)}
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
