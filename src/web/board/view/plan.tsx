// The session at a glance, as it stands after any skipping, repeating and shortening.
import type { VNode } from "preact";
import { Button } from "../../shared/button.tsx";
import { goTo, minutesLeft, type Progress, plannedMinutes } from "../state/pace.ts";
import { DialogButton } from "./dialog.tsx";
import { useScreen } from "./screen.tsx";
import { Facts, Paragraph } from "./text.tsx";

export function Plan({ onGo }: { onGo?: () => void }): VNode {
  const { setup, words, pace } = useScreen();
  const minutes = (count: number): string => words.plain("common.minutes", { count });

  function lengthOf({ isSkipped, round, minutes: each }: Progress): string {
    if (isSkipped) return words.plain("board.host.skipped");
    return round > 1
      ? words.plain("board.host.rounds", { count: round, minutes: minutes(each) })
      : minutes(each);
  }

  return (
    <div class="plan">
      <Facts
        items={[setup.session.facts.players, minutes(plannedMinutes(pace)), setup.session.facts.grids]}
      />
      <ol>
        {setup.session.parts.map(({ title, lines }, index) => (
          <li>
            <Ring index={index} onGo={onGo} />
            <div>
              <h3>{title}</h3>
              {lengthOf(pace.parts[index])}
            </div>
            <Paragraph spans={lines[0]} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The line above each step: the rings, the time left, and the way to the plan. */
export function Overview(): VNode {
  const { words, pace } = useScreen();
  const count = minutesLeft(pace);
  return (
    <div class="overview">
      <ol aria-label={words.plain("board.host.parts")}>
        {pace.parts.map((_, index) => (
          <li>
            <Ring index={index} />
          </li>
        ))}
      </ol>
      <p>{count > 0 && words.plain("board.host.session-left", { count })}</p>
      <DialogButton label={words.plain("board.host.plan")}>{(close) => <Plan onGo={close} />}</DialogButton>
    </div>
  );
}

function Ring({ index, onGo }: { index: number; onGo?: () => void }): VNode {
  const { setup, words, pace, update } = useScreen();
  const values = { number: index + 1, title: setup.session.parts[index].title };
  const { isSkipped } = pace.parts[index];

  function go(): void {
    onGo?.();
    update({ pace: goTo(pace, index) });
  }

  return (
    <Button
      class={isSkipped ? "ring skipped" : "ring"}
      aria-label={words.plain(isSkipped ? "board.host.go-to-skipped" : "board.host.go-to", values)}
      aria-current={index === pace.step && "step"}
      onClick={go}
    >
      {index + 1}
    </Button>
  );
}
