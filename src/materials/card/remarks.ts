import { boxCount } from "../../game/grid.ts";
import { problem } from "../../problem/problem.ts";
import { misfitsOf } from "../../session/misfits.ts";
import type { PrintContext } from "../components/context.ts";
import type { Session, SessionOptions } from "../content/session.ts";

/** Tells the user what will not go well in their session. */
export function remarkOn(context: PrintContext, options: SessionOptions, { parts }: Session): void {
  if (parts.some(({ name, grid }) => name === "extra-turn" && boxCount(grid) === 1))
    context.warn(problem("card.problems.one-box", {}, { option: "parts" }));
  for (const misfit of misfitsOf(options, options.players)) context.notify(misfit);
}
