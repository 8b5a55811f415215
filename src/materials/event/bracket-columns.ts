// A bracket as columns of places, for the paper and for the wall.
import type { BracketView, Tie } from "../../records/event/views.ts";
import type { Wording } from "../../wording/wording.ts";

/** The last page of a long bracket shows this many rounds again, so that it is never nearly empty. */
const CLOSING_ROUNDS = 3;

/** One line of the chart. */
export interface Place {
  readonly name?: string;
  /** The boxes, or a word such as "absent". */
  readonly note?: string;
  readonly isWinner?: boolean;
  /** Of the match that this place and the next one play. */
  readonly table?: number;
}

/** One round's places, from the top down. The last column has only the winner's. */
export interface Column {
  readonly heading: string;
  readonly places: readonly Place[];
}

export function columnsOf(
  words: Wording,
  bracket: BracketView,
  printed = (name: string): string => name,
): Column[] {
  const placesOf = ({ players, table }: Tie, isFirstRound: boolean): Place[] =>
    players.map((name): Place => {
      if (name === null) return isFirstRound ? { note: words.plain("event.bye") } : {};
      const boxes = table?.absent.length === 0 ? table.boxes?.[table.players.indexOf(name)] : undefined;
      const note = table?.absent.includes(name) ? words.plain("event.absent") : boxes?.toString();
      return { name: printed(name), note, isWinner: table?.winner === name, table: table?.table };
    });
  const rounds = bracket.rounds.map(({ title, ties }, index) => ({
    heading: words.plain(...title),
    places: ties.flatMap((tie) => placesOf(tie, index === 0)),
  }));
  const winner = bracket.winner === null ? {} : { name: printed(bracket.winner), isWinner: true };
  return [...rounds, { heading: words.plain("event.winner"), places: [winner] }];
}

/** Cuts a bracket into smaller ones of so many rounds at most. Each leads to one place in a later one. */
export function partsOf(columns: readonly Column[], most: number): Column[][] {
  const depth = columns.length - 1;
  const parts: Column[][] = [];
  let from = 0;
  for (; depth - from > most; from += most) {
    for (const part of columns[from + most].places.keys()) {
      const share = ({ heading, places }: Column, index: number): Column => {
        const count = 2 ** (most - index);
        return { heading, places: places.slice(part * count, (part + 1) * count) };
      };
      parts.push(columns.slice(from, from + most + 1).map(share));
    }
  }
  return [...parts, columns.slice(Math.min(from, Math.max(0, depth - Math.min(most, CLOSING_ROUNDS))))];
}
