// A position as a figure, with a description for someone who cannot see it.

import { allBoxes, allLines, cornerOf, type Grid, type Line } from "../../game/grid.ts";
import { formatDot, formatLine, PLAYER_MARKS } from "../../game/notation.ts";
import type { Player } from "../../game/position.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { drawScene, type Scene } from "../../typeset/frame/position.ts";
import { tagged } from "../../typeset/layout/blocks.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Style } from "./cached-frame.ts";

export const pictureOf = ({ theme, words }: Style, scene: Scene, pitch: number): Frame =>
  tagged("Figure", drawScene(scene, pitch, theme), describeScene(words, scene));

/** A picture that follows one of the same position. Its description says only what it points out. */
export function pictureAgain({ theme, words }: Style, scene: Scene, pitch: number): Frame {
  const sentences = [words.plain("worksheet.picture.again"), ...pointedOut(words, scene, scene.labels)];
  return tagged("Figure", drawScene(scene, pitch, theme), sentences.join(" "));
}

export function describeScene(words: Wording, scene: Scene): string {
  const { grid, drawn, owners } = scene.position;
  const played = allLines(grid).filter((line) => drawn[line]);
  const won = allBoxes(grid).filter((box) => owners[box] !== null);
  const marks = won.map((box) => [box, PLAYER_MARKS[owners[box] as Player]] as const);
  return [
    words.plain("worksheet.picture.grid", { columns: grid.columns, rows: grid.rows }),
    ...listed(words, "drawn", grid, played),
    ...pointedOut(words, scene, [...marks, ...(scene.labels ?? [])]),
  ].join(" ");
}

type Written = Scene["labels"];

function pointedOut(
  words: Wording,
  { position: { grid }, dashed, heavy }: Scene,
  written: Written,
): string[] {
  const marked = Array.from(cornersByMark(grid, written), ([mark, list]) =>
    words.plain("worksheet.picture.marked", { mark, list }),
  );
  return [...marked, ...listed(words, "dashed", grid, dashed), ...listed(words, "heavy", grid, heavy)];
}

/** One sentence, or none if there are no such lines. */
function listed(
  words: Wording,
  kind: "drawn" | "dashed" | "heavy",
  grid: Grid,
  lines: readonly Line[] = [],
): string[] {
  const list = lines.map((line) => formatLine(grid, line)).join(", ");
  return list ? [words.plain(`worksheet.picture.${kind}`, { list })] : [];
}

/** For each thing that is written in boxes, a list of those boxes' top left dots. */
function cornersByMark(grid: Grid, written: Written = []): Map<string, string> {
  const corners = new Map<string, string>();
  for (const [box, mark] of written) {
    const [before, dot] = [corners.get(mark), formatDot(cornerOf(grid, box))];
    corners.set(mark, before ? `${before}, ${dot}` : dot);
  }
  return corners;
}
