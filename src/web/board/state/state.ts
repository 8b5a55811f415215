import type { Setup } from "../../../materials/board/setup.ts";
import type { SessionPart } from "../../../materials/content/session.ts";
import { type Match, newBoard, newMatch, nextStarter, startOver } from "./match.ts";
import { newPace, type Pace, paceAt, pauseTimer, READY, restart, timerOf, withPart } from "./pace.ts";

export const VIEWS = ["board", "host", "both"] as const;

export type View = (typeof VIEWS)[number];

/** All that can change on the page. */
export interface State {
  readonly view: View;
  readonly match: Match;
  readonly pace: Pace;
  readonly hasSound: boolean;
  /** It is from another day, and nobody has yet said whether to go on with it. */
  readonly isStale?: boolean;
}

/** In milliseconds: longer than any break in one event. */
const LONG_BREAK = 8 * 3_600_000;

export const newState = ({ grid, players, session }: Setup): State => ({
  view: "board",
  match: newMatch(grid, players),
  pace: newPace(session.parts),
  hasSound: false,
});

/** After a long break, the timer stands where it was last seen. A save from 0.1.0 may not know its age. */
export function reopen(state: State, now: number): State {
  const { match, pace } = state;
  const isBegun = pace.step !== READY || match.game.position.drawn.includes(true);
  const isOld = pace.since > 0 && now - pace.since > LONG_BREAK && timerOf(paceAt(pace, now)) !== "running";
  return isBegun && isOld ? { ...state, pace: pauseTimer(pace), isStale: true } : state;
}

export const startAfresh = ({ match, pace }: State, { grid, session }: Setup): Partial<State> => ({
  match: startOver(match, grid),
  pace: pace.step === READY ? pace : restart(pace, session.parts),
});

/** The fresh board that a part calls for, beside its instruction. A swap happens once a round. */
export function boardFor({ match, pace }: State, { name, grid }: SessionPart): Partial<State> {
  if (name !== "swap") return { view: "both", match: newBoard(match, grid) };
  const starter = pace.parts[pace.step].starter ?? nextStarter(match);
  return { view: "both", match: newBoard(match, grid, starter), pace: withPart(pace, { starter }) };
}
