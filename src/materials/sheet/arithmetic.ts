// Arithmetic boards: score sheets on which each box is worth the number or the fact in it.

import { memo } from "../../basics/memo.ts";
import { boxCount, type Grid } from "../../game/grid.ts";
import { type Page, reuse } from "../../typeset/frame/frame.ts";
import { stack } from "../../typeset/layout/blocks.ts";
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
import { factGrids } from "./fact-grid.ts";
import { dealer, FACTS, type Fact, type Kind, totalOf } from "./facts.ts";
import { factsKey } from "./key.ts";

export const DEFAULT_UP_TO = 10;

interface Request {
  readonly kind: Kind;
  readonly grid: Grid;
  readonly names: Names;
  readonly pages: number;
  readonly perPage?: number;
  readonly upTo?: number;
  readonly seed?: string;
  readonly answers: boolean;
}

export type Dealt = { seed: string; games: Generator<{ boxes: Fact[]; total: number }> };

export function arithmeticBoards(given: PrintContext, request: Request): Product<Dealt> {
  const { kind, grid, names, upTo = DEFAULT_UP_TO, seed = pickSeed(given) } = request;
  const { words } = given;
  const facts = FACTS[kind](upTo);
  const boards = { grid, facts, factsOf: dealer(facts, boxCount(grid), seed) };
  const name = words.plain(`sheet.arithmetic.${kind}`, { most: upTo });
  const note = seedNote(given, seed);
  const rule = words.rich(`sheet.arithmetic.${kind === "numbers" ? "rule-numbers" : "rule-facts"}`);

  const headerFooter = memo((on: PrintContext): HeaderFooter => {
    const heading = masthead(on, { facts: dotted([[{ text: name, bold: true }], gridPhrase(words, grid)]) });
    const header = stack([heading, paragraph(rule, { ...on.theme.body, lines: 3 })], on.theme.em / 2);
    return { header: reuse(header(textWidth(on))), footer: footer(on, note) };
  });

  let gameCount = 0;
  const documents = withRemedy(given, (context) => {
    const filling = factGrids(context, boards);
    const games: Games = { grid, names, filling, room: (on) => bodySize(on, headerFooter(on)) };
    const { on, count, body } = planGames(context, games, request.perPage);
    gameCount = count * request.pages;
    function* pages(): Generator<Page> {
      for (let first = 1; first <= gameCount; first += count) yield page(on, headerFooter(on), body(first));
    }
    const sheets = document(context, name, pages);
    return request.answers
      ? [sheets, factsKey(on, grid, factGrids(on, boards, true), gameCount, note)]
      : [sheets];
  });

  function* games(): Dealt["games"] {
    for (let game = 1; game <= gameCount; game++) {
      const boxes = boards.factsOf(game);
      yield { boxes, total: totalOf(boxes) };
    }
  }
  return {
    outputs: documents.map((document, index) => ({
      name: `score-sheet${index ? "-key" : ""}.pdf`,
      document,
      isPrivate: index > 0,
      edition: editionOf(seed, [grid, gameCount, boards.factsOf(1), boards.factsOf(gameCount)]),
    })),
    details: () => ({ seed, games: games() }),
  };
}
