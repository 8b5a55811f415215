// What each command after `start` takes, and what it does to an event.
import * as z from "zod/mini";
import { closingPieces, type Piece } from "../../materials/event/pieces.ts";
import { parseName } from "../../options/names.ts";
import {
  integer,
  numberFlag,
  type Options,
  optional,
  repeated,
  text,
  textFlag,
  toggle,
} from "../../options/option.ts";
import { TYPED_NUMBER } from "../../options/read.ts";
import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import * as changes from "../../records/event/changes.ts";
import type { EventRecord } from "../../records/event/event.ts";
import { type Change, MAX_ROUNDS } from "../../records/event/format.ts";
import { notThere } from "../../records/event/idle.ts";
import { findPlayer } from "../../records/event/names.ts";
import { warningsAfter } from "../../records/event/warnings.ts";
import type { Step } from "./folder.ts";
import { describeChange, describeStandings, describeUndo } from "./messages.ts";

const nameFlag = (help: string) => optional(text(parseName), textFlag("NAME", help));

/** The flags that are an action's own. */
export const actionOptions = {
  // A final's rounds come on top of the limit.
  round: optional(integer(1, 2 * MAX_ROUNDS), numberFlag("an earlier round")),
  unfinished: toggle("the clock stopped these matches: give both players' boxes"),
  winner: nameFlag("who won the decider of a level knock-out match"),
  away: repeated(parseName, textFlag("NAME", "someone who has not come; give it once for each")),
  here: repeated(parseName, textFlag("NAME", "someone who was away, and has come after all")),
  section: nameFlag("their section, if the event has sections"),
  team: nameFlag("their team"),
  top: optional(z.literal(changes.FINAL_SIZES), numberFlag("how many of each section play: 2, 4 or 8")),
  playOff: toggle("only those who share a first place play"),
  signs: toggle("write the table signs too"),
  badges: toggle("write a card for each player"),
  bracket: toggle("write the knock-out's bracket"),
  shortNames: toggle("cut each name to a first name and an initial"),
};

type Given = Options<typeof actionOptions>;

interface Action {
  readonly summary: string;
  /** Its words after the name of the command, each with what it is. */
  readonly words?: Readonly<Record<string, string>>;
  readonly options?: readonly (keyof Given)[];
  /** It writes paper, so it takes flags that override the event's own for this once. */
  readonly prints?: boolean;
  step(event: EventRecord, words: string[], options: Given): Step;
}

/** The step of an action that adds a change. */
const changing =
  (change: (event: EventRecord, words: string[], options: Given) => EventRecord): Action["step"] =>
  (before, words, options) => {
    const event = change(before, words, options);
    const made = event.changes[event.changes.length - 1];
    const warnings = warningsAfter(before.state, event.state, made);
    return { event, warnings, lines: describeChange(before.state, event.state, made) };
  };

/** One name needs no quotes. */
const NAME = { "<NAME...>": "the player" };
const nameIn = (words: string[]): string => parseName(words.join(" "));

