import { type Problem, problem } from "../../problem/problem.ts";
import type { Face } from "./face.ts";
import { restrictionOn } from "./font-file.ts";
import { distance } from "./likeness.ts";

/** Somewhere to look for more fonts, such as among those installed. */
export interface FontFinder {
  /** The faces that have these letters, likeliest first. Each is looked for only when it is asked for. */
  facesWith(text: string): Iterable<Face>;
}

/** Picks among the fonts that are not dotbox's own, and warns of what the user should know. */
export class OutsideFonts {
  constructor(
    private readonly files: readonly (readonly Face[])[],
    private readonly warn: (problem: Problem) => void,
    private readonly finder?: FontFinder,
  ) {}

  /** The best face in the first of the user's files that can set the text. */
  given(text: string, style?: string): Face | undefined {
    for (const faces of this.files) {
      const face = this.best(
        faces.filter((face) => face.covers(text)),
        style,
      );
      if (face) return face;
    }
    return undefined;
  }

  /** The best face on this computer. It earns a warning, since another computer may lack it. */
  borrow(text: string, style?: string): Face | undefined {
    const face = this.best(this.finder?.facesWith(text) ?? [], style);
    if (face) this.warn(problem("text.problems.borrowed-font", { font: nameOf(face) }, { option: "font" }));
    return face;
  }

  private best(faces: Iterable<Face>, style?: string): Face | undefined {
    let best: Face | undefined;
    for (const face of faces) {
      const why = restrictionOn(face);
      if (why)
        this.warn(problem("text.problems.restricted-font", { font: nameOf(face), why }, { option: "font" }));
      else if (distance(face, style) === 0) return face;
      else if (!best || distance(face, style) < distance(best, style)) best = face;
    }
    return best;
  }
}

const nameOf = ({ font }: Face): string => font.familyName ?? "?";
