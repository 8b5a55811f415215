// Who is in the tournament, and who meets whom.

import { seeded } from "../../basics/random.ts";
import { toldApart } from "../../records/event/names.ts";
import { pairRound } from "../../records/event/round-robin.ts";
import type { PrintContext } from "../components/context.ts";
import { enlarged } from "../components/page.ts";
import { printableName, WRITE_IN } from "../components/unprintable.ts";

export interface Entrant {
  /** Their place on the list, from 1. */
  readonly number: number;
  readonly name: string;
  /** The name on paper: two of one name are told apart, and one that cannot be printed is numbered. */
  readonly printed: string;
}

export interface Draw {
  readonly entrants: readonly Entrant[];
  /** The numbers of those to print, in order. */
  readonly rounds: readonly number[];
  readonly tableCount: number;
  /** Worked out when asked for, so that a large draw is never held whole. The starter comes first. */
  pairs(round: number): { tables: Entrant[][]; bye?: Entrant };
}

/** About as many players as one page of standings holds. */
const SHORT_LIST = 20;

/** A long or wide list needs some of large paper's room for its rows and columns. */
export const forLists = (context: PrintContext, players: number, isWide = false): PrintContext =>
  enlarged(context, players > SHORT_LIST || isWide ? Math.SQRT2 : 1);

export function entrantsOf(context: PrintContext, names: readonly string[]): Entrant[] {
  const apart = toldApart(names);
  return names.map((name, index) => {
    const number = index + 1;
    const printed = printableName(context, name, number)
      ? apart[index]
      : `${context.words.plain("tournament.player-number", { number })} ${WRITE_IN}`;
    return { number, name, printed };
  });
}

/** Finds an entrant by name, where no two have the same. */
export function entrantsByName(context: PrintContext, names: readonly string[]): (name: string) => Entrant {
  const entrants = new Map(entrantsOf(context, names).map((entrant) => [entrant.name, entrant]));
  return (name) => entrants.get(name) as Entrant;
}

export function drawOf(entrants: readonly Entrant[], rounds: number, seed?: string): Draw {
  const order = seed === undefined ? entrants : seeded(seed).shuffle(entrants);
  return {
    entrants,
    rounds: Array.from({ length: rounds }, (_, index) => index + 1),
    tableCount: Math.floor(entrants.length / 2),
    pairs(round) {
      const { tables, bye } = pairRound(order.length, round - 1);
      return {
        tables: tables.map((pair) => pair.map((index) => order[index])),
        bye: bye === null ? undefined : order[bye],
      };
    },
  };
}

/** In the order of the language's own alphabet, whatever the machine's. */
export function alphabetical({ words }: PrintContext, entrants: readonly Entrant[]): Entrant[] {
  const { compare } = new Intl.Collator([words.language, "en"], { numeric: true });
  return entrants.toSorted((a, b) => compare(a.printed, b.printed));
}
