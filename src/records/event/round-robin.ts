/** One round of a round robin among players numbered from 0. */
interface NumberedRound {
  readonly tables: [starter: number, other: number][];
  /** Who sits out, when the players are odd in number. */
  readonly bye: number | null;
}

/** The rounds it takes for everyone to meet everyone. */
export const roundCount = (players: number): number => (players % 2 === 0 ? players - 1 : players);

/**
 * A round, from 0 up to `roundCount`, by the circle method: an odd number of players stand in a ring, one of
 * them is the pivot, and the rest pair off across it. The pivot meets the player left over, or sits out.
 *
 * After any number of first rounds, the games that a player started and did not start differ by one at most.
 */
export function pairRound(players: number, round: number): NumberedRound {
  const ring = roundCount(players);
  const pivot = round;
  const tables: NumberedRound["tables"] = [];
  for (let step = 1; step < ring / 2; step++) {
    const [ahead, behind] = [(pivot + step) % ring, (pivot - step + ring) % ring];
    // The starter is an odd number of places ahead of the pivot. The pivot moves on by one, so starts alternate.
    tables.push(step % 2 === 1 ? [ahead, behind] : [behind, ahead]);
  }
  if (ring === players) return { tables, bye: pivot };

  // A player starts the round before being the pivot, and not the round after: this evens out each two rounds.
  const leftOver = players - 1;
  return { tables: [round % 2 === 0 ? [pivot, leftOver] : [leftOver, pivot], ...tables], bye: null };
}
