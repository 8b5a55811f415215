// A position as a figure, with a description for someone who cannot see it.

import { allLines, type Box, cornerOf, type Line } from "../../game/grid.ts";
import { formatDot, formatLine, PLAYER_MARKS } from "../../game/notation.ts";
import type { Frame } from "../../typeset/frame/frame.ts";
import { drawScene, type Scene } from "../../typeset/frame/position.ts";
import { tagged } from "../../typeset/layout/blocks.ts";
import type { Wording } from "../../wording/wording.ts";
import type { Style } from "./cached-frame.ts";

export const pictureOf = ({ theme, words }: Style, scene: Scene, pitch: number): Frame =>
  tagged("Figure", drawScene(scene, pitch, theme), describeScene(words, scene));

export function describeScene(words: Wording, scene: Scene): string {
  const { position, dashed = [], heavy = [] } = scene;
  const { grid, drawn } = position;
  const lines = (kind: "drawn" | "dashed" | "heavy", some: readonly Line[]): string | false =>
    some.length > 0 &&
    words.plain(`worksheet.picture.${kind}`, { list: some.map((line) => formatLine(grid, line)).join(", ") });
  const played = allLines(grid).filter((line) => drawn[line]);
  const sentences = [
    words.plain("worksheet.picture.grid", { columns: grid.columns, rows: grid.rows }),
    lines("drawn", played),
    ...[...cornersByMark(scene)].map(([mark, list]) =>
      words.plain("worksheet.picture.marked", { mark, list }),
    ),
    lines("dashed", dashed),
    lines("heavy", heavy),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** For each thing that is written in boxes, a list of those boxes' top left dots. */
function cornersByMark({ position: { grid, owners }, labels = [] }: Scene): Map<string, string> {
  const corners = new Map<string, string>();
  function note(box: Box, mark: string): void {
    const [before, dot] = [corners.get(mark), formatDot(cornerOf(grid, box))];
    corners.set(mark, before ? `${before}, ${dot}` : dot);
  }
  for (const [box, owner] of owners.entries()) if (owner !== null) note(box, PLAYER_MARKS[owner]);
  for (const [box, label] of labels) note(box, label);
  return corners;
}
