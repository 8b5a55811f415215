// The round's clock. It is a note of the event, so the desk and the wall show the same one.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as z from "zod/mini";
import { Button } from "../../shared/button.tsx";
import { Select } from "../../shared/inputs.tsx";
import { useStudio } from "../view/studio.ts";

const MINUTE = 60_000;
const LENGTHS = [5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90];
const USUAL_LENGTH = 20;

/** In milliseconds. `used` is what had gone when it was last started, at `since`. */
const runSchema = z.object({ round: z.number(), used: z.number(), since: z.optional(z.number()) });

interface Props {
  /** The event's. */
  readonly id: string;
  readonly round: number;
}

interface Clock {
  readonly minutes: number;
  readonly secondsLeft: number;
  readonly isRunning: boolean;
  setMinutes(minutes: number): void;
  startOrPause(): void;
  reset(): void;
}

/** Each round finds it stopped and full. Its length can be changed while it runs. */
function useClock({ id, round }: Props): Clock {
  const { events, removals } = useStudio().workspace;
  const notes = events.notes(id);
  const minutes = notes.get("minutes", z.number()) ?? USUAL_LENGTH;
  const latest = (): z.infer<typeof runSchema> => {
    const run = notes.get("clock", runSchema);
    return run?.round === round ? run : { round, used: 0 };
  };
  const usedNow = ({ used, since = Date.now() } = latest()): number => used + Math.max(0, Date.now() - since);
  const isRunning = latest().since !== undefined;
  const [, redraw] = useState({});
  useEffect(() => {
    const ticker = isRunning ? setInterval(() => redraw({}), 250) : undefined;
    return () => clearInterval(ticker);
  }, [isRunning]);
  return {
    minutes,
    secondsLeft: Math.max(0, Math.ceil((minutes * MINUTE - usedNow()) / 1000)),
    isRunning,
    setMinutes: (length) => notes.set("minutes", length),
    startOrPause: () =>
      notes.set("clock", { round, used: usedNow(), since: latest().since ? undefined : Date.now() }),
    reset: () => removals.around("desk.clock.was-reset", id, () => notes.set("clock", undefined)),
  };
}

export function ClockFace(props: Props): VNode {
  const { words } = useStudio();
  const { secondsLeft: seconds } = useClock(props);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <span
      class="clock-face"
      role="timer"
      aria-label={words.plain("desk.clock.name")}
      data-over={seconds === 0}
    >
      {seconds > 0 ? time : words.plain("desk.clock.over")}
    </span>
  );
}

export function ClockControls(props: Props): VNode {
  const { words } = useStudio();
  const { minutes, isRunning, setMinutes, startOrPause, reset } = useClock(props);
  return (
    <div class="clock">
      <Button aria-pressed={isRunning} aria-label={words.plain("desk.clock.run")} onClick={startOrPause}>
        <span class={isRunning ? "pause" : "play"} />
      </Button>
      <ClockFace {...props} />
      <Select
        aria-label={words.plain("desk.clock.length")}
        value={minutes}
        choices={LENGTHS.map((count) => [count, words.plain("desk.clock.minutes", { count })])}
        onChoose={setMinutes}
      />
      <Button class="link" onClick={reset}>
        {words.plain("desk.clock.reset")}
      </Button>
    </div>
  );
}
