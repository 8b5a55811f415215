// The organiser's desk: a running event, beside its paper.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { canUndo, finish, next, undo } from "../../../records/event/changes.ts";
import { awaited, hasNextRound, type Tournament } from "../../../records/event/event.ts";
import { rematches } from "../../../records/event/pairing.ts";
import { winnersOf } from "../../../records/event/standings.ts";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import type { Printable } from "../catalogue.ts";
import { Heading } from "../view/heading.tsx";
import { titleOf } from "../view/labels.ts";
import { Message } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { EventFile } from "./event-file.tsx";
import { Paper } from "./paper.tsx";
import { Players } from "./players.tsx";
import { Results } from "./results.tsx";
import { Setup } from "./setup.tsx";
import { isEventKept } from "./store.ts";
import { useChange } from "./use-change.tsx";

export function Desk({ printable }: { printable: Printable }): VNode {
  const { words, state } = useStudio();
  const { event } = state;
  const [isKept, setKept] = useState(true);
  // The event is saved once it has been drawn.
  useEffect(() => setKept(isEventKept()), [event]);
  if (!event) return <Setup printable={printable} />;
  return (
    <main class="editor desk">
      <Heading title={String(event.log.print.title ?? titleOf(words, "event"))} />
      <Round
        key={`${event.rounds.length} ${event.finished}`}
        printable={printable}
        event={event}
        isKept={isKept}
      />
    </main>
  );
}

/** It starts afresh with each round, on that round's results and paper. */
function Round({
  printable,
  event,
  isKept,
}: {
  printable: Printable;
  event: Tournament;
  isKept: boolean;
}): VNode {
  const { words } = useStudio();
  const [round, setRound] = useState(event.rounds.length);
  const choices = event.rounds.map(
    (_, index) =>
      [index + 1, words.plain("desk.round", { round: index + 1, rounds: event.log.rounds })] as const,
  );
  const repeated = event.finished ? [] : rematches(event);
  return (
    <>
      <div class="settings">
        {!isKept && <Message remark={{ key: "desk.problems.not-kept" }} />}
        <div class="buttons tools">
          {!event.finished && (
            <Select
              aria-label={words.plain("tournament.round")}
              value={round}
              choices={choices}
              onChoose={setRound}
            />
          )}
          <Button onClick={() => open("#wall", "dotbox-wall", "popup,width=1280,height=720")}>
            {words.plain("desk.wall")}
          </Button>
        </div>
        {repeated.length > 0 && (
          <Message
            tone="warning"
            remark={{ key: "desk.problems.rematch", values: { tables: repeated.join(", ") } }}
          />
        )}
        {!event.finished && <Results event={event} round={round} />}
        <Steps event={event} />
        <Players event={event} />
        <EventFile event={event} />
      </div>
      <Paper printable={printable} event={event} round={round} />
    </>
  );
}

/** How things stand, the step forward, and the step back. */
function Steps({ event }: { event: Tournament }): VNode {
  const { words } = useStudio();
  const [tryChange, refusal] = useChange(event);
  const [count, round] = [awaited(event).length, event.rounds.length];
  const hasNext = !event.finished && hasNextRound(event);
  const mayFinish = !event.finished && (count === 0 || !hasNext);
  const last = event.log.changes[event.log.changes.length - 1];
  const undoLabel = words.plain(`desk.undo.${last.type}`, {
    round,
    name: "name" in last ? last.name : "",
    table: "results" in last ? last.results.map(({ table }) => table).join(", ") : "",
  });

  // The button that was pressed goes with its round, so the focus goes to the top of the new one.
  function leaveRound(change: typeof next): void {
    if (tryChange(change)) document.querySelector("h1")?.focus();
  }
  const undoLast = (): unknown =>
    last.type === "round" || last.type === "finish" ? leaveRound(undo) : tryChange(undo);

  return (
    <section class="steps">
      <p role="status">
        {event.finished
          ? words.plain("desk.winner", { name: winnersOf(event).join(", ") })
          : words.plain("desk.awaited", { count })}
      </p>
      {refusal}
      <div class="buttons">
        {hasNext && (
          <Button class={count === 0 ? "primary" : undefined} onClick={() => leaveRound(next)}>
            {words.plain("desk.next", { round: round + 1 })}
          </Button>
        )}
        {mayFinish && (
          <Button class={count === 0 && !hasNext ? "primary" : undefined} onClick={() => leaveRound(finish)}>
            {words.plain("desk.finish")}
          </Button>
        )}
        {canUndo(event) && (
          <Button class="link" onClick={undoLast}>
            {undoLabel}
          </Button>
        )}
      </div>
    </section>
  );
}
