// The bar at the foot of the desk: how the round stands, the step forward, and the step back.
import type { ComponentChildren, VNode } from "preact";
import { closingPieces } from "../../../materials/event/pieces.ts";
import type { Problem } from "../../../problem/problem.ts";
import { finish, next } from "../../../records/event/changes.ts";
import { hasNextRound } from "../../../records/event/schedule.ts";
import { awaited, firstOpenRound } from "../../../records/event/tournament.ts";
import { Button } from "../../shared/button.tsx";
import { Messages } from "../view/message.tsx";
import { RecordUndo } from "../view/records/undo.tsx";
import { useStudio } from "../view/studio.ts";
import { describeUndo } from "./describe.ts";
import { STATUS } from "./focus.ts";
import { deskAddress, type OpenEvent, type TryChange } from "./open-event.ts";

export function StepsBar({ kept, children }: { kept: OpenEvent; children?: ComponentChildren }): VNode {
  const { words, workspace } = useStudio();
  return (
    <div class="actions steps-bar">
      {children}
      <RecordUndo
        records={workspace.events}
        kept={kept}
        describe={(change) => describeUndo(words, kept.record.state, change)}
      />
    </div>
  );
}

interface Props {
  readonly kept: OpenEvent;
  readonly tryStep: TryChange;
  readonly refused: readonly Problem[] | undefined;
  onRound(round: number): void;
}

export function Steps({ kept, tryStep, refused, onRound }: Props): VNode {
  const { words } = useStudio();
  const { state } = kept.record;
  const open = firstOpenRound(state);
  const count = state.rounds.reduce((sum, round) => sum + awaited(round).length, 0);
  const goesOn = hasNextRound(state);

  /** The button is replaced when the round ends, so the focus moves to the heading. */
  async function step(): Promise<void> {
    if (await tryStep(goesOn ? next : finish)) {
      scrollTo(0, 0);
      document.querySelector("h1")?.focus();
    } else if (open > 0) onRound(open);
  }
  return (
    <StepsBar kept={kept}>
      <Messages problems={refused} />
      <div class="forward">
        <p id={STATUS} role="status" tabIndex={-1}>
          {words.plain("desk.awaited", { count })}
        </p>
        {state.finished ? (
          <a class="button primary" href={deskAddress(kept, "paper", closingPieces(state).at(-1))}>
            {words.plain("desk.print-certificates")}
          </a>
        ) : (
          <Button class={count === 0 ? "primary" : undefined} onClick={step}>
            {goesOn
              ? words.plain("desk.next", { round: state.rounds.length + 1 })
              : words.plain("desk.finish")}
          </Button>
        )}
      </div>
    </StepsBar>
  );
}
