// What sheets, keys and hints are printed from. It does not say where the puzzles came from.

import { LEVELS, type Level, type Puzzle } from "../../puzzles/puzzle.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";

/** Whoever a sheet is for. */
export interface Pupil {
  /** Their sheet's number, from 1. */
  readonly number: number;
  readonly name?: string;
  readonly level: Level;
  /** Without these, their sheet is in the class's language. */
  readonly words?: Wording;
  readonly largePrint?: boolean;
}

export interface SheetSet<P extends Pupil = Pupil> {
  /** Those to print: the class, or a few of it again. */
  readonly pupils: readonly P[];
  /** The class's highest sheet number, so that a reprint looks as the first print did. */
  readonly highest: number;
  /** How many puzzles each sheet has. */
  readonly puzzles: number;
  /** In the order in which they were dealt, easier types first. It is asked again for each document. */
  puzzlesOf(pupil: P): readonly Puzzle[];
  /** What the foot of each page says, in that page's language, to tell this set from another. */
  note(context: PrintContext): string;
  /** The full key, unless this says otherwise. */
  readonly key?: "full" | "table";
  /** Everyone at one level has the same puzzles, so the full key gives them once. */
  readonly same?: boolean;
  /** The puzzles do not follow the pupils' levels, so the key names none. */
  readonly hidesLevels?: boolean;
  /** A pupil with a language of their own gets the class's too. */
  readonly bilingual?: boolean;
  /** Each sheet starts on fresh paper. */
  readonly duplex?: boolean;
}

/** The pupils of each level that has any, from the lowest. */
export const byLevel = <P extends Pupil>(pupils: readonly P[]): P[][] =>
  LEVELS.map((level) => pupils.filter((pupil) => pupil.level === level)).filter((some) => some.length > 0);
