// What the timer does beyond its own corner of the page, whichever view is showing.
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { pauseTimer, timerOf } from "../state/pace.ts";
import { Action, useScreen } from "./screen.tsx";

/** In hertz: a rising chord. */
const NOTES = [523, 659, 784, 1047];

let speaker: AudioContext | undefined;

export function Alarm(): VNode {
  const { pace, hasSound } = useScreen();
  const timer = timerOf(pace);
  useEffect(() => (timer === "running" ? keepAwake() : undefined), [timer]);
  useEffect(() => (hasSound ? readySpeaker() : undefined), [hasSound]);
  useEffect(() => {
    if (timer === "ringing" && hasSound) chime();
  }, [timer, hasSound]);
  return <AlarmBanner />;
}

/** An open dialog lies over all of the page, so it has a banner of its own. */
export function AlarmBanner(): VNode {
  const { words, pace } = useScreen();
  return (
    <div class="alarm" role="alert">
      {timerOf(pace) === "ringing" && (
        <div>
          <b>{words.plain("board.host.timer.up")}</b>
          <Action label="board.host.timer.dismiss" change={{ pace: pauseTimer(pace) }} />
        </div>
      )}
    </div>
  );
}

/** Returns the way to stop. A browser may refuse the lock, and takes it back whenever the page is hidden. */
function keepAwake(): () => void {
  const ask = (): Promise<WakeLockSentinel | undefined> | undefined =>
    navigator.wakeLock?.request().catch(() => undefined);
  let lock = ask();
  const askAgain = (): void => {
    lock = ask();
  };
  document.addEventListener("visibilitychange", askAgain);
  return () => {
    document.removeEventListener("visibilitychange", askAgain);
    lock?.then((held) => held?.release());
  };
}

/** A page may start its sound only at a tap. Returns the way to stop waiting for one. */
function readySpeaker(): () => void {
  const ready = (): void => {
    speaker ??= new AudioContext();
    speaker.resume();
  };
  if (navigator.userActivation?.isActive ?? true) ready();
  addEventListener("click", ready);
  return () => removeEventListener("click", ready);
}

function chime(): void {
  if (speaker?.state !== "running") return;
  for (const [index, frequency] of [...NOTES, ...NOTES].entries()) {
    const start = speaker.currentTime + index / 4;
    const note = new OscillatorNode(speaker, { frequency, type: "triangle" });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 1);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 1);
  }
}
