// Pairs off a list at the least cost. It knows nothing of what the costs stand for.
import blossom from "edmonds-blossom-fixed";

/** Two who are paired; or one alone, who is left over. */
export type Couple<T> = readonly [T, T?];

export interface Costs<T> {
  of(a: T, b?: T): number;
  /** Whether a couple is bad enough to search the whole list for better. */
  isFaulty(a: T, b: T): boolean;
}

/** How many neighbours in a long list are matched at a time. */
const WINDOW = 48;

/** The cheapest way there is, by a maximum-weight matching. Its time grows with the cube of the length. */
export function cheapestCouples<T>(items: readonly T[], costs: Costs<T>): Couple<T>[] {
  // Whoever is matched with this extra vertex is left over.
  const nobody = items.length;
  const vertices = nobody + (nobody % 2);
  const edges: [number, number, number][] = [];
  for (let i = 0; i < vertices; i++)
    for (let j = i + 1; j < vertices; j++) edges.push([i, j, -costs.of(items[i], items[j])]);
  const mates = blossom(edges, true);
  return items.flatMap((item, i): Couple<T>[] => (i < mates[i] ? [[item, items[mates[i]]]] : []));
}

/**
 * A cheap way for a long list, in which neighbours suit each other. A window slides down the list, and the couples
 * that reach into its upper half are kept. Then each faulty couple trades partners with whichever other helps most.
 */
export function cheapCouples<T>(items: readonly T[], costs: Costs<T>): Couple<T>[] {
  const couples: Couple<T>[] = [];
  const waiting = new Set(items);
  if (items.length % 2 === 1) {
    const over = items.reduce((best, item) => (costs.of(item) <= costs.of(best) ? item : best));
    couples.push([over]);
    waiting.delete(over);
  }
  while (waiting.size > 0) {
    const window = [...waiting].slice(0, WINDOW);
    const upper = window.slice(0, waiting.size > WINDOW ? WINDOW / 2 : WINDOW);
    for (const couple of cheapestCouples(window, costs).filter(([first]) => upper.includes(first))) {
      couples.push(couple);
      for (const item of couple) waiting.delete(item as T);
    }
  }
  for (const index of couples.keys()) trade(couples, index, costs);
  return couples;
}

function trade<T>(couples: Couple<T>[], index: number, costs: Costs<T>): void {
  const [a, b] = couples[index];
  if (b === undefined || !costs.isFaulty(a, b)) return;
  const own = costs.of(a, b);
  let best: { gain: number; other: number; first: T; second: T } | undefined;
  for (const [other, [c, d]] of couples.entries()) {
    if (other === index) continue;
    const before = own + costs.of(c, d);
    for (const [first, second] of [
      [a, b],
      [b, a],
    ]) {
      const gain = before - costs.of(first, c) - costs.of(second, d);
      if (gain > (best?.gain ?? 0)) best = { gain, other, first, second };
    }
  }
  if (!best) return;
  const [c, d] = couples[best.other];
  couples[index] = [best.first, c];
  couples[best.other] = [best.second, d];
}
