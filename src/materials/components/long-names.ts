// A name never decides whether a page fits. It wraps and takes what room there is; past that, it gives way.

import { graphemesOf } from "../../basics/graphemes.ts";
import { problem, quote } from "../../problem/problem.ts";
import type { TextStyle } from "../../typeset/frame/theme.ts";
import { type Block, ifRoom, NoRoom } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "./context.ts";
import type { Names } from "./player-rows.ts";

/** In letters. With none, a line is left to write on. */
const LENGTHS = [80, 60, 45, 32, 24, 16, 10, 0];

/** Lays out with the names in full or, if they leave no room, with the longest shortened and a warning. */
export function fitNames<T>(context: PrintContext, names: Names, layOut: (names: Names) => T): T {
  const longest = Math.max(...names.map((name) => name?.length ?? 0));
  for (const length of [longest, ...LENGTHS.filter((each) => each < longest)]) {
    const shown = names.map((name) => name && shorten(name, length));
    const fitted = ifRoom(() => layOut(shown));
    if (!fitted) continue;
    for (const [seat, name] of names.entries()) {
      if (!name || name === shown[seat]) continue;
      context.warn(problem("common.problems.long-name", { name: quote(name) }));
    }
    return fitted;
  }
  // The fault is not the names'.
  return layOut(names.map(() => undefined));
}

/** The middle goes, since both ends tell people apart. */
function shorten(name: string, length: number): string {
  const letters = name.length > length ? graphemesOf(name) : [];
  if (letters.length <= length) return name;
  const end = Math.floor(length / 2);
  return length > 0 ? `${letters.slice(0, end).join("").trim()}…${letters.slice(-end).join("").trim()}` : "";
}

/** A name in a table, no taller than `height`. */
export function nameCell(context: PrintContext, name: string, style: TextStyle, height: number): Block {
  return (width) =>
    fitNames(context, [name], ([text = ""]) => {
      const frame = paragraph(text, { ...style, lines: 1 })(width);
      if (text && frame.height > Math.max(height, 2 * style.size)) throw new NoRoom();
      return frame;
    });
}
