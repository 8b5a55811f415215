// One table at the desk. What is typed goes in when the focus leaves the table, as it does at the second Enter.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Pair } from "../../../records/event/format.ts";
import type { Table } from "../../../records/event/views.ts";
import type { Wording } from "../../../wording/wording.ts";
import { Button } from "../../shared/button.tsx";
import { TextBox } from "../../shared/inputs.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { boxId, focus } from "./focus.ts";
import { type OpenEvent, useChange } from "./open-event.ts";
import { AbsentSwitch, DropOffer, NameButton, SeatOffer } from "./player-controls.tsx";
import {
  type Ending,
  endingsFor,
  faultIn,
  shownIn,
  type Typed,
  typedSchema,
  withTyped,
} from "./typed-scores.ts";

interface Props {
  readonly kept: OpenEvent;
  readonly round: number;
  readonly table: Table;
  /** The key of the note that holds its typing. */
  readonly note: string;
  /** Those whom the desk offers to drop. */
  readonly noShows: readonly string[];
  /** The tables that those with no game could make. */
  readonly possible: readonly Pair[];
  onMend(name: string): void;
  /** Enter was pressed on a sound result, which may not be stored yet. */
  onEnter(): void;
  /** A result has been stored. */
  onScored(): void;
}

export function Match(props: Props): VNode {
  const { kept, round, table, note, noShows, possible, onMend, onEnter, onScored } = props;
  const { words, workspace } = useStudio();
  const notes = workspace.events.notes(kept.id);
  const [tryChange, refused] = useChange(kept);
  // While a score is being typed it is not yet wrong.
  const [isTyping, setTyping] = useState(false);
  const typedNow = (): Typed | undefined => notes.get(note, typedSchema);
  const typed = typedNow();
  const fault = typed && !isTyping ? faultIn(kept.record, round, table, typed) : undefined;
  const shown = shownIn(table, typed, kept.record.state.boxes);

  async function commit(ending?: Ending): Promise<void> {
    const entered = typedNow();
    if (!entered || (!ending && faultIn(kept.record, round, table, entered))) return setTyping(false);
    const isStored = await tryChange((event) => withTyped(event, round, table, entered, ending));
    setTyping(false);
    if (!isStored || typedNow() !== entered) return;
    notes.set(note, undefined);
    if (entered.some(Boolean)) onScored();
  }

  function type(seat: number, text: string): void {
    setTyping(true);
    notes.set(note, (typedNow() ?? [null, null]).with(seat, text));
  }

  function onKey(press: KeyboardEvent, seat: number): void {
    if (press.key === "Escape") notes.set(note, undefined);
    if (press.key !== "Enter") return;
    // Otherwise the same press would also work the control that gets the focus.
    press.preventDefault();
    const entered = typedNow();
    if (!entered) {
      // One Enter too many must not skip a table, or the next score would land at the wrong one.
      if (table.boxes) onEnter();
    } else if (faultIn(kept.record, round, table, entered)) {
      setTyping(false);
      (press.target as HTMLInputElement).select();
    } else if (entered[seat]?.trim() && entered[1 - seat] === null) {
      // Many people type both scores with Enter after each, so the second must stay at this table.
      focus(boxId(table.table, 1 - seat));
    } else end();
  }

  function onLeave({ currentTarget, relatedTarget }: FocusEvent): void {
    // A window that loses the focus, as to the wall's, is still in the middle of the number.
    const isStillHere = (currentTarget as HTMLElement).contains(
      (relatedTarget ?? document.activeElement) as Node,
    );
    if (!isStillHere) void commit();
  }

  /** The focus moves at once, so that the next score is not typed here while this one is being stored. */
  function end(ending?: Ending): void {
    void commit(ending);
    onEnter();
  }

  return (
    <li data-done={!!table.boxes} data-typed={!!typed} onFocusOut={onLeave}>
      <fieldset>
        <legend>
          <span class="unseen">{words.plain("common.table")} </span>
          {table.table}
        </legend>
        {table.players.map((name, seat) => (
          <div key={name} data-winner={!typed && table.winner === name}>
            <NameButton name={name} tabIndex={-1} onMend={onMend} />
            <AbsentSwitch
              {...{ kept, round, name }}
              isAbsent={table.absent.includes(name)}
              tabIndex={-1}
              before={commit}
            />
            <TextBox
              id={boxId(table.table, seat)}
              inputMode="numeric"
              enterkeyhint="next"
              aria-label={words.plain("desk.boxes-of", { name })}
              aria-invalid={!!fault}
              value={shown[seat]}
              onFocus={({ currentTarget }) => currentTarget.select()}
              onText={(text) => type(seat, text)}
              onKeyDown={(press) => onKey(press, seat)}
            />
          </div>
        ))}
      </fieldset>
      {table.unfinished && !typed && <p class="help">{words.plain("desk.is-unfinished")}</p>}
      <Messages problems={fault ? [fault] : refused} />
      {typed && !isTyping && (
        <div class="buttons">
          {endingsFor(kept.record, round, table, typed).map((ending) => (
            <Button key={ending.winner} onClick={() => end(ending)}>
              {describeEnding(words, ending)}
            </Button>
          ))}
          <Button class="link" onClick={() => notes.set(note, undefined)}>
            {words.plain("desk.discard")}
          </Button>
        </div>
      )}
      {possible
        .filter((pair) => pair.some((name) => table.players.includes(name)))
        .map((pair) => (
          <SeatOffer key={pair.join()} kept={kept} pair={pair} />
        ))}
      {table.absent
        .filter((name) => noShows.includes(name))
        .map((name) => (
          <DropOffer key={name} kept={kept} name={name} tabIndex={-1} />
        ))}
    </li>
  );
}

function describeEnding(words: Wording, { unfinished, winner }: Ending): string {
  if (winner) return words.plain("desk.won-decider", { name: isolated(winner) });
  return words.plain(unfinished ? "desk.enter-unfinished" : "desk.enter");
}
