import { memo } from "../basics/memo.ts";
import { type Random, seeded } from "../basics/random.ts";
import type { Grid } from "../game/grid.ts";
import { parseGrid } from "../game/notation.ts";
import { replay } from "../game/position.ts";
import { type Refusal, refusal } from "../problem/refusal.ts";
import { checkGrid, exampleOf, holds, TYPES, typesAt } from "./catalogue.ts";
import { CORNERS, facing } from "./corners.ts";
import { LEVELS, type Level, type Puzzle, puzzleOf, type Step, TYPE_NAMES, type TypeName } from "./puzzle.ts";

export interface DealOptions {
  readonly seed: readonly (string | number)[];
  readonly level: Level;
  /** In place of the level's own. */
  readonly types?: readonly TypeName[];
  /** A revision sheet, from the types of every level up to this one. */
  readonly mix?: boolean;
  readonly puzzles: number;
  /** In place of each type's own grids. */
  readonly dots?: Grid;
  /** Positions that must not come, each as its `canonical`. */
  readonly avoid?: ReadonlySet<string>;
  /** Types that must come, whatever their level, as far as the sheet has places and the grid holds them. */
  readonly wanted?: readonly TypeName[];
}

interface Deal {
  /** Easier ones first. */
  readonly puzzles: readonly Puzzle[];
  /** Whether the grid had too few puzzles to balance the answers, or to give each type its share. */
  readonly ranShort: boolean;
}

/** After so many drafts, the search for a puzzle allows a repeated gist, then any outcome and step, and then gives up. */
const TRIES = { gist: 60, outcome: 400, all: 2000 };

const gridOf = memo(parseGrid);

/** The types on a sheet, easier ones first. Throws at once if the grid cannot hold one of them. */
export function typesOf({ level, types, mix, dots }: Omit<DealOptions, "seed" | "puzzles">): TypeName[] {
  const levels = mix ? LEVELS.slice(0, level) : [level];
  const names = types?.length ? TYPE_NAMES.filter((name) => types.includes(name)) : levels.flatMap(typesAt);
  if (dots) checkGrid(dots, names);
  return names;
}

/** One sheet's puzzles. They depend on the options alone. */
export function dealSheet(options: DealOptions): Deal {
  const { dots, wanted = [] } = options;
  const names = typesOf(options);
  const random = seeded(...options.seed);
  const counts = (options.mix ? sharesByLevel : sharesOf)(names, options.puzzles, random);
  const shares = new Map(names.map((name, index) => [name, counts[index]]));
  for (const name of wanted) if (!dots || holds(dots, name)) makeRoom(shares, name, wanted);

  const dealer = new Dealer(random, [...shares.keys()], options);
  const { puzzles } = dealer;
  for (const [name, share] of shares) {
    for (let place = 0; place < share; place++) dealer.deal(name, stepAt(place, share));
  }
  // The places that one type could not fill go to the others.
  for (const name of names) {
    while (puzzles.length < options.puzzles && !dealer.exhausted.has(name)) dealer.deal(name, 2);
  }
  if (puzzles.length < options.puzzles) throw tooFew(options, puzzles.length);
  puzzles.sort((a, b) => TYPE_NAMES.indexOf(a.type) - TYPE_NAMES.indexOf(b.type));
  return { puzzles, ranShort: dealer.ranShort };
}

/** If a type has no place on the sheet, takes one for it from the type with the most. A wanted type keeps at least one. */
function makeRoom(shares: Map<TypeName, number>, name: TypeName, wanted: readonly TypeName[]): void {
  const givers = [...shares].filter(([giver, share]) => share > (wanted.includes(giver) ? 1 : 0));
  if (shares.get(name) || givers.length === 0) return;
  const [giver, share] = givers.reduce((most, other) => (other[1] > most[1] ? other : most));
  shares.set(giver, share - 1).set(name, 1);
}

/** How many puzzles each type gets. They take turns in a random order, so that odd places fall to each as often. */
function sharesOf(names: readonly TypeName[], count: number, random: Random): number[] {
  const turns = random.shuffle(names);
  return names.map((name) => Math.ceil((count - turns.indexOf(name)) / names.length) || 0);
}

/** How many puzzles each type gets when the levels share a sheet evenly. Odd places fall to the highest level first. */
function sharesByLevel(names: readonly TypeName[], count: number, random: Random): number[] {
  const levels = LEVELS.map((level) => names.filter((name) => TYPES[name].level === level)).filter(
    (some) => some.length > 0,
  );
  const placesFrom = (index: number): number => Math.ceil((count * (levels.length - index)) / levels.length);
  return levels.flatMap((some, index) => sharesOf(some, placesFrom(index) - placesFrom(index + 1), random));
}

/** Easy, middling and hard, spread evenly over a type's share. */
const stepAt = (place: number, share: number): Step => Math.floor((3 * (place + 0.5)) / share) as Step;

/** Finds puzzles for one sheet, and remembers enough to keep them distinct and their answers balanced. */
class Dealer {
  readonly puzzles: Puzzle[] = [];
  readonly exhausted = new Set<TypeName>();
  ranShort = false;
  private readonly positions: Set<string>;
  private readonly gists = new Set<string>();
  private readonly decks = new Map<string, unknown[]>();

  constructor(
    private readonly random: Random,
    names: readonly TypeName[],
    private readonly options: DealOptions,
  ) {
    this.positions = new Set(names.map((name) => exampleOf(name).canonical));
  }

  /** Adds a puzzle, unless the type has no more to give. */
  deal(name: TypeName, step: Step): void {
    if (this.exhausted.has(name)) return;
    const type = TYPES[name];
    const { dots, avoid } = this.options;
    const grid = dots ?? gridOf(type.dots[step]);
    const outcome = type.outcomes && this.draw(name, type.outcomes(grid));

    for (let tries = 0; tries < TRIES.all; tries++) {
      const wanted = tries < TRIES.outcome ? { step, outcome } : { step: (tries % 3) as Step };
      const draft = type.draft(grid, this.random, wanted);
      if (!draft) continue;
      const position = replay(grid, draft.moves);
      const proof = type.prove(position, draft.line);
      if (!proof || (wanted.outcome && proof.outcome !== wanted.outcome)) continue;
      const gist = `${name} ${proof.gist}`;
      if (proof.gist && tries < TRIES.gist && this.gists.has(gist)) continue;
      const puzzle = puzzleOf(name, draft, position, proof);
      if (this.positions.has(puzzle.canonical) || avoid?.has(puzzle.canonical)) continue;

      this.positions.add(puzzle.canonical);
      this.gists.add(gist);
      this.ranShort ||= proof.outcome !== outcome;
      this.puzzles.push("lines" in puzzle.answer ? facing(puzzle, this.draw("corners", CORNERS)) : puzzle);
      return;
    }
    // Over many weeks a pupil can meet every position of a small grid.
    if (avoid?.size && !dots && step < 2) {
      this.deal(name, 2);
    } else {
      this.exhausted.add(name);
      this.ranShort = true;
    }
  }

  /** The next card of a shuffled deck, which keeps answers even without putting them in any order. */
  private draw<Card>(deck: string, cards: readonly Card[]): Card {
    if (!this.decks.get(deck)?.length) this.decks.set(deck, this.random.shuffle(cards));
    return this.decks.get(deck)?.pop() as Card;
  }
}

function tooFew({ puzzles, dots }: DealOptions, found: number): Refusal {
  const key = found > 0 ? "worksheet.problems.too-few" : "worksheet.problems.none-left";
  return refusal(key, { wanted: puzzles, found }, { option: dots ? "dots" : "puzzles" });
}
