import type { Document } from "../drawing/frame.ts";
import { parseGrid } from "../game/notation.ts";
import { stack } from "../layout/blocks.ts";
import { paragraph } from "../layout/text.ts";
import { gridValues } from "../wording/phrases.ts";
import type { Wording } from "../wording/wording.ts";
import { frontOpening, leafletPages } from "./common/leaflet.ts";
import { masthead } from "./common/masthead.ts";
import { defineMaterial, type Press } from "./common/material.ts";
import { document, enlarged } from "./common/page.ts";
import { openChain, played, playSteps } from "./common/scenes.ts";
import { section } from "./common/section.ts";
import { doubleCross, longChains, shortestChain, thirdSide } from "./common/tactics.ts";
import { type Shown, type Topic, topic } from "./common/topic.ts";

export default defineMaterial({
  options: {},
  examples: { "": "one sheet, two sides", "--large-print --lang fr": "in French, at 18 pt" },
  make: (_, press) => ({ outputs: [{ name: "rules.pdf", document: handout(press) }] }),
});

export function handout(given: Press): Document {
  const press = enlarged(given);
  const { theme, words } = press;
  const header = masthead(press, { facts: words.plain("rules.name"), bare: true });
  const sides = [
    { opening: frontOpening(press), topics: rules(words) },
    { opening: paragraph(words.rich("rules.tactics"), theme.lead), topics: tactics(words) },
  ];
  const pages = leafletPages(press, {
    name: "the handout",
    sides: (scale) =>
      sides.map(({ opening, topics }) => {
        // The opening line stays with the first section, wherever the pages break.
        const [first, ...rest] = topics.map((each) => section(press, each, scale));
        return [stack([opening, first], theme.em * scale), ...rest];
      }),
    header: () => header,
    turnOver: words.plain("rules.turn-over"),
  });
  return document(press, words.plain("rules.name"), pages());
}

function rules(words: Wording): Topic[] {
  const size = (dots: string): Shown => ({ ...played(dots, ""), values: gridValues(words, parseGrid(dots)) });
  const sizes = { learn: size("3x3"), quick: size("4x4"), expert: size("6x6"), long: size("8x8") };
  return [
    topic(words, "rules.start", {}, { text: ["text"] }),
    topic(words, "rules.play", {}, { steps: playSteps(2) }),
    topic(words, "rules.sizes", {}, { text: ["text"], steps: sizes }),
    topic(words, "rules.questions", {}, { text: ["must", "diagonals", "double", "tie", "strategy"] }),
    topic(words, "rules.history", {}, { text: ["text"] }),
  ];
}

function tactics(words: Wording): Topic[] {
  const { opened, ...steps } = doubleCross();
  return [
    topic(words, "rules.third-side", {}, { text: ["text"], pictures: thirdSide() }),
    topic(words, "rules.chain", {}, { text: ["text"], pictures: { chain: openChain() } }),
    topic(words, "rules.shortest", {}, { text: ["text"], pictures: shortestChain() }),
    topic(words, "rules.double-cross", {}, { text: ["text"], pictures: { opened }, steps }),
    topic(words, "rules.long-chains", {}, { text: ["text"], pictures: { three: longChains() } }),
  ];
}
