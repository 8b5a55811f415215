// The host's place in the session. Only the host moves it on: the timer is there to be read.
import { MAX_MINUTES, type Part } from "../../../session/parts.ts";

/** How one part is going. Each has a timer of its own, which waits while the host is elsewhere. */
export interface Progress {
  readonly minutes: number;
  readonly isSkipped: boolean;
  /** From 1; each repeat adds one. */
  readonly round: number;
  /** The milliseconds that its timer had run at the pace's `since`. */
  readonly spent: number;
  readonly isTiming: boolean;
  /** Who starts this round, once the board has been set up for a swap. */
  readonly starter?: number;
}

export const UNDOABLE = ["skip", "repeat", "timer.shorten", "restart"] as const;

export interface Pace {
  /** A part's index. The lead-in counts up to 0, and the closing talk is one past the last part. */
  readonly step: number;
  readonly parts: readonly Progress[];
  /** When the pace last changed. */
  readonly since: number;
  /** The last change, if it took something away. */
  readonly last?: { readonly action: (typeof UNDOABLE)[number]; readonly before: Pace };
}

/** What someone who has never played needs before part 1. */
export const LEAD_IN = ["ready", "aim", "set-up", "rules"] as const;

export const READY = -LEAD_IN.length;

const MINUTE = 60_000;

const NEW_ROUND = { spent: 0, isTiming: false, isSkipped: false, starter: undefined };

export const newPace = (parts: readonly Part[]): Pace => ({
  step: READY,
  parts: parts.map(({ minutes }) => ({ ...NEW_ROUND, minutes, round: 1 })),
  since: 0,
});

export const currentPart = ({ parts, step }: Pace): Progress | undefined => parts[step];

export const withPart = (pace: Pace, change: Partial<Progress>): Pace => ({
  ...pace,
  parts: pace.parts.map((part, index) => (index === pace.step ? { ...part, ...change } : part)),
  last: undefined,
});

/** The pace as it stands at a time. Every change below starts from this. */
export function paceAt(pace: Pace, now: number): Pace {
  const part = currentPart(pace);
  if (!part?.isTiming) return { ...pace, since: now };
  // A computer's clock may be set back while the timer runs.
  const spent = Math.min(part.spent + Math.max(0, now - pace.since), part.minutes * MINUTE);
  return { ...withPart(pace, { spent }), since: now, last: pace.last };
}

/** A running timer waits for the host to come back. A ringing one is silenced. */
export const goTo = (pace: Pace, step: number): Pace => ({
  ...withPart(pace, { isTiming: timerOf(pace) === "running" }),
  step,
});

/** Next and Back pass over skipped parts. */
function move(pace: Pace, by: 1 | -1): Pace {
  let step = pace.step + by;
  while (pace.parts[step]?.isSkipped) step += by;
  return goTo(pace, step);
}

export const next = (pace: Pace): Pace => move(pace, 1);

export const back = (pace: Pace): Pace => move(pace, -1);

const undoable = (action: (typeof UNDOABLE)[number], before: Pace, after: Pace): Pace => ({
  ...after,
  last: { action, before },
});

/** As if the last change had never been made: a timer that was running has run on. */
export const undoLast = (pace: Pace): Pace => (pace.last ? paceAt(pace.last.before, pace.since) : pace);

export const skip = (pace: Pace): Pace =>
  undoable("skip", pace, next(withPart(pace, { isSkipped: true, isTiming: false })));

export const unskip = (pace: Pace): Pace => withPart(pace, { isSkipped: false });

export const repeat = (pace: Pace): Pace =>
  undoable("repeat", pace, withPart(pace, { ...NEW_ROUND, round: pace.parts[pace.step].round + 1 }));

export const restart = (pace: Pace, parts: readonly Part[]): Pace =>
  undoable("restart", pace, newPace(parts));

/** One minute less, unless that would use up the time that is left. */
export function shorten(pace: Pace): Pace | undefined {
  const part = pace.parts[pace.step];
  if (secondsLeft(part) <= 60) return undefined;
  return undoable("timer.shorten", pace, withPart(pace, { minutes: part.minutes - 1 }));
}

export const lengthen = (pace: Pace): Pace =>
  withPart(pace, { minutes: Math.min(pace.parts[pace.step].minutes + 1, MAX_MINUTES) });

export const startTimer = (pace: Pace): Pace => withPart(pace, { isTiming: true, isSkipped: false });

export const pauseTimer = (pace: Pace): Pace => withPart(pace, { isTiming: false });

export const secondsLeft = ({ minutes, spent }: Progress): number =>
  Math.max(0, 60 * minutes - Math.floor(spent / 1000));

export function timerOf(pace: Pace): "stopped" | "running" | "ringing" {
  const part = currentPart(pace);
  return !part?.isTiming ? "stopped" : secondsLeft(part) > 0 ? "running" : "ringing";
}

const kept = (parts: readonly Progress[]): Progress[] => parts.filter(({ isSkipped }) => !isSkipped);

/** A repeated part counts once for each round. */
export const plannedMinutes = ({ parts }: Pace): number =>
  kept(parts).reduce((sum, { minutes, round }) => sum + round * minutes, 0);

/** In this part and those after it. */
export const minutesLeft = ({ parts, step }: Pace): number =>
  Math.ceil(kept(parts.slice(Math.max(0, step))).reduce((sum, part) => sum + secondsLeft(part), 0) / 60);
