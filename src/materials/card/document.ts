// The host card: the session on the front, and help on the back.
import type { Document, Page } from "../../typeset/frame/frame.ts";
import { type Block, together } from "../../typeset/layout/blocks.ts";
import type { PrintContext } from "../components/context.ts";
import { frontOpening, leafletPages } from "../components/leaflet.ts";
import { dotted, numberedMasthead, tableCounter } from "../components/masthead.ts";
import { checkPageCount, document, enlarged, wholeSheets } from "../components/page.ts";
import { section } from "../components/section.ts";
import { type SectionContent, without } from "../content/section.ts";
import type { Session } from "../content/session.ts";
import { type PartsLayout, partsSection } from "./parts.ts";

/** One way to set the card. */
interface Edition extends PartsLayout {
  /** The keys of the sections and pictures that it does without. */
  readonly omitted: readonly string[];
}

// What the card gives up for room. None of it says a rule that the steps of play do not.
const EXTRAS = ["card.set-up.grid", "card.best-play"];
const SET_UP_PICTURES = ["card.set-up.grid", "card.set-up.allowed", "card.set-up.diagonal"];
const PICTURES = [...EXTRAS, ...SET_UP_PICTURES, "card.support.possible"];
const REMINDERS = [...PICTURES, "card.two-boxes", "card.wrong"];

/** From the roomiest to the tightest. The first that fits is printed. */
const EDITIONS: readonly Edition[] = [
  { omitted: [] },
  { omitted: [], isPaired: true },
  { omitted: EXTRAS, isPaired: true },
  { omitted: EXTRAS, isPaired: true, isRunIn: true },
  { omitted: PICTURES, isPaired: true, isRunIn: true },
];

/** These keep to two sheets. */
const LARGE_PRINT_EDITIONS: readonly Edition[] = [
  { omitted: [] },
  { omitted: SET_UP_PICTURES },
  { omitted: PICTURES },
  { omitted: PICTURES, isRunIn: true },
  { omitted: [...PICTURES, "card.two-boxes"], isRunIn: true },
  { omitted: REMINDERS, isRunIn: true },
  { omitted: [...REMINDERS, "card.challenge.chain"], isRunIn: true },
];

export function hostCard(given: PrintContext, session: Session, tables?: number): Document {
  const context = enlarged(given);
  const { words, theme } = context;
  const name = words.plain("card.name");
  const [boldName, counters] = [[{ text: name, bold: true }], tableCounter(tables)];
  const front = numberedMasthead(
    context,
    { facts: dotted([boldName, ...Object.values(session.facts)]) },
    counters,
  );
  const later = theme.largePrint
    ? numberedMasthead({ ...context, brand: {} }, { title: name, bare: true }, counters)
    : numberedMasthead(context, { facts: boldName, bare: true }, counters);
  const pagesFor = leafletPages(context, {
    name,
    editions: (theme.largePrint ? LARGE_PRINT_EDITIONS : EDITIONS).map(
      (edition) => (scale) => sides(context, session, edition, scale),
    ),
    mostPages: theme.largePrint ? 4 : 2,
    header: (index, table) => (index === 0 ? front : later)(table),
    turnOver: words.plain("card.turn-over"),
  });
  if (tables) checkPageCount(tables * wholeSheets(context, pagesFor()).length, "tables");

  function* forTables(count: number): Generator<Page> {
    for (let table = 1; table <= count; table++) {
      const [first, ...rest] = wholeSheets(context, pagesFor(table));
      yield* [{ ...first, bookmark: words.plain("common.table-number", { table }) }, ...rest];
    }
  }
  return document(context, name, () => (tables ? forTables(tables) : pagesFor()));
}

const hasSteps = ({ steps }: SectionContent): boolean => steps.length > 0;

function sides(
  context: PrintContext,
  { basics, parts, help }: Session,
  edition: Edition,
  scale: number,
): Block[][] {
  const set = (sections: readonly SectionContent[]): Block[] =>
    without(sections, edition.omitted).map((content) => {
      const block = section(context, content, scale);
      return hasSteps(content) ? together(block) : block;
    });
  // In large print the steps of play come first, so that the first page holds them all under any heading.
  const inOrder = context.theme.largePrint
    ? [...basics.filter(hasSteps), ...basics.filter((content) => !hasSteps(content))]
    : basics;
  return [[frontOpening(context), ...set(inOrder), partsSection(context, parts, edition, scale)], set(help)];
}