export const ACTIONS: Readonly<Record<string, Action>> = {
  "check-in": {
    summary: "draw round 1 again, without those who have not come",
    options: ["away", "here"],
    prints: true,
    step: changing((event, _, { away = [], here = [] }) => {
      const come = here.map((name) => findPlayer(name, [...event.state.players.keys()]));
      const missing = notThere(event.state).filter((name) => !come.includes(name));
      return changes.checkIn(event, [...missing, ...away]);
    }),
  },
  result: {
    summary: "enter results, or correct them",
    words: { "<TABLE=BOXES...>": "as in 1=27-23 or 1=27: the whole match, first-named player first" },
    options: ["round", "unfinished", "winner"],
    step: changing((event, words, { round, unfinished, winner }) => {
      const results = words.map((word) => ({ ...parseResult(word, event.state.boxes), unfinished, winner }));
      return changes.enter(event, results, round);
    }),
  },
  clear: {
    summary: "take a result or an absence off a table",
    words: { "<TABLE>": "its number" },
    options: ["round"],
    step: changing((event, [table], { round }) => changes.clear(event, parseNumber(table), round)),
  },
  absent: {
    summary: "a player forfeits this round's match, or their bye",
    words: NAME,
    options: ["round"],
    step: changing((event, words, { round }) => changes.absent(event, nameIn(words), round)),
  },
  present: {
    summary: "take an absence back",
    words: NAME,
    options: ["round"],
    step: changing((event, words, { round }) => changes.present(event, nameIn(words), round)),
  },
  swap: {
    summary: "two players change seats",
    words: { "<NAME>": "one player, in quotes", "<OTHER>": "the other" },
    prints: true,
    step: changing((event, [first, second]) => changes.swap(event, parseName(first), parseName(second))),
  },
  seat: {
    summary: "seat those who have no game together",
    prints: true,
    step: changing((event) => changes.seat(event)),
  },
  join: {
    summary: "add a player, or bring one back",
    words: NAME,
    options: ["section", "team"],
    prints: true,
    step: changing((event, words, { section, team }) =>
      changes.join(event, { name: nameIn(words), section, team }),
    ),
  },
  leave: {
    summary: "drop a player from the next round on",
    words: NAME,
    step: changing((event, words) => changes.leave(event, nameIn(words))),
  },
  rename: {
    summary: "correct a name, everywhere",
    words: { "<OLD>": "the name as it is, in quotes", "<NEW>": "the name as it should be" },
    prints: true,
    step: changing((event, [name, to]) => changes.rename(event, parseName(name), parseName(to))),
  },
  rounds: {
    summary: "play more rounds, or fewer",
    words: { "<N>": "how many in all" },
    step: changing((event, [rounds]) => changes.setRounds(event, parseNumber(rounds))),
  },
  next: {
    summary: "pair the next round, and write its paper",
    prints: true,
    step: changing(changes.next),
  },
  final: {
    summary: "begin a knock-out among the top players",
    options: ["top", "playOff"],
    prints: true,
    step: changing((event, _, { top, playOff }) => {
      if (playOff === (top !== undefined)) throw refusal("event.problems.final-size", {});
      return top === undefined ? changes.playOff(event) : changes.final(event, top);
    }),
  },
  standings: {
    summary: "show the standings, and write them",
    prints: true,
    step: (event) => ({ event, pieces: ["standings"], lines: describeStandings(event.state), isView: true }),
  },
  print: {
    summary: "write a round's paper again, or the badges",
    options: ["round", "signs", "badges", "bracket"],
    prints: true,
    step(event, _, { round, signs, badges, bracket }) {
      const alone = round === undefined && (badges || bracket);
      const pieces: (Piece | false)[] = [
        !alone && (round ?? event.state.rounds.length),
        signs && "table-signs",
        badges && "badges",
        bracket && "bracket",
      ];
      return { event, pieces: pieces.filter((piece) => piece !== false), lines: [] };
    },
  },
  undo: {
    summary: "take back the last change",
    step: (event) => ({
      event: changes.undo(event),
      lines: [describeUndo(changes.undoable(event) as Change, event.state.rounds.length)],
    }),
  },
  finish: {
    summary: "write the final standings and the certificates",
    prints: true,
    step(before) {
      const event = changes.finish(before);
      const change = { type: "finish" } as const;
      return {
        event,
        pieces: closingPieces(event.state),
        warnings: warningsAfter(before.state, event.state, change),
        lines: describeChange(before.state, event.state, change),
      };
    },
  },
  export: {
    summary: "write the results as a spreadsheet and a web page",
    options: ["shortNames"],
    prints: true,
    step: (event, _, { shortNames }) => ({ event, pieces: ["results"], shortNames, lines: [] }),
  },
};

function parseNumber(word: string): number {
  if (!TYPED_NUMBER.test(word)) throw refusal("event.problems.not-a-number", { text: quote(word) });
  return Number(word);
}

function parseResult(word: string, boxes: number): changes.GivenResult {
  const [, table, first, second] = /^(\d{1,9})=(\d{1,9})(?:[-–:](\d{1,9}))?$/.exec(word.trim()) ?? [];
  if (!table) throw refusal("event.problems.not-a-result", { text: quote(word), boxes });
  return { table: Number(table), boxes: second ? [Number(first), Number(second)] : Number(first) };
}
