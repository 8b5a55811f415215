// The organiser's desk: a running event, beside its paper.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { finish, next, undo, undoable } from "../../../records/event/changes.ts";
import type { EventRecord } from "../../../records/event/event.ts";
import { hasNextRound, plannedRounds } from "../../../records/event/schedule.ts";
import { standingsOf } from "../../../records/event/standings.ts";
import { awaited, currentRound } from "../../../records/event/tournament.ts";
import { seatingWarnings } from "../../../records/event/warnings.ts";
import type { MessageKey } from "../../../wording/keys.generated.ts";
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
      <Heading title={String(event.start.print.title ?? titleOf(words, "event"))} />
      <Round
        key={`${event.state.rounds.length} ${event.state.finished}`}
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
  event: EventRecord;
  isKept: boolean;
}): VNode {
  const { words } = useStudio();
  const [round, setRound] = useState(event.state.rounds.length);
  const choices = event.state.rounds.map(
    (_, index) =>
      [
        index + 1,
        words.plain("desk.round", { round: index + 1, rounds: plannedRounds(event.state) }),
      ] as const,
  );
  const repeated = seatingWarnings(event.state).filter(({ key }) => key === "event.problems.rematch");
  return (
    <>
      <div class="settings">
        {!isKept && <Message remark={{ key: "desk.problems.not-kept" }} />}
        <div class="buttons tools">
          {!event.state.finished && (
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
            remark={{ key: "desk.problems.rematch", values: { tables: String(repeated[0].values.tables) } }}
          />
        )}
        {!event.state.finished && <Results event={event} round={round} />}
        <Steps event={event} />
        <Players event={event} />
        <EventFile event={event} />
      </div>
      <Paper printable={printable} event={event} round={round} />
    </>
  );
}

const LABELLED = ["round", "result", "absent", "join", "leave", "finish"];

/** How things stand, the step forward, and the step back. */
function Steps({ event }: { event: EventRecord }): VNode {
  const { words } = useStudio();
  const [tryChange, refusal] = useChange(event);
  const [count, round] = [awaited(currentRound(event.state)).length, event.state.rounds.length];
  const hasNext = !event.state.finished && hasNextRound(event.state);
  const mayFinish = !event.state.finished && (count === 0 || !hasNext);
  const last = event.changes[event.changes.length - 1];
  const undoLabel = words.plain(
    LABELLED.includes(last.type) ? (`desk.undo.${last.type}` as MessageKey) : "studio.undo",
    {
      round,
      name: "name" in last ? last.name : "",
      table: "results" in last ? last.results.map(({ table }) => table).join(", ") : "",
    },
  );

  // The button that was pressed goes with its round, so the focus goes to the top of the new one.
  function leaveRound(change: typeof next): void {
    if (tryChange(change)) document.querySelector("h1")?.focus();
  }
  const undoLast = (): unknown =>
    last.type === "round" || last.type === "finish" ? leaveRound(undo) : tryChange(undo);

  return (
    <section class="steps">
      <p role="status">
        {event.state.finished
          ? words.plain("desk.winner", {
              name: standingsOf(event.state)
                .flatMap(({ rank, name }) => (rank === 1 ? name : []))
                .join(", "),
            })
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
        {undoable(event) && (
          <Button class="link" onClick={undoLast}>
            {undoLabel}
          </Button>
        )}
      </div>
    </section>
  );
}
