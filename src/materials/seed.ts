import type { PrintContext } from "./components/context.ts";
import { withGaps } from "./components/unprintable.ts";

/** For a run that is given none. The user is told, so that it can be made again. */
export function pickSeed({ platform, notify }: PrintContext): string {
  const seed = platform.newSeed();
  const problem = { option: "seed", key: "marking.problems.seed", values: { seed } } as const;
  notify(`Seed: ${seed}. Add --seed ${seed} to make these sheets again.`, problem);
  return seed;
}

export const seedNote = (context: PrintContext, seed: string): string =>
  context.words.plain("worksheet.seed", { seed: withGaps(context, seed) });
