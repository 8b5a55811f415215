// A game on the slides, one line at a time. The rules say what each line did, so a caption cannot be wrong.

import { lastTwoBoxes } from "../../game/chains.ts";
import type { Line } from "../../game/grid.ts";
import { PLAYER_MARKS } from "../../game/notation.ts";
import { boxesWonBy, isSafe, type Position, play, playAll, scoreOf } from "../../game/position.ts";
import type { KeysUnder, Span, Wording } from "../../wording/wording.ts";
import type { Slide } from "../components/slide.ts";
import { talliesOf } from "./games.ts";
import type { Lesson } from "./lesson.ts";
import { textOf } from "./words.ts";

/** The lesson's game after so many lines. */
export function gameSlide(words: Wording, lesson: Lesson, count: number): Slide {
  const { start, moves, tallies = [] } = lesson.game;
  const title = words.plain(`lessons.${lesson.name}.game.title`);
  if (count === 0) {
    const text = [textOf(words, lesson, "game.start")];
    return { title, figures: [{ scene: { position: start } }], text, bookmark: title };
  }

  const [before, line] = [playAll(start, moves.slice(0, count - 1)), moves[count - 1]];
  const position = play(before, line);
  const [x, o] = scoreOf(position);
  const counts = talliesOf(start, moves.slice(0, count));
  const tallied = tallies.map((tally) =>
    words.plain(`lessons.game.tallies.${tally}`, { count: counts[tally] }),
  );
  const text = [
    count === moves.length ? textOf(words, lesson, "game.end") : caption(words, before, line),
    [words.plain("lessons.game.score", { x, o }), ...tallied].join("\n"),
  ];
  return { title, figures: [{ scene: { position, heavy: [line] } }], text };
}

const caption = (words: Wording, position: Position, line: Line): Span[] =>
  words.rich(`lessons.game.moves.${kindOfMove(position, line)}`, { player: PLAYER_MARKS[position.toMove] });

function kindOfMove(position: Position, line: Line): KeysUnder<"lessons.game.moves."> {
  const won = boxesWonBy(position, line).length;
  if (won > 0) return won === 1 ? "one-box" : "two-boxes";
  if (lastTwoBoxes(position)?.[1] === line) return "gives-two";
  return isSafe(position, line) ? "line" : "third-side";
}
