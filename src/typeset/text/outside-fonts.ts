import type { Problem, Remark } from "../../problem/error.ts";
import type { Face } from "./face.ts";
import { restrictionOn } from "./font-file.ts";
import type { FontFinder } from "./fonts.ts";
import { distance } from "./likeness.ts";

/** Picks among the fonts that are not dotbox's own, and keeps what the user should know of that. */
export class OutsideFonts {
  readonly warnings = new Map<string, Remark>();

  constructor(
    private readonly files: readonly (readonly Face[])[],
    private readonly finder?: FontFinder,
  ) {}

  /** From the first of the user's files that can set the text. */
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

  /** From this computer. Another may not have it. */
  borrow(text: string, style?: string): Face | undefined {
    const face = this.best(this.finder?.facesWith(text) ?? [], style);
    if (face) {
      const advice = "For the same file on any computer, name it with --font FILE.";
      this.warn(
        face,
        "text.problems.borrowed-font",
        (font) => `some letters are set in ${font}, from this computer. ${advice}`,
      );
    }
    return face;
  }

  private best(faces: Iterable<Face>, style?: string): Face | undefined {
    let best: Face | undefined;
    for (const face of faces) {
      const restriction = restrictionOn(face);
      if (restriction)
        this.warn(
          face,
          "text.problems.restricted-font",
          (font) => `${font} is passed over: its licence ${restriction}.`,
        );
      else if (distance(face, style) === 0) return face;
      else if (!best || distance(face, style) < distance(best, style)) best = face;
    }
    return best;
  }

  private warn(face: Face, key: Problem["key"], say: (font: string) => string): void {
    const font = face.font.familyName ?? "an unnamed font";
    this.warnings.set(say(font), { message: say(font), option: "font", key, values: { font } });
  }
}
