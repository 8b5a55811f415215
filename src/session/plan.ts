// Which parts a session has, on which grids, and for how long.
import { type Grid, nextGridUp } from "../game/grid.ts";
import { refusal } from "../problem/refusal.ts";
import { type Part, type PartChoice, type PartName, schedule } from "./parts.ts";

/** The score sheet's grid, on which full games are played. */
export const FULL_GRID: Grid = { columns: 6, rows: 6 };

const lasting = (name: PartName, usualMinutes: number): PartChoice => ({ name, usualMinutes });

const PLANS = {
  short: [lasting("first-game", 5), lasting("swap", 5), lasting("extra-turn", 5)],
  hour: [
    lasting("first-game", 5),
    lasting("extra-turn", 5),
    lasting("challenge", 5),
    lasting("full-game", 15),
    lasting("partners", 15),
  ],
  evening: [
    lasting("first-game", 5),
    lasting("swap", 5),
    lasting("extra-turn", 5),
    lasting("challenge", 10),
    lasting("full-game", 20),
    lasting("partners", 15),
    lasting("partners", 15),
    lasting("partners", 15),
  ],
} as const;

export type PlanName = keyof typeof PLANS;

export const PLAN_NAMES = Object.keys(PLANS) as PlanName[];

export const minutesOf = (plan: PlanName): number =>
  PLANS[plan].reduce((sum, { usualMinutes }) => sum + usualMinutes, 0);

/** The plan that has to be stretched or squeezed the least to last so long. */
export function planFor(minutes: number): PlanName {
  const strain = (plan: PlanName): number => Math.abs(Math.log(minutes / minutesOf(plan)));
  return PLAN_NAMES.reduce((best, plan) => (strain(plan) < strain(best) ? plan : best));
}

/** What the host asked for. */
export interface Request {
  readonly dots: Grid;
  readonly plan?: PlanName | "auto";
  readonly parts?: readonly PartChoice[];
  readonly minutes?: number;
}

export interface PlannedPart extends Part {
  readonly grid: Grid;
}

/** The plan in use, unless the host chose the parts. */
export function planOf({ plan, parts, minutes }: Request): PlanName | undefined {
  if (plan && parts) throw refusal("card.problems.plan-and-parts", {}, { option: "plan" });
  if (parts) return undefined;
  return plan === "auto" ? planFor(minutes ?? minutesOf("short")) : (plan ?? "short");
}

export function plannedParts(request: Request): PlannedPart[] {
  const { dots, parts = [], minutes } = request;
  const plan = planOf(request);
  const gridOf = (name: PartName): Grid =>
    isFullGame(name) ? FULL_GRID : name === "challenge" ? nextGridUp(dots) : dots;
  return schedule(plan ? PLANS[plan] : parts, minutes).map((part) => ({ ...part, grid: gridOf(part.name) }));
}

export const isFullGame = (name: PartName): boolean => name === "full-game" || name === "partners";
