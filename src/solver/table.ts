/** An entry's words: the key's three (low, high, pile), then both bounds. A pile of 0 marks it empty. */
const ENTRY = 4;
/** A key may lie in any of four entries, which fill one cache line. */
const BUCKET = 4 * ENTRY;
/** That is 32 MiB. */
const MAX_WORDS = 2 ** 23;
/** Beyond any value: the largest grid has 841 boxes. */
const UNBOUNDED = 1000;

/** What has been proven about positions. Keys are stored whole, so one is never mistaken for another. */
export class Table {
  private words = new Int32Array(BUCKET);
  private entries = 0;

  get bytes(): number {
    return this.words.byteLength;
  }

  /** Whether the position's value is at least `target`, if that is known. */
  reaches(low: number, high: number, pile: number, target: number): boolean | undefined {
    const { words } = this;
    const start = this.bucketOf(low, high, pile);
    for (let at = start; at < start + BUCKET; at += ENTRY) {
      if (words[at] !== low || words[at + 1] !== high || words[at + 2] !== pile) continue;
      if (lowerOf(words[at + 3]) >= target) return true;
      return upperOf(words[at + 3]) < target ? false : undefined;
    }
    return undefined;
  }

  record(low: number, high: number, pile: number, target: number, isReached: boolean): void {
    // It starts tiny and grows, so that a small search pays for a small table.
    if (this.entries * ENTRY * 2 > this.words.length && this.words.length < MAX_WORDS) this.grow();
    const at = this.claim(low, high, pile);
    const known = this.words[at + 3];
    this.words[at + 3] = isReached ? bounds(target, upperOf(known)) : bounds(lowerOf(known), target - 1);
  }

  /** The key's entry. A full bucket forgets the position with fewest links, the cheapest to prove again. */
  private claim(low: number, high: number, pile: number): number {
    const { words } = this;
    const start = this.bucketOf(low, high, pile);
    let spot = start;
    let fewest = UNBOUNDED;
    for (let at = start; at < start + BUCKET && fewest > 0; at += ENTRY) {
      if (words[at] === low && words[at + 1] === high && words[at + 2] === pile) return at;
      const links = bitCount(words[at]) + bitCount(words[at + 1]);
      if (links >= fewest) continue;
      spot = at;
      fewest = links;
    }
    if (words[spot + 2] === 0) this.entries++;
    words[spot] = low;
    words[spot + 1] = high;
    words[spot + 2] = pile;
    words[spot + 3] = bounds(-UNBOUNDED, UNBOUNDED);
    return spot;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(Math.min(old.length * 4, MAX_WORDS));
    this.entries = 0;
    for (let at = 0; at < old.length; at += ENTRY) {
      if (old[at + 2] !== 0) this.words[this.claim(old[at], old[at + 1], old[at + 2]) + 3] = old[at + 3];
    }
  }

  private bucketOf(low: number, high: number, pile: number): number {
    let hash = Math.imul(low, 0x9e3779b1) ^ Math.imul(high, 0x85ebca6b) ^ Math.imul(pile, 0xc2b2ae35);
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    return (hash ^ (hash >>> 13)) & (this.words.length - BUCKET);
  }
}

const bounds = (lower: number, upper: number): number => (lower << 16) | (upper & 0xffff);
const lowerOf = (both: number): number => both >> 16;
const upperOf = (both: number): number => (both << 16) >> 16;

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
