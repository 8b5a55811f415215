import { sessionOptions } from "../options/session.ts";
import { assetText } from "../platform.ts";
import type { Document } from "../typeset/frame/frame.ts";
import { describeBoard, type Setup } from "./board/setup.ts";
import { hostCard } from "./card/document.ts";
import { remarkOn } from "./card/remarks.ts";
import type { PrintContext } from "./components/context.ts";
import { document } from "./components/page.ts";
import { describeSession, type Session, type SessionOptions } from "./content/session.ts";
import { defineMaterial, type Output } from "./material.ts";
import { webPage } from "./web-page.ts";

export default defineMaterial({
  options: sessionOptions,
  form: { main: ["title", "plan", "dots", "players"], hidden: ["format", "dpi", "up"] },
  examples: {
    "": "a board of 3 × 3 dots, and a 15-minute session",
    "--dots 6x6 --players 3 --minutes 45": "a bigger game for three",
    "--plan hour --large-print": "a 45-minute session, in larger type",
  },
  make(options, given, context = given) {
    const session = describeSession(context.words, options);
    remarkOn(context, options, session);
    return { outputs: [board(context, options, session, hostCard(context, session))] };
  },
});

/** The practice board and the host screen, as one page that carries the session's host card. */
export const board = (
  context: PrintContext,
  options: SessionOptions,
  session: Session,
  card: Document,
): Output => ({
  name: "board.html",
  text: async (pdfOf) =>
    boardPage(
      context,
      describeBoard(context, options, session, await pdfOf({ document: card, twoSided: true })),
    ),
});

function boardPage(context: PrintContext, setup: Setup): string {
  const { words, theme, platform } = context;
  return webPage({
    title: document(context, words.plain("board.name"), () => []).title,
    language: words.language,
    className: theme.largePrint ? "large-print" : undefined,
    needsScript: words.plain("board.needs-script"),
    style: `:root{--accent:${theme.accent}}${assetText(platform, "web/board.css")}`,
    data: { id: "setup", json: JSON.stringify(setup) },
    script: assetText(platform, "web/board.js"),
  });
}
