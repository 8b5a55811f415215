// A record is the least that must be stored to rebuild a puzzle. Users keep it in their files, so its form never changes.
import { formatCode, parseCode } from "../game/code.ts";
import { gameReaching } from "../game/history.ts";
import { formatLine, parseLine } from "../game/notation.ts";
import { legalLines, type Position } from "../game/position.ts";
import { canonicalKey } from "../game/symmetry.ts";
import { quote } from "../problem/problem.ts";
import { refusal } from "../problem/refusal.ts";
import { MAX_LINES } from "../solver/small-search.ts";
import { holds, TYPES } from "./catalogue.ts";
import { type Puzzle, type PuzzleRecord, puzzleOf, type TypeName } from "./puzzle.ts";

export const recordOf = ({ type, grid, position, line }: Puzzle): PuzzleRecord => ({
  type,
  code: formatCode(position),
  ...(line === undefined ? {} : { line: formatLine(grid, line) }),
});

/** The whole puzzle, proven afresh. A record that was edited into something else is refused. */
export function puzzleFrom({ type, code, line: dashed }: PuzzleRecord): Puzzle {
  const position = parseCode(code);
  const line = dashed === undefined ? undefined : parseLine(position.grid, dashed);
  const moves = isProvable(type, position) && gameReaching(position);
  const proof = moves && TYPES[type].prove(position, line);
  if (!proof) throw refusal("worksheet.problems.not-a-puzzle", { code: quote(code), type });
  return puzzleOf(type, { moves, line }, position, proof);
}

/** From level 4 on an answer is played out, and only a small position can be. */
const isProvable = (type: TypeName, position: Position): boolean =>
  position.players === 2 &&
  holds(position.grid, type) &&
  (TYPES[type].level < 4 || legalLines(position).length <= MAX_LINES);

/** The puzzle's `canonical`, which is the same however it is turned. This is far cheaper than proving it again. */
export const canonicalOf = ({ code }: PuzzleRecord): string => canonicalKey(parseCode(code));
