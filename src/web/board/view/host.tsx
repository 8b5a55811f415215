// The host screen: one step at a time, and the buttons that lead from it.
import type { VNode } from "preact";
import { Button } from "../../shared/button.tsx";
import {
  back,
  currentPart,
  next,
  type Progress,
  READY,
  repeat,
  restart,
  skip,
  undoLast,
  unskip,
} from "../state/pace.ts";
import { boardFor } from "../state/state.ts";
import { revealGrid } from "./grid.tsx";
import { Overview } from "./plan.tsx";
import { Action, useScreen } from "./screen.tsx";
import { Stage } from "./steps.tsx";
import { Timer } from "./timer.tsx";

export function HostScreen(): VNode {
  const { words, pace } = useScreen();
  const part = currentPart(pace);
  return (
    <section class="host" aria-label={words.plain("board.views.host")}>
      {pace.step !== READY && <Overview />}
      <div class="step">
        <Stage />
        {part && <PartTools {...part} />}
      </div>
      <StepButtons />
    </section>
  );
}

function PartTools(part: Progress): VNode {
  const screen = useScreen();
  const { setup, words, pace, update } = screen;

  function setUpBoard(): void {
    update(boardFor(screen, setup.session.parts[pace.step]));
    revealGrid();
  }

  return (
    <div class="tools">
      <Timer {...part} />
      <div class="buttons">
        <Button onClick={setUpBoard}>{words.plain("board.host.set-board")}</Button>
        <Action label="board.host.repeat" change={{ pace: repeat(pace) }} />
        <Action
          label={part.isSkipped ? "board.host.unskip" : "board.host.skip"}
          change={{ pace: (part.isSkipped ? unskip : skip)(pace) }}
        />
      </div>
    </div>
  );
}

/** They stay at the foot of the screen, so that Next is always in reach. Undo keeps its room while it is hidden. */
function StepButtons(): VNode {
  const { setup, words, pace, update } = useScreen();
  const { step, parts, last } = pace;
  const undoLabel =
    last && words.plain("board.host.undo", { action: words.plain(`board.host.${last.action}`) });

  function undo(): void {
    update({ pace: undoLast(pace) });
    // With nothing more to undo, the button is hidden, and would take the focus with it.
    if (!last?.before.last) document.querySelector<HTMLElement>(".stage h2")?.focus();
  }

  return (
    <div class="step-buttons">
      {step !== READY && <Action label="board.host.back" change={{ pace: back(pace) }} class="back" />}
      <Button class="undo repeats" aria-label={undoLabel} onClick={last && undo}>
        <span class="short">{words.plain("board.actions.undo")}</span>
        <span class="long">{undoLabel}</span>
      </Button>
      {step === parts.length ? (
        <Action
          label="board.host.restart"
          change={{ pace: restart(pace, setup.session.parts) }}
          class="forward"
        />
      ) : (
        <Action
          label={step === READY ? "board.host.start" : "board.host.next"}
          change={{ pace: next(pace) }}
          class="forward primary"
        />
      )}
    </div>
  );
}
