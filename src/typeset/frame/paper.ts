import { quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { suggestion } from "../../problem/suggest.ts";
import { inches, mm, type Size } from "./units.ts";

/** A size of paper, with the name that messages give it. */
export interface Paper extends Size {
  readonly name: string;
  /** The paper that `landscape` turned. */
  readonly upright?: Paper;
  /** Pages are laid out at this size, and then printed so many times larger. */
  readonly zoom?: number;
}

export const PAPERS: Readonly<Record<string, Paper>> = {
  a4: { name: "A4", width: mm(210), height: mm(297) },
  letter: { name: "Letter", width: inches(8.5), height: inches(11) },
  legal: { name: "Legal", width: inches(8.5), height: inches(14) },
  tabloid: { name: "Tabloid", width: inches(11), height: inches(17) },
  a3: { name: "A3", width: mm(297), height: mm(420) },
  a5: { name: "A5", width: mm(148), height: mm(210) },
  a6: { name: "A6", width: mm(105), height: mm(148) },
  a2: { name: "A2", width: mm(420), height: mm(594) },
  a1: { name: "A1", width: mm(594), height: mm(841) },
  a0: { name: "A0", width: mm(841), height: mm(1189) },
  b4: { name: "B4", width: mm(250), height: mm(353) },
  b5: { name: "B5", width: mm(176), height: mm(250) },
};

const UNITS: Readonly<Record<string, number>> = { mm: mm(1), cm: mm(10), in: inches(1) };
const SHORTEST_MM = 70;
const LONGEST_MM = 1500;

/** Reads a name such as "A4", or a size such as "148x210mm" or "5x8in". */
export function parsePaper(text: string): Paper {
  const typed = text.toLowerCase().replace(/\s/g, "");
  if (Object.hasOwn(PAPERS, typed)) return PAPERS[typed];

  const match = /^(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(mm|cm|in)$/.exec(typed);
  if (!match) {
    throw refusal("common.problems.unknown-paper", {
      text: quote(text),
      suggestion: suggestion(typed, Object.keys(PAPERS)),
    });
  }
  const [, across, down, unit] = match;
  const [width, height] = [Number(across) * UNITS[unit], Number(down) * UNITS[unit]];
  if (Math.min(width, height) < mm(SHORTEST_MM) || Math.max(width, height) > mm(LONGEST_MM)) {
    throw refusal("common.problems.paper-range", { text: quote(text), least: SHORTEST_MM, most: LONGEST_MM });
  }
  return { name: `${across} × ${down} ${unit}`, width, height };
}

/** The same paper with its long side across. */
export function landscape(upright: Paper): Paper {
  const { name, width, height } = upright;
  return {
    name: `${name} landscape`,
    width: Math.max(width, height),
    height: Math.min(width, height),
    upright,
  };
}

/** How many times larger than both A4 and Letter a paper is; 1 if it is not. */
export function enlargement({ width, height }: Size): number {
  const short = Math.min(width, height) / PAPERS.letter.width;
  const long = Math.max(width, height) / PAPERS.a4.height;
  return Math.max(1, Math.min(short, long));
}

/** The edge at the left, about which a sheet turns like a page of a book. */
export const flipEdge = ({ width, height }: Size): "short-edge" | "long-edge" =>
  width > height ? "short-edge" : "long-edge";
