import type { Setup } from "../../../materials/board/setup.ts";
import type { SessionPart } from "../../../materials/content/session.ts";
import { type Match, newBoard, newMatch, nextStarter, startOver, swapStart } from "./match.ts";
import { newPace, type Pace, paceAt, pauseTimer, READY, restart, timerOf, withPart } from "./pace.ts";

export const VIEWS = ["board", "host", "both"] as const;

/** All that can change on the page. */
export interface State {
  readonly view: (typeof VIEWS)[number];
  /** What stands in the field for a worksheet's code. */
  readonly typedCode: string;
  readonly match: Match;
  /** The names stay on the device when its tabs are closed. */
  readonly keepsNames: boolean;
  readonly pace: Pace;
  readonly hasSound: boolean;
  /** It is from another day, and nobody has yet said whether to go on with it. */
  readonly isStale?: boolean;
  /** The device's storage is blocked or full. */
  readonly isUnsaved?: boolean;
}

/** In milliseconds: longer than any break in one event. */
const LONG_BREAK = 8 * 3_600_000;

export const newState = ({ grid, players, session }: Setup): State => ({
  view: "board",
  typedCode: "",
  match: newMatch(grid, players),
  keepsNames: false,
  pace: newPace(session.parts),
  hasSound: false,
});

/** After a long break, the timer stands where it was last seen. `lastUsed` is 0 if it is not known. */
export function reopen(state: State, lastUsed: number, now: number): State {
  const { match, pace } = state;
  const isBegun = pace.step !== READY || match.game.position.drawn.includes(true);
  const isOld = lastUsed > 0 && now - lastUsed > LONG_BREAK && timerOf(paceAt(pace, now)) !== "running";
  return isBegun && isOld ? { ...state, pace: pauseTimer(pace), isStale: true } : state;
}

export const startAfresh = ({ match, pace }: State, { grid, players, session }: Setup): Partial<State> => ({
  match: startOver(match, grid, players),
  pace: pace.step === READY ? pace : restart(pace, session.parts),
});

/** The board's own swap. In a part that calls for one, it is that round's swap. */
export function swapByHand({ match, pace }: State, { session }: Setup): Partial<State> {
  const swapped = swapStart(match);
  return session.parts[pace.step]?.name === "swap"
    ? { match: swapped, pace: withPart(pace, { starter: swapped.starter }) }
    : { match: { ...swapped, isSwapped: true } };
}

/** The fresh board that a part calls for, beside its instruction. A swap happens once a round. */
export function boardFor({ match, pace }: State, { name, grid }: SessionPart): Partial<State> {
  if (name !== "swap") return { view: "both", match: newBoard(match, grid) };
  const chosen = pace.parts[pace.step].starter ?? (match.isSwapped ? match.starter : nextStarter(match));
  // The number of players may have changed since the round's swap.
  const starter = chosen % match.players;
  return { view: "both", match: newBoard(match, grid, starter), pace: withPart(pace, { starter }) };
}
