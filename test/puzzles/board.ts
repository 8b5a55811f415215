// The rules once more, on the names of lines, for the checker. This file imports no code from src/.
import { boxesOn, valuer } from "../solver/brute-force.ts";

/** A two-player game. Boxes are numbered in reading order; X is 0 and O is 1. */
export class Board {
  readonly drawn: Set<string>;
  readonly score: number[];
  readonly boxes: number[];
  mover: number;
  private readonly sides: string[][];
  /** The position that this one was played on from. Its table of values holds this one's too. */
  private readonly root: Board;
  private valuesAfter?: ReturnType<typeof valuer>;

  constructor(
    readonly dots: string,
    moves: readonly string[],
    start?: Board,
  ) {
    this.root = start?.root ?? this;
    this.sides = start?.sides ?? boxesOn(dots);
    this.boxes = [...this.sides.keys()];
    this.drawn = new Set(start?.drawn);
    this.score = [...(start?.score ?? [0, 0])];
    this.mover = start?.mover ?? 0;
    for (const line of moves) {
      if (this.drawn.has(line) || this.beside(line).length === 0) throw new Error(`${line} is not legal`);
      const won = this.wonBy(line).length;
      this.drawn.add(line);
      this.score[this.mover] += won;
      if (won === 0) this.mover = 1 - this.mover;
    }
  }

  after = (...lines: string[]) => new Board(this.dots, lines, this);

  gaps = (box: number) => this.sides[box].filter((side) => !this.drawn.has(side));

  beside = (line: string) => this.boxes.filter((box) => this.sides[box].includes(line));

  wonBy = (line: string) => this.beside(line).filter((box) => this.gaps(box).length === 1);

  isSafe = (line: string) => this.beside(line).every((box) => this.gaps(box).length > 2);

  legal = () => [...new Set(this.boxes.flatMap(this.gaps))];

  unfinished = () => this.boxes.filter((box) => this.gaps(box).length > 0);

  threeSided = () => this.boxes.filter((box) => this.gaps(box).length === 1);

  /** The boxes that the mover can take without a break, in order. */
  run(): number[] {
    const [box] = this.threeSided();
    if (box === undefined) return [];
    const [line] = this.gaps(box);
    return [...this.wonBy(line), ...this.after(line).run()];
  }

  /** Once the mover has taken all of them. */
  afterRun(): Board {
    const [box] = this.threeSided();
    return box === undefined ? this : this.after(...this.gaps(box)).afterRun();
  }

  /** The unfinished boxes, grouped by the undrawn lines that join them, the smallest group first. */
  regions(): number[][] {
    const regions: number[][] = [];
    for (const start of this.unfinished()) {
      if (regions.flat().includes(start)) continue;
      const region = new Set([start]);
      for (const box of region) for (const next of this.gaps(box).flatMap(this.beside)) region.add(next);
      regions.push([...region]);
    }
    return regions.sort((a, b) => a.length - b.length);
  }

  /** For each legal line, how many of the unfinished boxes the mover ends with under best play. */
  shares(): Map<string, number> {
    const left = this.unfinished().length;
    this.root.valuesAfter ??= valuer(this.dots, [...this.root.drawn]);
    const values = this.root.valuesAfter(this.drawn);
    return new Map([...values].map(([line, value]) => [line, (left + value) / 2]));
  }

  bestLines(): string[] {
    const shares = this.shares();
    const best = Math.max(...shares.values());
    return this.legal().filter((line) => shares.get(line) === best);
  }
}
