// How the event is to end: after how many rounds, and with or without a final.
import type { VNode } from "preact";
import { FINAL_SIZES, final, finish, playOff, setRounds } from "../../../records/event/changes.ts";
import {
  hasNextRound,
  largestSection,
  plannedRounds,
  roundsAllowed,
} from "../../../records/event/schedule.ts";
import { sharedFirstPlaces } from "../../../records/event/standings.ts";
import { firstOpenRound } from "../../../records/event/tournament.ts";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import { isolated } from "../view/isolated.ts";
import { Messages } from "../view/message.tsx";
import { useStudio } from "../view/studio.ts";
import { type OpenEvent, type TryChange, useChange } from "./open-event.ts";

export function RoundsAndFinal({ kept, tryStep }: { kept: OpenEvent; tryStep: TryChange }): VNode {
  const { words } = useStudio();
  const { state } = kept.record;
  const [tryChange, refused] = useChange(kept);
  const isOver = firstOpenRound(state) === 0 && !hasNextRound(state);
  const shared = isOver ? sharedFirstPlaces(state).flat() : [];
  const { least, most } = roundsAllowed(state);
  const planned = plannedRounds(state);
  const counts = Array.from({ length: Math.max(most, planned) - least + 1 }, (_, index) => least + index);
  const sizes = FINAL_SIZES.filter((top) => top / 2 < largestSection(state));
  const hasChoices = !state.finished && (!state.knockout || hasNextRound(state));
  return (
    <>
      {shared.length > 0 && (
        <p class="offer message notice">
          {words.plain("desk.shared-first", { names: shared.map(isolated).join(", ") })}
          <Button onClick={() => tryStep(playOff)}>{words.plain("desk.play-off")}</Button>
        </p>
      )}
      {hasChoices && (
        <details class="ending" open={isOver || undefined}>
          <summary>{words.plain("desk.ending")}</summary>
          <div class="buttons">
            {!state.knockout && (
              <Select
                aria-label={words.plain("event.form.options.rounds.label")}
                value={planned}
                choices={counts.map((count) => [count, words.plain("desk.rounds", { count })])}
                onChoose={(count) => tryChange((event) => setRounds(event, count))}
              />
            )}
            {!state.knockout &&
              sizes.map((top) => (
                <Button key={top} onClick={() => tryStep((event) => final(event, top))}>
                  {words.plain("desk.final", { top })}
                </Button>
              ))}
            {hasNextRound(state) && (
              <Button onClick={() => tryStep(finish)}>{words.plain("desk.finish-now")}</Button>
            )}
          </div>
          <Messages problems={refused} />
        </details>
      )}
    </>
  );
}
