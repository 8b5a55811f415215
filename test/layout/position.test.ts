import { expect, test } from "vitest";
import { played } from "../../src/materials/content/scenes.ts";
import { dotRadius } from "../../src/typeset/frame/dots.ts";
import { drawScene } from "../../src/typeset/frame/position.ts";

const BLACK = { highlight: "#000000", players: ["#000000", "#000000"] };

test.each([12, 18, 27, 42, 64, 120])(
  "at a pitch of %i pt, a thick line stands out and hides no dot",
  (pitch) => {
    for (const largePrint of [false, true]) {
      const { marks } = drawScene(played("3x2", "a1-b1 b1-c1", 1), pitch, { ...BLACK, largePrint });
      const [thin, thick] = marks.flatMap(({ weight }) => weight ?? []);
      expect(thick / thin).toBeGreaterThan(2.4);
      expect(thick / (2 * dotRadius(pitch))).toBeLessThan(0.65);
    }
  },
);
