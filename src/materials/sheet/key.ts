// The key to arithmetic boards: each game's grid again, with its answers.

import { lazyMap } from "../../basics/lazy.ts";
import type { Grid } from "../../game/grid.ts";
import { gridSize, pitchToFit } from "../../typeset/frame/dots.ts";
import type { Document, Frame } from "../../typeset/frame/frame.ts";
import { outline } from "../../typeset/frame/shapes.ts";
import { fitsIn } from "../../typeset/frame/units.ts";
import { type Block, batches, inline, NoRoom, overlay, stack } from "../../typeset/layout/blocks.ts";
import { stackedPages } from "../../typeset/layout/paginate.ts";
import { paragraph } from "../../typeset/layout/text.ts";
import type { PrintContext } from "../components/context.ts";
import type { Surface } from "../components/game-tile.ts";
import { masthead } from "../components/masthead.ts";
import { document, numberedPages } from "../components/page.ts";
import { oneTo } from "./facts.ts";

// In ems.
const GAP = 0.75;
const PADDING = 0.7;
const NARROWEST = 11;

export function factsKey(
  context: PrintContext,
  grid: Grid,
  answers: Surface,
  games: number,
  seedNote: string,
): Document {
  const { theme, words } = context;
  const name = words.plain("sheet.arithmetic.key");
  const { room, pagesOf } = numberedPages(context, masthead(context, { facts: name }), seedNote);
  const { width, height } = room;
  const gap = GAP * theme.em;
  const title = (game: number, total = answers.total(game)): Block =>
    stack([paragraph(words.plain("sheet.game", { game }), theme.heading), paragraph(total, theme.small)]);

  // Nobody writes on a key, so as many stand abreast as can be read. Frames keep them apart.
  const padding = 2 * PADDING * theme.em;
  const narrowest = Math.max(gridSize(grid, answers.leastPitch).width, NARROWEST * theme.em) + padding;
  const abreast = Math.max(1, Math.min(games, Math.floor((width + gap) / (narrowest + gap))));
  const around = abreast > 1 ? padding : 0;
  const share = (width + gap) / abreast - gap - around;
  const below = height - around - title(games, answers.total())(share).height - theme.em / 2;
  const pitch = Math.min(answers.comfortablePitch, pitchToFit(grid, { width: share, height: below }));
  if (!fitsIn(answers.leastPitch, pitch)) throw new NoRoom();

  function tile(game: number): Frame {
    const frame = stack([title(game), answers.draw(game, pitch)], theme.em / 2, 0.5)(share);
    const size = { width: share + around, height: frame.height + around };
    return around ? overlay(outline(size, 0.6 * theme.em, undefined, theme.accent), frame) : frame;
  }
  const rows = (): Iterable<Frame> =>
    lazyMap(batches(oneTo(games), abreast), (some) => inline(some.map(tile), gap));
  return document(context, name, () => pagesOf(stackedPages(rows(), room, 2 * gap)));
}
