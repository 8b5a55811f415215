// The players' handout: rules on the front, and tactics on the back.
import { parseGrid } from "../../game/notation.ts";
import type { Document } from "../../typeset/frame/frame.ts";
import { type Block, stack, together } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { Wording } from "../../wording/wording.ts";
import type { PrintContext } from "../components/context.ts";
import { frontOpening, leafletPages } from "../components/leaflet.ts";
import { masthead, runningHead } from "../components/masthead.ts";
import { document, enlarged } from "../components/page.ts";
import { section } from "../components/section.ts";
import { gridValues } from "../content/phrases.ts";
import { empty, openChain, playSteps } from "../content/scenes.ts";
import { type SceneWithValues, type SectionContent, sectionContent } from "../content/section.ts";
import { doubleCross, longChains, shortestChain, thirdSide } from "../content/tactics.ts";

export function handout(given: PrintContext): Document {
  const context = enlarged(given);
  const { theme, words } = context;
  const name = words.plain("rules.name");
  const front = masthead(context, { facts: name });
  const later = theme.largePrint
    ? runningHead(context, name)
    : masthead(context, { facts: name, bare: true });
  const history = sectionContent(words, "rules.history", { text: ["text"] });
  // In large print the double-cross takes a page, and the history helps to fill the one after it.
  const [endOfFront, endOfBack] = theme.largePrint ? [[], [history]] : [[history], []];
  const sides = [
    { opening: frontOpening(context), sections: [...rules(words), ...endOfFront] },
    {
      opening: paragraph(words.rich("rules.tactics"), theme.lead),
      sections: [...tactics(words, theme.largePrint), ...endOfBack],
    },
  ];
  // The opening line stays with the first section, wherever the pages break.
  const edition = (scale: number): Block[][] =>
    sides.map(({ opening, sections }) => {
      const [first, ...rest] = sections.map((each) => section(context, each, scale));
      return [together(stack([opening, first], theme.em * scale)), ...rest];
    });
  const pages = leafletPages(context, {
    name,
    editions: [edition],
    header: (index) => (index === 0 ? front : later),
    turnOver: words.plain("rules.turn-over"),
  });
  return document(context, name, () => pages());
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
  ];
}

/** In large print, frames let the steps of the double-cross stand close enough to share a page. */
function tactics(words: Wording, largePrint: boolean): SectionContent[] {
  return [
    sectionContent(words, "rules.third-side", { text: ["text"], pictures: thirdSide() }),
    sectionContent(words, "rules.chain", { text: ["text"], pictures: { chain: openChain() } }),
    sectionContent(words, "rules.shortest", { text: ["text"], pictures: shortestChain() }),
    sectionContent(words, "rules.double-cross", { text: ["text"], steps: doubleCross(), framed: largePrint }),
    sectionContent(words, "rules.long-chains", { text: ["text"], pictures: { three: longChains() } }),
  ];
}
