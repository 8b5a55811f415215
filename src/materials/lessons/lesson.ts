// What a lesson is made of. Its words are under its name in lessons.yaml.

import type { Line } from "../../game/grid.ts";
import type { Position } from "../../game/position.ts";
import type { Scene } from "../../typeset/frame/position.ts";
import type { MessageKey } from "../../wording/keys.generated.ts";
import type { KeysUnder } from "../../wording/wording.ts";
import type { Diagram } from "./diagram.ts";

export type Label = KeysUnder<"lessons.labels.">;

/** Rows of numbers. The first row heads the columns. */
export type NumberTable = readonly (readonly [Label, readonly number[]])[];

/** One task on a pupil's sheet. */
export interface Task {
  readonly diagrams?: readonly Diagram[];
  /** The pictures that go with its answer. */
  readonly solved?: readonly Diagram[];
  /** What is to be filled in under each picture. */
  readonly blanks?: readonly Label[];
  readonly table?: NumberTable;
  /** How many of the table's rows pupils are given: one, unless set. They get its first column too. */
  readonly givenRows?: number;
  /** Lines to explain on. */
  readonly lines?: number;
  /** Pupils' own games or ideas decide its result, so the class talks it over and is shown no answer. */
  readonly isOpen?: boolean;
}

/** A move, and the replies to it that need checking. X moves first, and nobody has won a box yet. */
export interface Case {
  readonly scene: Scene;
  readonly replies?: readonly Case[];
}

/** What a slide of the teacher's shows, beside its words. */
export interface Exhibit {
  readonly diagrams?: readonly Diagram[];
  readonly table?: NumberTable;
  readonly tree?: readonly Case[];
}

/** What is counted under a game as it is played, besides the score. */
export type Tally = "lines" | "turns" | "doubles";

/** A game that the slides play, one line at a time. */
export interface Game {
  readonly start: Position;
  readonly moves: readonly Line[];
  /** The task that it follows, or 0 if it comes before them all. */
  readonly afterTask: number;
  readonly tallies?: readonly Tally[];
}

export interface Lesson {
  readonly number: number;
  readonly name: KeysUnder<"lessons.", ".idea">;
  readonly ages: readonly [from: number, to: number];
  /** Of each of the five steps. */
  readonly minutes: readonly number[];
  readonly cover: Diagram;
  /** Two slides to start from, and one that sums up before the exit question. */
  readonly exhibits: readonly [Exhibit, Exhibit, Exhibit];
  /** Which of the three the plan shows too. */
  readonly keyExhibit: 1 | 2 | 3;
  readonly game: Game;
  /** The class's sheet: four tasks, and then the exit question. */
  readonly sheet: readonly [Task, Task, Task, Task, Task];
  readonly support: readonly [Task, Task];
  readonly stretch: readonly [Task, Task];
  /** The paragraphs of an investigation's proof. */
  readonly proof?: readonly MessageKey[];
}

export type SheetKind = "sheet" | "support" | "stretch";
