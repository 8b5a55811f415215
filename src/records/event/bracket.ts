// A knock-out: who goes on, and who has got how far.
import type { Pair } from "./format.ts";
import { type Bracket, hasResult, isIn, type Stage, type Tournament, winnerOf } from "./tournament.ts";

/** Places for some players, best first, such that the best two meet last and the byes go to the best. */
export function seededStage(names: readonly string[]): (string | null)[] {
  let seeds = [0, 1];
  while (seeds.length < names.length)
    seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  return seeds.map((seed) => names[seed] ?? null);
}

/** Each two places that meet. */
export const tiesOf = (stage: Stage): Stage[] =>
  Array.from({ length: stage.length / 2 }, (_, index) => stage.slice(2 * index, 2 * index + 2));

/** How many rounds it takes. */
export const depthOf = ({ stages }: Bracket): number => Math.log2(stages[0].length);

export const isKnockoutRound = ({ knockout }: Tournament, round: number): boolean =>
  knockout !== null && round > knockout.after;

export const bracketOf = ({ knockout }: Tournament, section: string | null): Bracket | undefined =>
  knockout?.brackets.find((bracket) => bracket.section === section);

/** Those who have come through a bracket's latest round, and those whose match in it has no result yet. */
function progressOf({ knockout, rounds }: Tournament, { stages }: Bracket): { next: Stage; playing: Stage } {
  const { tables, byes, absent } = rounds[(knockout?.after ?? 0) + stages.length - 1];
  const through = new Set([...tables.map(winnerOf), ...byes.filter((name) => !absent.includes(name))]);
  const playing = new Set<string | null>(tables.flatMap((match) => (hasResult(match) ? [] : match.players)));
  const stage = stages[stages.length - 1];
  return {
    next: tiesOf(stage).map((tie) => tie.find((name) => name !== null && through.has(name)) ?? null),
    playing: stage.filter((name) => playing.has(name)),
  };
}

/** The places in the round to come, as far as they are known. After the final, it is the winner's alone. */
export const nextStage = (tournament: Tournament, bracket: Bracket): Stage =>
  progressOf(tournament, bracket).next;

const stillIn = (tournament: Tournament, stage: Stage): string[] =>
  stage.filter((name): name is string => name !== null && isIn(tournament, name));

/** Those who can still win it. */
function survivorsOf(tournament: Tournament, bracket: Bracket): string[] {
  const { next, playing } = progressOf(tournament, bracket);
  return stillIn(tournament, [...next, ...playing]);
}

export const hasNextStage = (tournament: Tournament, bracket: Bracket): boolean =>
  bracket.stages.length < depthOf(bracket) && survivorsOf(tournament, bracket).length > 1;

/** The stages that the next round plays. A small section's bracket may be over before the others. */
export const nextStages = (tournament: Tournament): Stage[] =>
  (tournament.knockout?.brackets ?? [])
    .filter((bracket) => hasNextStage(tournament, bracket))
    .map((bracket) => nextStage(tournament, bracket));

/** Whoever has no opponent, or one who has left, goes through with a bye. */
export function matchesIn(
  tournament: Tournament,
  stages: readonly Stage[],
): { pairs: Pair[]; byes: string[] } {
  const ties = stages.flatMap(tiesOf).map((tie) => stillIn(tournament, tie));
  return {
    pairs: ties.filter((tie): tie is Pair => tie.length === 2),
    byes: ties.filter((tie) => tie.length === 1).flat(),
  };
}

/** A number for each player of a bracket, which is higher the further they got, and if they are still in it. */
export function reachIn(tournament: Tournament, bracket: Bracket): Map<string | null, number> {
  const survivors = new Set<string | null>(survivorsOf(tournament, bracket));
  const stages = [...bracket.stages, nextStage(tournament, bracket)];
  return new Map(
    stages.flatMap((stage, depth) => stage.map((name) => [name, 2 * depth + (survivors.has(name) ? 2 : 1)])),
  );
}

/** A bracket with each of its names passed through `change`. */
export const mapBracket = (bracket: Bracket, change: (name: string) => string): Bracket => ({
  ...bracket,
  stages: bracket.stages.map((stage) => stage.map((name) => name && change(name))),
});
