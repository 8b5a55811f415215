// Notices of minutes or players that do not suit a session's grids. Each names a better plan.
import { boxCount, lineCount } from "../game/grid.ts";
import { type Phrase, type Problem, phrase, problem } from "../problem/problem.ts";
import { MAX_MINUTES, totalMinutes } from "./parts.ts";
import {
  isFullGame,
  minutesOf,
  type PlannedPart,
  planFor,
  plannedParts,
  planOf,
  type Request,
} from "./plan.ts";

/** For each line of a game, with the talk around it. These are judged, and not measured. */
const SECONDS = { least: 7, usual: 15, most: 50 };

/** Advice is in round minutes. */
const STEP = 5;

/** With fewer, some players are likely to win no box at all. */
const LEAST_BOXES_EACH = 2;

const secondsALine = ({ minutes, grid }: PlannedPart): number => (60 * minutes) / lineCount(grid);

const isMisfit = (part: PlannedPart): boolean =>
  secondsALine(part) < SECONDS.least || secondsALine(part) > SECONDS.most;

export function misfitsOf(request: Request, players: number): Problem[] {
  const parts = plannedParts(request);
  return [misfitMinutes(request, parts), misfitPlayers(parts, players)].filter((misfit) => !!misfit);
}

function misfitMinutes(request: Request, parts: readonly PlannedPart[]): Problem | undefined {
  const part = parts.find(isMisfit);
  if (!part) return undefined;
  const values = {
    number: parts.indexOf(part) + 1,
    minutes: part.minutes,
    lines: lineCount(part.grid),
    advice: adviceFor(request, parts),
  };
  const key = secondsALine(part) < SECONDS.least ? "card.problems.rushed" : "card.problems.drawn-out";
  return problem(key, values, { option: "minutes" });
}

function adviceFor(request: Request, parts: readonly PlannedPart[]): Phrase {
  const inUse = planOf(request);
  const needed = suitableLength(request, parts);
  // If the plan for the host's minutes is the one in use, it is the grid that asks for another.
  const forMinutes = planFor(totalMinutes(parts));
  const plan = forMinutes === inUse && needed ? planFor(needed) : forMinutes;
  const length = minutesOf(plan);
  if (!needed) return phrase("card.problems.only-plan", { plan, length });
  return plan === inUse
    ? phrase("card.problems.allow-minutes", { needed })
    : phrase("card.problems.try-plan", { plan, length, needed });
}

/** A length that suits every part, if any does: the parts' usual one, or else the nearest to an easy pace. */
function suitableLength(request: Request, parts: readonly PlannedPart[]): number | undefined {
  const shared = {
    dots: request.dots,
    plan: planOf(request),
    parts: request.parts?.map(({ name, usualMinutes }) => ({ name, usualMinutes })),
  };
  const easy = parts.reduce((sum, { grid }) => sum + (lineCount(grid) * SECONDS.usual) / 60, 0);
  const rounded = Array.from({ length: MAX_MINUTES / STEP }, (_, index) => STEP * (index + 1))
    .filter((minutes) => minutes >= parts.length)
    .sort((a, b) => Math.abs(a - easy) - Math.abs(b - easy));
  return [totalMinutes(plannedParts(shared)), ...rounded].find(
    (minutes) => !plannedParts({ ...shared, minutes }).some(isMisfit),
  );
}

function misfitPlayers(parts: readonly PlannedPart[], players: number): Problem | undefined {
  const count = Math.min(...parts.map(({ grid }) => boxCount(grid)));
  if (players === 2 || count >= LEAST_BOXES_EACH * players) return undefined;
  const key = parts.some(({ name }) => isFullGame(name)) ? "crowded-start" : "crowded";
  return problem(`card.problems.${key}`, { players, count }, { option: "players" });
}
