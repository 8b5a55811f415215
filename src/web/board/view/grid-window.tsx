// The window on a grid. One that is too big to tap is shown in part, or whole to be looked at.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Grid } from "../../../game/grid.ts";
import { formatColumn } from "../../../game/notation.ts";
import { gridValues } from "../../../materials/content/phrases.ts";
import { Button } from "../../shared/button.tsx";
import { useScreen } from "./screen.tsx";

interface Props {
  readonly grid: Grid;
  /** The line to keep in sight. */
  readonly latest: string;
  readonly children: ComponentChildren;
}

export const buttonOf = (line: string): HTMLElement | null => document.querySelector(`[data-line="${line}"]`);

export function GridWindow({ grid, latest, children }: Props): VNode {
  const { words } = useScreen();
  const pane = useRef<HTMLDivElement>(null);
  const zoomedAt = useRef<string | undefined>(undefined);
  const drawnByTap = useRef<string | undefined>(undefined);
  const [isCut, setCut] = useState(false);
  const [isWhole, setWhole] = useState(false);

  useLayoutEffect(() => {
    const element = pane.current as HTMLElement;
    const measure = (): void =>
      setCut(
        element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 1,
      );
    // On the next frame, since what is measured changes the layout.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [isWhole]);

  useLayoutEffect(() => {
    // A line that was just tapped is in sight, and the grid must not slide under the finger.
    if (latest !== drawnByTap.current) reveal(pane.current as HTMLElement, zoomedAt.current ?? latest);
    zoomedAt.current = undefined;
    drawnByTap.current = undefined;
  }, [latest, isWhole]);

  /** A finger cannot pick out one line of the whole grid, so its tap zooms in there. */
  function onTap(tap: MouseEvent): void {
    const button = tap.target as HTMLElement;
    const { line } = button.dataset;
    const isOpen = button.getAttribute("aria-disabled") === "false";
    if (tap.detail === 0 || !line) return;
    if (isWhole && matchMedia("(pointer: coarse)").matches) {
      tap.stopPropagation();
      zoomedAt.current = line;
      setWhole(false);
    } else if (isOpen) drawnByTap.current = line;
  }

  return (
    <>
      <div ref={pane} class="window" dir="ltr" data-cut={isCut} data-whole={isWhole} onClickCapture={onTap}>
        <div class="sheet" style={{ "--columns": grid.columns, "--rows": grid.rows }}>
          <Axis
            name="letters"
            labels={Array.from({ length: grid.columns }, (_, column) => formatColumn(column))}
          />
          <Axis name="numbers" labels={Array.from({ length: grid.rows }, (_, row) => row + 1)} />
          <div class="field">{children}</div>
        </div>
      </div>
      {(isCut || isWhole) && (
        <div class="zoom">
          <p>{words.plain(isWhole ? "board.grid.all" : "board.grid.part", gridValues(words, grid))}</p>
          <Button onClick={() => setWhole(!isWhole)}>
            {words.plain(isWhole ? "board.grid.zoom-in" : "board.grid.zoom-out")}
          </Button>
        </div>
      )}
    </>
  );
}

/** The letters or the numbers by which lines are named. They stay in sight as the grid scrolls. */
const Axis = ({ name, labels }: { name: string; labels: readonly (string | number)[] }): VNode => (
  <div class={`axis ${name}`} aria-hidden>
    {labels.map((label) => (
      <span key={label}>{label}</span>
    ))}
  </div>
);

/** Brings a line that is out of sight to the middle. `scrollIntoView` would move the page as well. */
function reveal(pane: HTMLElement, line: string): void {
  const [outer, inner] = [pane, buttonOf(line) ?? pane].map((element) => element.getBoundingClientRect());
  const left = inner.x + inner.width / 2 - (outer.x + outer.width / 2);
  const top = inner.y + inner.height / 2 - (outer.y + outer.height / 2);
  const isInSight =
    2 * Math.abs(left) < outer.width - inner.width && 2 * Math.abs(top) < outer.height - inner.height;
  if (!isInSight) pane.scrollBy({ left, top });
}
