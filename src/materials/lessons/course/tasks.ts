// The shapes of task that many lessons share.

import type { Diagram } from "../diagram.ts";
import type { Task } from "../lesson.ts";

export const SCORE = ["x", "o"] as const;

export const copies = (diagram: Diagram, count: number): Diagram[] => new Array(count).fill(diagram);

/** Grids to play on, with room for each score. */
export const games = (start: Diagram, count: number): Task => ({
  diagrams: copies(start, count),
  blanks: SCORE,
  isOpen: true,
});

/** Pictures, each with what `solve` makes of it. */
export const solvedBy = <Asked extends Diagram>(
  solve: (asked: Asked) => Diagram,
  diagrams: Asked[],
): Task => ({
  diagrams,
  solved: diagrams.map((asked) => solve(asked)),
});

/** Pictures as pairs: asked, and solved. */
export const paired = (...pairs: [Diagram, Diagram][]): Task => ({
  diagrams: pairs.map(([asked]) => asked),
  solved: pairs.map(([, solved]) => solved),
});
