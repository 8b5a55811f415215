// Who is in the tournament, and who meets whom.

import { seeded } from "../../basics/random.ts";
import { pairRound } from "../../records/event/round-robin.ts";
import { toldApart } from "../../records/names.ts";
import type { Rich, Span } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { dotted } from "../components/masthead.ts";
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
  /** The highest number of a table in the hall, which may hold other draws too. */
  readonly lastTable: number;
  /** What else its pages are headed with, such as a section. */
  readonly captions: readonly string[];
  /** Each match must have a winner. */
  readonly isKnockout: boolean;
  /** Worked out when asked for, so that a large draw is never held whole. The starter comes first. */
  tablesIn(round: number): readonly { readonly table: number; readonly players: readonly Entrant[] }[];
}

/** Who has no table in a round. */
export function byeIn(draw: Draw, round: number): Entrant | undefined {
  const seated = new Set(draw.tablesIn(round).flatMap(({ players }) => players));
  return draw.entrants.find((entrant) => !seated.has(entrant));
}

/** What a page is, after the draw's own captions. */
export const factsOf = ({ captions }: Draw, facts: Rich): Span[] =>
  dotted([...captions.map((text) => [{ text, bold: true, isolated: true }]), facts]);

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
  const tableCount = Math.floor(entrants.length / 2);
  return {
    entrants,
    rounds: Array.from({ length: rounds }, (_, index) => index + 1),
    tableCount,
    lastTable: tableCount,
    captions: [],
    isKnockout: false,
    tablesIn: (round) =>
      pairRound(order.length, round - 1).tables.map((pair, index) => ({
        table: index + 1,
        players: pair.map((each) => order[each]),
      })),
  };
}

/** In the order of the language's own alphabet, whatever the machine's. */
export function alphabetical({ words }: PrintContext, entrants: readonly Entrant[]): Entrant[] {
  const { compare } = new Intl.Collator([words.language, "en"], { numeric: true });
  return entrants.toSorted((a, b) => compare(a.printed, b.printed));
}
