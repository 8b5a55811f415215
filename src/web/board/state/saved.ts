// The state as it is saved. Whatever is read back is checked, and its games are replayed by the rules.
import { formatCode, parseCode } from "../../../game/code.ts";
import { formatLine, PLAYER_MARKS, parseLines } from "../../../game/notation.ts";
import { MAX_MINUTES } from "../../../session/parts.ts";
import { type Fields, flag, integer, list, oneOf, record, text } from "../../shared/storage.ts";
import { STRENGTHS } from "../computer/question.ts";
import { extend, type Table } from "./match.ts";
import { type Pace, type Progress, READY, UNDOABLE } from "./pace.ts";
import { type State, VIEWS } from "./state.ts";

/** A share of the state that is saved by itself, so that one tab can change it while another changes the rest. */
interface Piece {
  write(state: State): Fields;
  /** Gives the state with this piece replaced. It throws if the fields are damaged. */
  read(fields: Fields, state: State): State;
}

export type PieceName = "games" | "names" | "pace" | "view";

export const PIECES: Readonly<Record<PieceName, Piece>> = {
  games: {
    write: ({ match }) => ({
      ...writeTable(match),
      earlier: match.earlier.map((table) => ({ ...writeTable(table), lostItsNames: table.lostItsNames })),
      showsInitials: match.showsInitials,
      isSwapped: match.isSwapped,
    }),
    read: (fields, state) => ({
      ...state,
      match: {
        ...state.match,
        ...readTable(fields),
        earlier: list(fields.earlier)
          .map(record)
          .map((table) => ({ ...readTable(table), lostItsNames: flag(table.lostItsNames) })),
        showsInitials: flag(fields.showsInitials),
        isSwapped: flag(fields.isSwapped),
        hint: undefined,
      },
    }),
  },
  names: {
    write: ({ match: { names, clearedNames }, keepsNames }) => ({ names, clearedNames, keepsNames }),
    read: ({ names, clearedNames, keepsNames }, state) => ({
      ...state,
      match: { ...state.match, names: readNames(names), clearedNames: readNames(clearedNames) },
      keepsNames: flag(keepsNames),
    }),
  },
  pace: {
    write: ({ pace, hasSound }) => ({ pace, hasSound }),
    read: ({ pace, hasSound }, state) => ({
      ...state,
      pace: readPace(record(pace), state.pace.parts.length),
      hasSound: flag(hasSound),
    }),
  },
  view: {
    write: ({ view, typedCode }) => ({ view, typedCode }),
    read: ({ view, typedCode }, state) => ({
      ...state,
      view: oneOf(view, VIEWS),
      typedCode: text(typedCode),
    }),
  },
};

function writeTable({ game, players, computer, starter, firstSeat }: Table): Fields {
  const lines: string[] = [];
  let start = game;
  for (; start.last; start = start.last.before) lines.push(formatLine(game.position.grid, start.last.line));
  const code = formatCode(start.position);
  return { code, lines: lines.reverse().join(" "), players, computer, starter, firstSeat };
}

function readTable(fields: Fields): Table {
  const position = parseCode(text(fields.code));
  const players = integer(fields.players, 2, PLAYER_MARKS.length);
  return {
    game: parseLines(position.grid, text(fields.lines)).reduce(extend, { position }),
    players,
    computer: oneOf(fields.computer, [undefined, ...STRENGTHS]),
    starter: integer(fields.starter, 0, players - 1),
    firstSeat: integer(fields.firstSeat, 0, players - 1),
  };
}

const readNames = (names: unknown): string[] => PLAYER_MARKS.map((_, person) => text(list(names)[person]));

function readPace({ step, parts, since, last }: Fields, partCount: number): Pace {
  const undo = last === undefined ? undefined : record(last);
  return {
    step: integer(step, READY, partCount),
    parts: Array.from({ length: partCount }, (_, index) => readProgress(record(list(parts)[index]))),
    since: integer(since),
    last: undo && { action: oneOf(undo.action, UNDOABLE), before: readPace(record(undo.before), partCount) },
  };
}

const readProgress = (fields: Fields): Progress => ({
  minutes: integer(fields.minutes, 1, MAX_MINUTES),
  isSkipped: flag(fields.isSkipped),
  round: integer(fields.round, 1),
  spent: integer(fields.spent),
  isTiming: flag(fields.isTiming),
  starter: fields.starter === undefined ? undefined : integer(fields.starter, 0, PLAYER_MARKS.length - 1),
});
