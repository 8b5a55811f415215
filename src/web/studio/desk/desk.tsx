// The organiser's desk: a running event, beside its paper.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Piece } from "../../../materials/event/pieces.ts";
import { finish, next, undo, undoable } from "../../../records/event/changes.ts";
import { hasNextRound, plannedRounds } from "../../../records/event/schedule.ts";
import { standingsOf } from "../../../records/event/standings.ts";
import { awaited, currentRound } from "../../../records/event/tournament.ts";
import { seatingWarnings } from "../../../records/event/warnings.ts";
import type { MessageKey } from "../../../wording/keys.generated.ts";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import type { Printable } from "../catalogue.ts";
import { Editor } from "../view/editor.tsx";
import { Heading } from "../view/heading.tsx";
import { Messages } from "../view/message.tsx";
import { NotStored, RecordFile } from "../view/records/file.tsx";
import { RecordPaper } from "../view/records/paper.tsx";
import { RecordScreen } from "../view/records/screen.tsx";
import { StartRecord } from "../view/records/start.tsx";
import { useStudio } from "../view/studio.ts";
import { describeEvent } from "./describe.ts";
import { Players } from "./players.tsx";
import { Results } from "./results.tsx";
import { type OpenEvent, useChange } from "./use-change.tsx";

export function Desk({ printable, path: [id] }: { printable: Printable; path: readonly string[] }): VNode {
  const { words, workspace } = useStudio();
  const { events } = workspace;
  if (!id) {
    const label = words.plain("desk.start");
    return (
      <Editor
        printable={printable}
        actions={(preview) => <StartRecord {...{ preview, label }} records={events} />}
      />
    );
  }
  return (
    <RecordScreen key={id} records={events} id={`event/${id}`}>
      {(kept) => (
        <main class="editor desk">
          <Heading title={describeEvent(words, kept.record).title} />
          <Round
            key={`${kept.record.state.rounds.length} ${kept.record.state.finished}`}
            printable={printable}
            kept={kept}
          />
        </main>
      )}
    </RecordScreen>
  );
}

/** It starts afresh with each round, on that round's results and paper. */
function Round({ printable, kept }: { printable: Printable; kept: OpenEvent }): VNode {
  const { words, workspace } = useStudio();
  const event = kept.record;
  const [round, setRound] = useState(event.state.rounds.length);
  const choices = event.state.rounds.map(
    (_, index) =>
      [
        index + 1,
        words.plain("desk.round", { round: index + 1, rounds: plannedRounds(event.state) }),
      ] as const,
  );
  const pieces: Piece[] = event.state.finished
    ? ["certificates", "standings"]
    : [round, "standings", "table-signs"];
  const repeated = seatingWarnings(event.state).filter(({ key }) => key === "event.problems.rematch");
  return (
    <>
      <div class="settings">
        <NotStored records={workspace.events} kept={kept} />
        <div class="buttons tools">
          {!event.state.finished && (
            <Select
              aria-label={words.plain("tournament.round")}
              value={round}
              choices={choices}
              onChoose={setRound}
            />
          )}
          <Button
            onClick={() =>
              open(`#wall/${kept.id.split("/")[1]}`, "dotbox-wall", "popup,width=1280,height=720")
            }
          >
            {words.plain("desk.wall")}
          </Button>
        </div>
        <Messages tone="warning" problems={repeated} />
        {!event.state.finished && <Results kept={kept} round={round} />}
        <Steps kept={kept} />
        <Players kept={kept} />
        <RecordFile records={workspace.events} kept={kept} />
      </div>
      <RecordPaper
        printable={printable}
        id={kept.id}
        print={event.start.print}
        paper={{ text: kept.text, pieces }}
      />
    </>
  );
}

const LABELLED = ["round", "result", "absent", "join", "leave", "finish"];

/** How things stand, the step forward, and the step back. */
function Steps({ kept }: { kept: OpenEvent }): VNode {
  const { words } = useStudio();
  const event = kept.record;
  const [tryChange, refusal] = useChange(kept, event);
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
  async function leaveRound(change: typeof next): Promise<void> {
    if (await tryChange(change)) document.querySelector("h1")?.focus();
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
