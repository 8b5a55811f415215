import { boxCount } from "../game/grid.ts";
import { sessionOptions, tables } from "../options/session.ts";
import { problem } from "../problem/problem.ts";
import type { Document, Page } from "../typeset/frame/frame.ts";
import { outline } from "../typeset/frame/shapes.ts";
import { type Block, overlay, row, stack, tagged, together } from "../typeset/layout/blocks.ts";
import { label, paragraph } from "../typeset/layout/text.ts";
import type { PrintContext } from "./components/context.ts";
import { frontOpening, leafletPages } from "./components/leaflet.ts";
import { dotted, numberedMasthead, tableCounter } from "./components/masthead.ts";
import { checkPageCount, document, enlarged, wholeSheets } from "./components/page.ts";
import { withRemedy } from "./components/remedy.ts";
import { headed, section } from "./components/section.ts";
import type { SectionContent } from "./content/section.ts";
import { describeSession, type Session, type SessionPart } from "./content/session.ts";
import { defineMaterial } from "./material.ts";

export default defineMaterial({
  options: { ...sessionOptions, tables },
  form: { main: ["title", "dots", "parts", "minutes", "paper"] },
  examples: {
    "": "a 15-minute session for beginners",
    "--parts 1,2,2,4 --minutes 30": "repeat one part, add the challenge",
    '--title "Games Night" --tables 8': "a numbered card for each table",
  },
  make(options, context) {
    const session = describeSession(context.words, options);
    const [document] = withRemedy(context, (on) => [hostCard(on, session, options.tables)]);
    return { outputs: [{ name: "host-card.pdf", document, twoSided: true }] };
  },
});

export function hostCard(given: PrintContext, session: Session, tables?: number): Document {
  const context = enlarged(given);
  const { words } = context;
  const name = [{ text: words.plain("card.name"), bold: true }];
  const [front, later] = [dotted([name, ...session.facts]), name].map((facts, index) =>
    numberedMasthead(context, { facts, bare: index > 0 }, tableCounter(tables)),
  );
  const pagesFor = leafletPages(context, {
    name: words.plain("card.name"),
    sides: (scale) => sides(context, session, scale),
    header: (index, table) => (index === 0 ? front : later)(table),
    turnOver: words.plain("card.turn-over"),
  });
  if (session.parts.some(({ name, grid }) => name === "extra-turn" && boxCount(grid) === 1)) {
    context.warn(problem("card.problems.one-box", {}, { option: "parts" }));
  }
  if (tables) checkPageCount(tables * wholeSheets(context, pagesFor()).length, "tables");

  function* forTables(count: number): Generator<Page> {
    for (let table = 1; table <= count; table++) {
      const [first, ...rest] = wholeSheets(context, pagesFor(table));
      yield* [{ ...first, bookmark: words.plain("common.table-number", { table }) }, ...rest];
    }
  }
  return document(context, words.plain("card.name"), () => (tables ? forTables(tables) : pagesFor()));
}

function sides(context: PrintContext, { basics, parts, ending, help }: Session, scale: number): Block[][] {
  const { theme, words } = context;
  const pace = headed(context, paragraph(words.plain("card.session.heading"), theme.heading), [
    paragraph(words.rich("card.session.pace"), theme.body),
  ]);
  const [first, ...later] = parts.map((part, index) => partRow(context, part, index + 1));
  const gap = 0.65 * theme.em * scale;
  const session = stack([together(stack([pace, first], gap)), ...later], gap);
  const set = (content: SectionContent): Block => section(context, content, scale);
  return [[frontOpening(context), ...basics.map(set), session, set(ending)], help.map(set)];
}

function partRow(context: PrintContext, { title, minutes, lines }: SessionPart, place: number): Block {
  const { theme, words } = context;
  const { em } = theme;
  const ring = outline({ width: 1.7 * em, height: 1.7 * em }, 0.85 * em - 0.6, 1.2, theme.accent);
  const length = words.plain("common.minutes", { count: minutes });
  const heading: Block = (width) => {
    // In the margin, the minutes go under the title.
    const isOneLine = width > 15 * em;
    const name = [{ text: title, bold: true }, { text: isOneLine ? " · " : "\n" }, { text: length }];
    const number = overlay(ring, label(String(place), theme.strong));
    return tagged("H3", row([number, paragraph(name, theme.body)], 0.5 * em, isOneLine ? 0.5 : 0)(width));
  };
  return together(headed(context, heading, [stack(lines.map((spans) => paragraph(spans, theme.body)))]));
}
