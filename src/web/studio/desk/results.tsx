// A round's tables. One number is a result: the other player has the rest of the boxes.

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { absent, enter } from "../../../records/event/changes.ts";
import { tablesOf } from "../../../records/event/views.ts";
import { Button } from "../../shared/button.tsx";
import { TextBox } from "../../shared/inputs.tsx";
import { useStudio } from "../view/studio.ts";
import { type OpenEvent, useChange } from "./use-change.tsx";

interface Props {
  readonly kept: OpenEvent;
  readonly round: number;
}

export function Results({ kept, round }: Props): VNode {
  const { words } = useStudio();
  const event = kept.record;
  const [tables, { byes }] = [tablesOf(event.state, round), event.state.rounds[round - 1]];
  return (
    <>
      <p class="help">{words.plain("desk.how", { boxes: event.state.boxes })}</p>
      <ol class="matches">
        {tables.map((match, index) => (
          <Table
            key={`${round} ${match.players}`}
            kept={kept}
            round={round}
            match={match}
            table={index + 1}
          />
        ))}
      </ol>
      {byes.length > 0 && <p class="help">{words.plain("desk.sits-out", { name: byes.join(", ") })}</p>}
    </>
  );
}

function Table({
  kept,
  round,
  match,
  table,
}: Props & { match: ReturnType<typeof tablesOf>[number]; table: number }): VNode {
  const { words } = useStudio();
  const event = kept.record;
  const [draft, showDraft] = useState<{ seat: number; text: string }>();
  const [tryChange, refusal] = useChange(kept, draft ?? event);
  // Enter moves the focus, and the blur that follows comes before any redraw.
  const pending = useRef(draft);
  const setDraft = (next: typeof draft): void => {
    pending.current = next;
    showDraft(next);
  };

  /** What is wrong stays in its field, to be mended. An emptied field takes nothing back. */
  async function commit(): Promise<boolean> {
    if (!pending.current) return true;
    const { seat, text } = pending.current;
    pending.current = undefined;
    const typed = text.normalize("NFKC").trim();
    const own = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
    const boxes: [number, number] =
      seat === 0 ? [own, event.state.boxes - own] : [event.state.boxes - own, own];
    const isDone = typed === "" || (await tryChange((now) => enter(now, [{ table, boxes }], round)));
    if (isDone) setDraft(undefined);
    else pending.current = { seat, text };
    return isDone;
  }

  async function onKey(press: KeyboardEvent): Promise<void> {
    if (press.key !== "Enter") return;
    // Or the same press would work the button that gets the focus.
    press.preventDefault();
    const input = press.currentTarget as HTMLElement;
    // The focus moves at once, so that the next score is not typed into this box while it is being stored.
    const committing = commit();
    focusAfter(input);
    if (!(await committing)) input.focus();
  }

  async function forfeit(name: string): Promise<void> {
    if (await tryChange((now) => absent(now, name, round))) setDraft(undefined);
  }

  return (
    <li data-done={!!match.boxes}>
      <fieldset>
        <legend>
          <span class="unseen">{words.plain("common.table")} </span>
          {table}
        </legend>
        {match.players.map((name, seat) => {
          const [id, isAbsent] = [`boxes-${table}-${seat}`, match.absent.includes(name)];
          return (
            <div key={name}>
              <label for={id} dir="auto">
                {name}
              </label>
              <Button
                class="quiet"
                aria-label={`${words.plain("desk.absent")}: ${name}`}
                aria-pressed={isAbsent}
                onClick={() => (isAbsent ? document.getElementById(id)?.focus() : forfeit(name))}
              >
                {words.plain("desk.absent")}
              </Button>
              <TextBox
                id={id}
                inputMode="numeric"
                enterkeyhint="next"
                aria-invalid={!!refusal && draft?.seat === seat}
                value={draft?.seat === seat ? draft.text : (match.boxes?.[seat] ?? "")}
                onFocus={({ currentTarget }) => currentTarget.select()}
                onText={(text) => setDraft({ seat, text })}
                onBlur={commit}
                onKeyDown={onKey}
              />
            </div>
          );
        })}
      </fieldset>
      {refusal}
    </li>
  );
}

/** The next table that has no result, going round to the first; or else the button for the next step. */
function focusAfter(input: HTMLElement): void {
  const tables = [...document.querySelectorAll(".matches > li")];
  const own = tables.findIndex((table) => table.contains(input));
  const open = [...tables.slice(own + 1), ...tables.slice(0, own)].find((table) =>
    table.matches('[data-done="false"]'),
  );
  (open?.querySelector("input") ?? document.querySelector<HTMLElement>(".steps button"))?.focus();
}
