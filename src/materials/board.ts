import type { Document } from "../drawing/frame.ts";
import { webPage } from "./board/page.ts";
import { describeBoard } from "./board/setup.ts";
import { hostCard } from "./card.ts";
import { defineMaterial, type Output, type Press } from "./common/material.ts";
import { describeSession, type Session, type SessionOptions } from "./common/session.ts";
import { sessionOptions } from "./common/shared-options.ts";

export default defineMaterial({
  options: sessionOptions,
  examples: {
    "": "a board of 3 × 3 dots, and a 15-minute session",
    "--dots 6x6 --players 3 --colour": "a bigger game for three",
    "--parts 1,2,4 --minutes 25 --large-print": "your own session, in larger type",
  },
  make(options, press) {
    const session = describeSession(press.words, options);
    return { outputs: [board(press, options, session, hostCard(press, session))] };
  },
});

/** The practice board and the host screen, as one page that carries the session's host card. */
export const board = (press: Press, options: SessionOptions, session: Session, card: Document): Output => ({
  name: "board.html",
  document: card,
  webPage: (pdf) => webPage(press, describeBoard(press, options, session, pdf)),
});
