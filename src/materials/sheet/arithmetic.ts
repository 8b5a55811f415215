// Arithmetic boards: score sheets with a number or a fact in each box.

import { memo } from "../../basics/memo.ts";
import { boxCount } from "../../game/grid.ts";
import type { Start } from "../../game/starts.ts";
import { problem, quote } from "../../problem/problem.ts";
import { refusal } from "../../problem/refusal.ts";
import { type Document, type Page, reuse } from "../../typeset/frame/frame.ts";
import { NoRoom, stack } from "../../typeset/layout/blocks.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import { type Games, planGames } from "../components/game-page.ts";
import { dotted, masthead } from "../components/masthead.ts";
import { bodySize, document, footer, type HeaderFooter, page, textWidth } from "../components/page.ts";
import type { Names } from "../components/player-rows.ts";
import { withRemedy } from "../components/remedy.ts";
import { gridPhrase } from "../content/phrases.ts";
import { editionOf } from "../edition.ts";
import type { Product } from "../material.ts";
import { pickSeed, seedNote } from "../seed.ts";
import { type Boards, factGrids, isQuestion } from "./fact-grid.ts";
import { type Deck, dealer, type Fact, totalOf } from "./facts.ts";
import { factsKey } from "./key.ts";
import { DEFAULT_UP_TO, deckOf } from "./kinds.ts";
import { kindsOf, type SheetOptions } from "./options.ts";
import { startingLines } from "./other-boards.ts";

export type Dealt = { seed: string; games: Generator<{ boxes: Omit<Fact, "hasFraction">[]; total: number }> };

interface Request extends SheetOptions {
  readonly seats: Names;
  readonly drawnAtStart?: Start;
}

/** Past this, adding up is a lesson of its own. */
const LARGE_TOTAL = 200;

export async function arithmeticBoards(context: PrintContext, request: Request): Promise<Product<Dealt>> {
  const { dots: grid, facts: file, upTo = DEFAULT_UP_TO, timesTables: tables, drawnAtStart } = request;
  const drawn = startingLines(grid, drawnAtStart);
  const deck =
    file === undefined
      ? deckOf(context.words, { kinds: kindsOf(request), upTo, tables })
      : await (await import("./own-facts.ts")).ownDeck(context, file, request);
  const { seed = pickSeed(context), score: scoring = deck.isWorded ? "boxes" : "values" } = request;
  const factsOf = dealer(deck.piles, boxCount(grid), seed);
  const boards: Boards = { grid, drawn, scoring, facts: deck.piles.flat(), factsOf };

  const { documents, gameCount } = layOut(context, request, deck, boards, seedNote(context, seed));
  const total = totalOf(factsOf(1), scoring);
  if (request.score === undefined && scoring === "values" && total > LARGE_TOTAL)
    context.notify(problem("sheet.problems.large-total", { total }, { option: "score" }));

  function* games(): Dealt["games"] {
    for (let game = 1; game <= gameCount; game++) {
      const boxes = factsOf(game).map(({ text, answer, value }) => ({ text, answer, value }));
      yield { boxes, total: totalOf(boxes, scoring) };
    }
  }
  const edition = editionOf(seed, [grid, gameCount, scoring, deck.identity]);
  return {
    outputs: documents.map((document, index) => ({
      name: `score-sheet${index ? "-key" : ""}.pdf`,
      document,
      isPrivate: index > 0,
      edition,
    })),
    details: () => ({ seed, games: games() }),
  };
}

/** The sheets, and their key if it is wanted. */
function layOut(
  given: PrintContext,
  request: Request,
  { name }: Deck,
  boards: Boards,
  note: string,
): { documents: Document[]; gameCount: number } {
  const { words } = given;
  const { grid, facts, scoring } = boards;
  const opening = request.drawnAtStart ? `${words.plain(`sheet.boards.${request.drawnAtStart}.rule`)} ` : "";
  const holding = facts.some(isQuestion) ? "facts" : "numbers";
  const rule = words.rich(`sheet.arithmetic.${scoring === "values" ? "rule" : "point"}-${holding}`);

  const headerFooter = memo((on: PrintContext): HeaderFooter => {
    const heading = masthead(on, { facts: dotted([[{ text: name, bold: true }], gridPhrase(words, grid)]) });
    const rules = paragraph([{ text: opening, bold: false }, ...rule], { ...on.theme.body, lines: 3 });
    return {
      header: reuse(stack([heading, rules], on.theme.em / 2)(textWidth(on))),
      footer: footer(on, note),
    };
  });

  let gameCount = 0;
  function documentsOn(context: PrintContext): Document[] {
    const surface = factGrids(context, boards);
    const games: Games = {
      grid,
      names: request.seats,
      surface,
      room: (on) => bodySize(on, headerFooter(on)),
    };
    const { on, count, body } = planGames(context, games, request.perPage);
    gameCount = count * request.pages;
    function* pages(): Generator<Page> {
      for (let first = 1; first <= gameCount; first += count) yield page(on, headerFooter(on), body(first));
    }
    const key = request.answers ? [factsKey(on, grid, factGrids(on, boards, true), gameCount, note)] : [];
    return [document(context, name, pages), ...key];
  }
  try {
    return { documents: withRemedy(given, documentsOn), gameCount };
  } catch (error) {
    throw error instanceof NoRoom && !error.perPage && request.facts ? blamed(error, facts) : error;
  }
}

/** As long as the longest fact that dotbox makes up by default. */
const USUAL_CHARACTERS = "10 × __ = 100".length;

/** Where a long question or answer is why the boxes need so much room, the refusal names it. */
function blamed(error: NoRoom, facts: readonly Fact[]): Error {
  const texts = facts.flatMap(({ text, answer }) => [text, answer]);
  const longest = texts.reduce((sofar, text) => (text.length > sofar.length ? text : sofar));
  if (longest.length <= USUAL_CHARACTERS) return error;
  return refusal("sheet.problems.long-question", { question: quote(longest) }, { option: "facts" });
}
