// The rules alone, on one side.
import type { Document } from "../../typeset/frame/frame.ts";
import { createTheme } from "../../typeset/frame/theme.ts";
import type { PrintContext } from "../components/context.ts";
import { frontOpening, leafletPages } from "../components/leaflet.ts";
import { masthead, runningHead } from "../components/masthead.ts";
import { document, enlarged } from "../components/page.ts";
import { section } from "../components/section.ts";
import { sectionContent, without } from "../content/section.ts";
import { howToPlay, SUPPORT_GRID } from "../content/session.ts";

/** With so few words, they can be 14 pt, which suits children. */
const BRIEF_TYPE = 14 / 12;

/** The steps are the host card's, which are all that it takes to play. The rest gives way to keep to one side. */
export function briefRules(given: PrintContext): Document {
  const magnified = enlarged(given);
  const context = { ...magnified, theme: createTheme(magnified.theme, BRIEF_TYPE) };
  const { words } = context;
  const name = words.plain("rules.brief");
  const header = masthead(context, { facts: name });
  const sections = [
    sectionContent(words, "rules.start", { text: ["text"] }),
    howToPlay(words, 2, SUPPORT_GRID),
    sectionContent(words, "rules.questions", { text: ["must", "diagonals", "tie"] }),
  ];
  const edition = (hasOpening: boolean, omitted: readonly string[]) => (scale: number) => [
    [
      ...(hasOpening ? [frontOpening(context)] : []),
      ...without(sections, omitted).map((content) => section(context, content, scale)),
    ],
  ];
  const pages = leafletPages(context, {
    name,
    editions: [
      edition(true, []),
      edition(true, ["rules.questions"]),
      edition(false, ["rules.questions"]),
      edition(false, ["rules.questions", "rules.start"]),
    ],
    header: (index) => (index === 0 ? header : runningHead(context, name)),
  });
  return document(context, name, () => pages());
}
