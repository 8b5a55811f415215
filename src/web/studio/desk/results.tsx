// The tab for a round's results, and for the steps that follow them.
import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { refusal } from "../../../problem/refusal.ts";
import { noShows, possibleTables } from "../../../records/event/idle.ts";
import { canCheckIn } from "../../../records/event/rules/rounds.ts";
import { hasNextRound } from "../../../records/event/schedule.ts";
import { tablesOf } from "../../../records/event/views.ts";
import { seatingWarnings } from "../../../records/event/warnings.ts";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import { Messages } from "../view/message.tsx";
import { RecordFile } from "../view/records/file.tsx";
import { useStudio } from "../view/studio.ts";
import { ClockControls } from "./clock.tsx";
import { describeRound } from "./describe.ts";
import { boxId, focus, JUMP, STATUS } from "./focus.ts";
import { GoToTable } from "./go-to-table.tsx";
import { Match } from "./match.tsx";
import { deskAddress, type OpenEvent, type TryChange, useChange, wallAddress } from "./open-event.ts";
import { PlayerDialog } from "./player-controls.tsx";
import { RoundsAndFinal } from "./rounds-and-final.tsx";
import { Winners } from "./standings.tsx";
import { Steps } from "./steps.tsx";
import { firstUnentered, scoreNotes } from "./typed-scores.ts";
import { WithoutTables } from "./without-tables.tsx";

/** The desk keys it by the number of rounds, so each new round resets which one is shown. */
export function Results({ kept }: { kept: OpenEvent }): VNode {
  const { workspace } = useStudio();
  const { state } = kept.record;
  const current = state.rounds.length;
  const [round, setRound] = useState(current);
  const [mended, setMended] = useState<string>();
  const [tryChange, refused] = useChange(kept);
  const [blocked, setBlocked] = useState<{ table: number }>();
  useLayoutEffect(() => blocked && focus(boxId(blocked.table)), [blocked]);

  /** A step that builds on the scores waits for all that have been typed. */
  const tryStep: TryChange = (step) =>
    tryChange((event) => {
      const unentered = firstUnentered(event, workspace.events.notes(kept.id));
      if (!unentered) return step(event);
      setRound(unentered.round);
      setBlocked(unentered);
      throw refusal("desk.problems.unentered", unentered);
    });

  return (
    <div class="desk">
      <Tools kept={kept} round={round} onRound={setRound} />
      {state.finished ? (
        <Winners tournament={state} />
      ) : (
        <Tables key={round} kept={kept} round={round} onMend={setMended} onBack={() => setRound(current)} />
      )}
      <RoundsAndFinal kept={kept} tryStep={tryStep} />
      {state.finished && <RecordFile records={workspace.events} kept={kept} />}
      <Steps kept={kept} tryStep={tryStep} refused={refused} onRound={setRound} />
      {mended && <PlayerDialog kept={kept} name={mended} onClose={() => setMended(undefined)} />}
    </div>
  );
}

function Tools({
  kept,
  round,
  onRound,
}: {
  kept: OpenEvent;
  round: number;
  onRound(round: number): void;
}): VNode {
  const { words } = useStudio();
  const { state } = kept.record;
  const choices = state.rounds.map(
    (_, index) => [index + 1, describeRound(words, state, index + 1)] as const,
  );
  return (
    <div class="tools">
      {!state.finished && (
        <>
          <Select
            aria-label={words.plain("tournament.round")}
            data-earlier={round < state.rounds.length}
            value={round}
            choices={choices.toReversed()}
            onChoose={onRound}
          />
          <a class="button" href={deskAddress(kept, "paper", round)}>
            {words.plain("desk.print-round", { round })}
          </a>
        </>
      )}
      <Button onClick={() => open(wallAddress(kept), `dotbox-${kept.id}`, "popup,width=1280,height=720")}>
        {words.plain("desk.wall")}
      </Button>
      {state.rounds.length === 1 && (
        <a class="button" href={deskAddress(kept, "players")} data-over={!canCheckIn(state)}>
          {words.plain("desk.check-in")}
        </a>
      )}
      {!state.finished && <ClockControls id={kept.id} round={state.rounds.length} />}
    </div>
  );
}

interface TablesProps {
  readonly kept: OpenEvent;
  readonly round: number;
  onMend(name: string): void;
  /** To the current round. */
  onBack(): void;
}

function Tables({ kept, round, onMend, onBack }: TablesProps): VNode {
  const { words } = useStudio();
  const { state } = kept.record;
  const isEarlier = round < state.rounds.length;
  const [tables, noteOf] = [tablesOf(state, round), scoreNotes(state, round)];
  const droppable = !isEarlier && hasNextRound(state) ? noShows(state) : [];
  const possible = isEarlier ? [] : possibleTables(state);
  const [jumpedTo, setJumpedTo] = useState(0);

  /** Back to the table number, for sheets that come in any order; or else on to the next table with no result. */
  function moveOn(from: number): void {
    const cards = [...tables.slice(from), ...tables.slice(0, from - 1)];
    const isOpen = (table: number): boolean =>
      !!document.getElementById(boxId(table))?.closest('[data-done="false"][data-typed="false"]');
    const next = isEarlier ? undefined : cards.find(({ table }) => isOpen(table));
    focus(!next ? STATUS : jumpedTo === from ? JUMP : boxId(next.table));
  }

  /** After a correction, the next score that is typed must not land in an old round. */
  function onScored(): void {
    if (isEarlier && !document.activeElement?.closest(".matches")) onBack();
  }

  return (
    <section class="round" data-earlier={isEarlier}>
      {isEarlier ? (
        <p class="earlier message warning">
          <b>{words.plain("desk.correcting", { round })}</b>
          <Button onClick={onBack}>{words.plain("desk.back-to", { round: state.rounds.length })}</Button>
        </p>
      ) : (
        <div class="how">
          <p class="help">{words.plain("desk.how", { boxes: state.boxes })}</p>
          <GoToTable round={round} last={tables.length} onJump={setJumpedTo} />
        </div>
      )}
      {state.sections.map((section) => {
        const own = tables.filter((table) => table.section === section);
        return (
          <Fragment key={section}>
            {section !== null && own.length > 0 && (
              <h2>
                <bdi>{section}</bdi>
              </h2>
            )}
            <ol class="matches">
              {own.map((table) => (
                <Match
                  key={noteOf(table)}
                  {...{ kept, round, table, possible, onMend, onScored }}
                  note={noteOf(table)}
                  noShows={droppable}
                  onEnter={() => moveOn(table.table)}
                />
              ))}
            </ol>
          </Fragment>
        );
      })}
      <WithoutTables {...{ kept, round, possible, onMend }} noShows={droppable} />
      {!isEarlier && <Messages tone="warning" problems={seatingWarnings(state)} />}
    </section>
  );
}
