import { problem } from "../problem/problem.ts";
import type { PrintContext } from "./components/context.ts";
import { withGaps } from "./components/unprintable.ts";

/** For a run that is given none. The user is told, so that it can be made again. */
export function pickSeed({ platform, notify }: PrintContext): string {
  const seed = platform.newSeed();
  notify(problem("marking.problems.seed", { seed }, { option: "seed" }));
  return seed;
}

export const seedNote = (context: PrintContext, seed: string): string =>
  context.words.plain("worksheet.seed", { seed: withGaps(context, seed) });
