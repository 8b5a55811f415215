import { parseGrid } from "../game/notation.ts";
import type { Document } from "../typeset/frame/frame.ts";
import { stack, together } from "../typeset/layout/blocks.ts";
import { paragraph } from "../typeset/layout/text.ts";
import type { Wording } from "../wording/wording.ts";
import type { PrintContext } from "./components/context.ts";
import { frontOpening, leafletPages } from "./components/leaflet.ts";
import { masthead } from "./components/masthead.ts";
import { document, enlarged } from "./components/page.ts";
import { withRemedy } from "./components/remedy.ts";
import { section } from "./components/section.ts";
import { gridValues } from "./content/phrases.ts";
import { empty, openChain, playSteps } from "./content/scenes.ts";
import { type SceneWithValues, type SectionContent, sectionContent } from "./content/section.ts";
import { doubleCross, longChains, shortestChain, thirdSide } from "./content/tactics.ts";
import { defineMaterial } from "./material.ts";

export default defineMaterial({
  options: {},
  form: { main: ["title", "largePrint", "paper"] },
  examples: { "": "one sheet, two sides", "--large-print --lang fr": "in French, at 18 pt" },
  make(_, context) {
    const [document] = withRemedy(context, (on) => [handout(on)]);
    return { outputs: [{ name: "rules.pdf", document, twoSided: true }] };
  },
});

export function handout(given: PrintContext): Document {
  const context = enlarged(given);
  const { theme, words } = context;
  const [front, later] = [false, true].map((bare) =>
    masthead(context, { facts: words.plain("rules.name"), bare }),
  );
  const sides = [
    { opening: frontOpening(context), sections: rules(words) },
    { opening: paragraph(words.rich("rules.tactics"), theme.lead), sections: tactics(words) },
  ];
  const pages = leafletPages(context, {
    name: words.plain("rules.name"),
    sides: (scale) =>
      sides.map(({ opening, sections }) => {
        // The opening line stays with the first section, wherever the pages break.
        const [first, ...rest] = sections.map((each) => section(context, each, scale));
        return [together(stack([opening, first], theme.em * scale)), ...rest];
      }),
    header: (index) => (index === 0 ? front : later),
    turnOver: words.plain("rules.turn-over"),
  });
  return document(context, words.plain("rules.name"), () => pages());
}

function rules(words: Wording): SectionContent[] {
  const size = (dots: string): SceneWithValues => ({
    ...empty(dots),
    values: gridValues(words, parseGrid(dots)),
  });
  const sizes = { learn: size("3x3"), quick: size("4x4"), expert: size("6x6"), long: size("8x8") };
  const questions = ["must", "diagonals", "double", "tie", "strategy"] as const;
  return [
    sectionContent(words, "rules.start", { text: ["text"] }),
    sectionContent(words, "rules.play", { steps: playSteps(2) }),
    sectionContent(words, "rules.sizes", { text: ["text"], steps: sizes, framed: true }),
    sectionContent(words, "rules.questions", { text: questions }),
    sectionContent(words, "rules.history", { text: ["text"] }),
  ];
}

function tactics(words: Wording): SectionContent[] {
  const { opened, ...steps } = doubleCross();
  return [
    sectionContent(words, "rules.third-side", { text: ["text"], pictures: thirdSide() }),
    sectionContent(words, "rules.chain", { text: ["text"], pictures: { chain: openChain() } }),
    sectionContent(words, "rules.shortest", { text: ["text"], pictures: shortestChain() }),
    sectionContent(words, "rules.double-cross", { text: ["text"], pictures: { opened }, steps }),
    sectionContent(words, "rules.long-chains", { text: ["text"], pictures: { three: longChains() } }),
  ];
}
