// Notices of minutes or players that do not suit a session's grids. Each names a better plan.
import { boxCount, lineCount } from "../game/grid.ts";
import { type Problem, phrase, problem } from "../problem/problem.ts";
import { totalMinutes } from "./parts.ts";
import { isFullGame, minutesOf, type PlanName, type PlannedPart, planFor } from "./plan.ts";

/** For each line of a game, with the talk around it. These are judged, and not measured. */
const SECONDS = { least: 7, usual: 15, most: 50 };

/** With fewer, some players are likely to win no box at all. */
const LEAST_BOXES_EACH = 2;

const secondsALine = ({ minutes, grid }: PlannedPart): number => (60 * minutes) / lineCount(grid);

/** `plan` is the one in use, if any is. */
export const misfitsOf = (parts: readonly PlannedPart[], players: number, plan?: PlanName): Problem[] =>
  [misfitMinutes(parts, plan), misfitPlayers(parts, players)].filter((misfit) => misfit !== undefined);

function misfitMinutes(parts: readonly PlannedPart[], plan?: PlanName): Problem | undefined {
  const part = parts.find((each) => secondsALine(each) < SECONDS.least || secondsALine(each) > SECONDS.most);
  if (!part) return undefined;
  const needed = parts.reduce(
    (sum, { grid }) => sum + Math.max(5, Math.round((lineCount(grid) * SECONDS.usual) / 60)),
    0,
  );
  // If the plan for the host's minutes is the one in use, it is the grid that asks for another.
  const forMinutes = planFor(totalMinutes(parts));
  const better = forMinutes === plan ? planFor(needed) : forMinutes;
  const values = {
    number: parts.indexOf(part) + 1,
    minutes: part.minutes,
    lines: lineCount(part.grid),
    advice:
      better === plan
        ? phrase("card.problems.allow-minutes", { needed })
        : phrase("card.problems.try-plan", { plan: better, length: minutesOf(better), needed }),
  };
  const key = secondsALine(part) < SECONDS.least ? "card.problems.rushed" : "card.problems.drawn-out";
  return problem(key, values, { option: "minutes" });
}

function misfitPlayers(parts: readonly PlannedPart[], players: number): Problem | undefined {
  const count = Math.min(...parts.map(({ grid }) => boxCount(grid)));
  if (players === 2 || count >= LEAST_BOXES_EACH * players) return undefined;
  const key = parts.some(({ name }) => isFullGame(name)) ? "crowded-start" : "crowded";
  return problem(`card.problems.${key}`, { players, count }, { option: "players" });
}
