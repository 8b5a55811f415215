import type { VNode } from "preact";
import { Checkbox } from "../../shared/inputs.tsx";
import { lengthen, type Progress, pauseTimer, secondsLeft, shorten, startTimer } from "../state/pace.ts";
import { Action, useScreen } from "./screen.tsx";

export function Timer(part: Progress): VNode {
  const { words, pace, hasSound, update } = useScreen();
  const seconds = secondsLeft(part);
  const shorter = shorten(pace);
  return (
    <div class={seconds > 0 ? "timer" : "timer up"} style={{ "--left": seconds / (60 * part.minutes) }}>
      <b role="timer" aria-label={words.plain("board.host.timer.label")}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </b>
      <Action
        label={part.isTiming ? "board.host.timer.pause" : "board.host.timer.start"}
        change={seconds > 0 ? { pace: (part.isTiming ? pauseTimer : startTimer)(pace) } : undefined}
        class="toggle"
      />
      <div class="buttons">
        <Action label="board.host.timer.shorten" change={shorter && { pace: shorter }} class="repeats" />
        <Action label="board.host.timer.lengthen" change={{ pace: lengthen(pace) }} class="repeats" />
      </div>
      <Checkbox checked={hasSound} onTick={(isTicked) => update({ hasSound: isTicked })}>
        {words.plain("board.host.timer.sound")}
      </Checkbox>
    </div>
  );
}
