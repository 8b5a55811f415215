// The grid to play on: the paper's drawing, with a button over each line.
import type { VNode } from "preact";
import { inPageFont, type PaintText } from "../../../backends/svg/shapes.ts";
import { allLines, endsOf, type Line, lineCount } from "../../../game/grid.ts";
import { formatDot, formatGrid, formatLine, PLAYER_MARKS } from "../../../game/notation.ts";
import { gridPhrase } from "../../../materials/content/phrases.ts";
import { drawScene } from "../../../typeset/frame/position.ts";
import { lineTowards } from "../arrows.ts";
import { marksOf } from "../commentary.ts";
import { canDraw, draw } from "../state/match.ts";
import { Drawing } from "./drawing.tsx";
import { buttonOf, GridWindow } from "./grid-window.tsx";
import { useScreen } from "./screen.tsx";

/** In points. It sets the proportions of the drawing; the style sheet sets its size. */
const PITCH = 42;

/** Up to 6 × 6 dots, Tab visits every open line, which suits a switch. A larger grid is a single stop. */
const MAX_TAB_STOPS = 60;

export function PlayingGrid(): VNode {
  const { setup, words, match } = useScreen();
  const { position, last } = match.game;
  const { grid } = position;
  const hinted = typeof match.hint === "object" ? match.hint.line : undefined;
  const scene = { position, heavy: last ? [last.line] : [], dashed: hinted === undefined ? [] : [hinted] };
  const frame = drawScene(scene, PITCH, setup.palette);
  const latest = hinted ?? last?.line ?? Math.max(0, position.drawn.indexOf(true));
  const marks = new Map<string, string>(
    marksOf(words, match).map((mark, seat) => [PLAYER_MARKS[seat], mark]),
  );
  const paintMark: PaintText = (mark) => inPageFont({ ...mark, text: marks.get(mark.text) ?? mark.text });
  return (
    <fieldset class="grid" aria-label={gridPhrase(words, grid)} aria-describedby="keys">
      <GridWindow key={formatGrid(grid)} grid={grid} latest={formatLine(grid, latest)}>
        {allLines(grid).map((line) => (
          <LineButton key={line} line={line} isLatest={line === latest} />
        ))}
        <Drawing
          frame={frame}
          width={`${(100 * frame.width) / PITCH / grid.columns}%`}
          paintText={paintMark}
        />
      </GridWindow>
      <p id="keys">{words.plain("board.grid.keys")}</p>
    </fieldset>
  );
}

/** On a phone, what changes the grid may lie a screen away from it. */
export const revealGrid = (): void => document.querySelector(".window")?.scrollIntoView({ block: "nearest" });

function LineButton({ line, isLatest }: { line: Line; isLatest: boolean }): VNode {
  const { words, match, update } = useScreen();
  const { grid, drawn } = match.game.position;
  const [from, to] = endsOf(grid, line);
  const way = from.row === to.row ? "across" : "down";
  const ends = { from: formatDot(from), to: formatDot(to) };
  const isTabStop = isLatest || (!drawn[line] && lineCount(grid) <= MAX_TAB_STOPS);

  function moveFocus(event: KeyboardEvent): void {
    const target = lineTowards(grid, line, event.key);
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttonOf(formatLine(grid, target))?.focus();
  }

  return (
    <button
      type="button"
      class={`line ${way}`}
      style={{ "--x": (from.column + to.column) / 2, "--y": (from.row + to.row) / 2 }}
      tabIndex={isTabStop ? 0 : -1}
      data-line={formatLine(grid, line)}
      aria-label={words.plain(`board.grid.${way}.${drawn[line] ? "drawn" : "open"}`, ends)}
      aria-disabled={!canDraw(match, line)}
      onClick={() => canDraw(match, line) && update({ match: draw(match, line) })}
      onKeyDown={moveFocus}
    />
  );
}
